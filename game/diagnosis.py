"""What the game sees of this computer, for a bug report. It changes none of the user's files."""

import os
import platform
import sys
from collections.abc import Callable, Iterator

from game import __version__
from game.files import SHIPPED_DECKS, user_deck_folders, user_folder


def diagnosis() -> str:
    from game.tv import hardware  # here, so that other commands need not wait for pygame

    sections = {
        "System": _system,
        "Libraries": hardware.versions,
        "Displays": hardware.displays,
        "Renderer": hardware.renderer,
        "Sound": hardware.sound,
        "Controllers": hardware.controllers,
        "Network adapters": _adapters,
        "Folders": _folders,
    }
    return "\n".join("\n  ".join([title, *_lines(look)]) for title, look in sections.items())


def _lines(look: Callable[[], Iterator[str]]) -> list[str]:
    try:
        return list(look()) or ["None"]
    except Exception as error:  # whatever is broken is what the report is wanted for
        return [f"Failed: {error}"]


def _system() -> Iterator[str]:
    form = "executable" if getattr(sys, "frozen", False) else "source"
    yield f"Telly Night {__version__} ({form}), Python {platform.python_version()}"
    yield f"{platform.platform()}, {os.cpu_count()} cores"


def _adapters() -> Iterator[str]:
    import ifaddr

    from game.phones import networks

    offered = networks.addresses()
    unplugged = networks.unplugged_connections()
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            if ip.ip in offered:
                use = f"choice {offered.index(ip.ip) + 1} for phones"
            else:
                use = "unplugged" if ip.nice_name in unplugged else "out of phones' reach"
            names = ", ".join(dict.fromkeys((ip.nice_name, adapter.nice_name)))
            yield f"{names}: {ip.ip}/{ip.network_prefix}, {use}"


def _folders() -> Iterator[str]:
    for name, folder in (
        ("Saves, settings and the log", user_folder()),
        *(("Your decks", folder) for folder in user_deck_folders()),
        ("Our decks", SHIPPED_DECKS),
    ):
        yield f"{name}: {folder}" + ("" if os.path.isdir(folder) else " (not there)")  # noqa: PTH112
