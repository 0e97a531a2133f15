"""Turns any text into sound while the game runs. It knows nothing of the game."""
