"""The trials that tools/soak/__main__.py runs."""
