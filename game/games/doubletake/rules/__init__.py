"""DoubleTake's pure rules: casting, the score sheet and ties."""
