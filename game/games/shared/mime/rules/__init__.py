"""The pure rules of one mime."""
