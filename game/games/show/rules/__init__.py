"""The rules that join the show's parts. Each part is played by its own game's rules."""
