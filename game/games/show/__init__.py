"""Tonight's show: both games, one champion and a finale."""
