"""How the rules say no."""


class Refused(Exception):
    """A move that the rules do not allow. Its text is fit to show on the TV."""


def require(allowed: object, reason: str) -> None:
    """Raise `Refused` with that reason, unless `allowed` is true."""
    if not allowed:
        raise Refused(reason)


NOT_NOW = "That cannot be done just now."
