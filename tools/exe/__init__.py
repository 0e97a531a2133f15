"""What goes into the standalone executable."""
