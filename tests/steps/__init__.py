"""Short ways through each game, for a `Lounge` or a `Rig`."""
