"""One module a screen. A scene imports no other: it asks its `Navigator` to go elsewhere."""
