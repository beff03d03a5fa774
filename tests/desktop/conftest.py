import pytest

from tests.words.made_up import add_language

__all__ = ["add_language"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the menu of whoever runs it."""
    folder = tmp_path / "home of Zoë"
    folder.mkdir()
    for name in ("HOME", "USERPROFILE", "APPDATA"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    return folder
