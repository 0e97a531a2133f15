"""The judge, which compares two typed answers."""
