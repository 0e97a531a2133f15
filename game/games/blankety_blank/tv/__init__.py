"""The board, the Super Match and the Head to Head."""
