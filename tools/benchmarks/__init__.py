"""What the game costs and how it sounds, measured: frames, launches, decks, phones and presses."""
