"""Casting, acting and the recap."""
