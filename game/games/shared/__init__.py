"""What the two games and the show have in common."""
