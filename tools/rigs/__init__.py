"""Stand-ins for the living room, which tests and tools play the game with."""
