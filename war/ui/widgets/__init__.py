"""The canvas that scenes draw on, and the controls and charts that they share."""
