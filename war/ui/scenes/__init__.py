"""What every screen is built on, and the small screens that any other may open."""
