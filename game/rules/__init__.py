"""The rules of both games: state and move in, new state and events out. No I/O, clock or chance."""
