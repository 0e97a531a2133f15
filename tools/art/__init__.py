"""The pictures in assets/art, as code."""
