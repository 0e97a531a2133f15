"""When the actors' card may be on the TV: only once the audience has been told to look away."""

from collections.abc import Callable

WARNING = 2600  # ms, which no press shortens


class Peek:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self._age: int | None = None
        self._lasts: int | None = None

    @property
    def on(self) -> bool:
        return self._age is not None

    @property
    def card_up(self) -> bool:
        return self._age is not None and self._age >= WARNING

    @property
    def countdown(self) -> int:
        return 1 + 3 * (WARNING - 1 - (self._age or 0)) // WARNING

    def begin(self, lasts: int | None) -> None:
        """Warn, then show the card for that many ms, or with None until it is hidden."""
        self._age, self._lasts = 0, lasts
        self._sound("eyes-shut")

    def prolong(self) -> None:
        if self.card_up:
            self._age = WARNING

    def end(self) -> None:
        if self.on:
            self._age = None
            self._sound("eyes-open")

    def update(self, dt: int) -> None:
        if self._age is not None:
            self._age += dt
            if self._lasts is not None and self._age > WARNING + self._lasts:
                self.end()
