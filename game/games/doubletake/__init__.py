"""DoubleTake."""
