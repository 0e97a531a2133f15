"""Numbers of things, in words."""


def counted(number: int, one: str, many: str) -> str:
    """The number with the singular or the plural: "1 match", "2 matches"."""
    return f"{number} {one if number == 1 else many}"


def rounded_minutes(minutes: float) -> int:
    """A game's length for the lobby: to the minute if it is short, or else to five minutes."""
    # Steps of five would show two short games as the same length.
    return round(minutes) if minutes < 20 else 5 * round(minutes / 5)
