"""The desktop side: launching, the window, the loop, and the way from scene to scene."""
