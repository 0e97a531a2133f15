"""The scenes for the cues that any game can use."""
