"""The end of any game: the awards, the biggest laugh and, after a show, its souvenir."""
