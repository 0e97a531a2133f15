"""What every game is built on. It knows no game, and has no pygame."""
