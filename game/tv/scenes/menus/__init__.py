"""The lobby, pause, and every other screen that is a list of choices."""
