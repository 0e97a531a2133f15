"""Sprites, each made once, and the canvas that repaints only what changed."""
