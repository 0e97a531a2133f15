"""The souvenir pictures in the user's folder. The TV paints them, and a thread saves them."""

import logging
import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from game.engine.pages import Picture
from game.engine.souvenir import Print, Souvenir
from game.files import replace_file

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Order:
    """A souvenir that is to be painted."""

    souvenir: Souvenir
    day: date
    path: Path


class Album:
    """Holds the order for the latest souvenir, and saves the painting when it comes back."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.order: Order | None = None  # the latest
        self._printing: Future[Print] | None = None
        self._thread = ThreadPoolExecutor(1, "souvenir")

    def ask_for(self, souvenir: Souvenir, day: date, show_id: str) -> None:
        """Order a souvenir. A show that ends again after an undo replaces its own picture."""
        self.order = Order(souvenir, day, self.folder / f"{show_id}.jpg")
        self._printing = None

    def take_in(self, order: Order, as_jpeg: Callable[[], bytes]) -> None:
        """Encode and save the painting, off the frame loop."""
        self._printing = self._thread.submit(_print, order, as_jpeg)

    @property
    def latest(self) -> Print | None:
        """Tonight's last souvenir, once it is ready."""
        printing = self._printing
        return printing.result() if printing and printing.done() else None

    def finish(self) -> None:
        """Wait until any painting that has been taken in is saved."""
        if self._printing:
            self._printing.result()

    def close(self) -> None:
        self._thread.shutdown()


def _print(order: Order, as_jpeg: Callable[[], bytes]) -> Print:
    souvenir = order.souvenir
    folder = str(order.path.parent)
    words = re.findall("[a-z0-9]+", re.sub("['’]", "", souvenir.title.lower()))
    name = "-".join([*(words or ["telly", "night"]), order.day.isoformat()])
    champions = souvenir.names_of(souvenir.champions)
    picture = Picture(
        f"{name}.jpg", as_jpeg(), f"Tonight’s cast and best lines. Won by {champions}."
    )
    try:
        replace_file(order.path, picture.data)
    except OSError as error:
        log.warning("The souvenir was not saved: %s", error)
        return Print(picture, folder, error.strerror or str(error))
    return Print(picture, folder)
