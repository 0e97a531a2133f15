"""SDL events in, presses out."""
