"""The parts of tools/words/make.py."""
