"""Makes what the presenter speaks with: its recordings, its dictionary and letter-to-sound."""
