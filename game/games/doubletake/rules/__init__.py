"""DoubleTake: casting, acting, the recap and ties."""
