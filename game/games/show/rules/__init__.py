"""The pure rules of Tonight's show."""
