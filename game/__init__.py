"""Telly Night: two party games for the living-room TV."""

__version__ = "1.0.0"
