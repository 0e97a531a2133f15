"""One evening: seats and devices, the game in play, and what is kept for next time."""
