"""Blankety Blank: blank rounds, the Super Match and the Head to Head."""
