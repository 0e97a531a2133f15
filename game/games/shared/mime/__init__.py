"""A mime, from the card to the recap, as both DoubleTake and the show play it."""
