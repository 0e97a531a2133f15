"""The trials that tools/soak.py runs."""
