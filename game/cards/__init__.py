"""Decks: reading, checking, writing, printing and dealing their cards."""
