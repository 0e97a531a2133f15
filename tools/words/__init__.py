"""The parts of tools/make_words.py."""
