"""Blankety Blank."""
