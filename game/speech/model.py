"""The model's file: where it is looked for, and the one download that the game ever makes."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from game.files import user_deck_folders

FILE_NAME = "model_quantized.onnx"
SIZE = 92_361_116
SHA256 = "fbae9257e1e05ffc727e951ef9b9c98418e6d79f1c9b6b13bd59f5c9028a1478"
MEGABYTES = round(SIZE / 1e6)
DAMAGED = "is damaged, or is another model: its checksum is wrong."  # after the file's path

_HUB = "https://huggingface.co"
_PLACE_ON_THE_HUB = f"onnx-community/Kokoro-82M-v1.0-ONNX/resolve/main/onnx/{FILE_NAME}"
_TIMEOUT_SECONDS = 60
_BLOCK_BYTES = 1 << 16


class NoModel(Exception):
    """Its text tells the user why the model could not be fetched or used."""


def model_folders() -> list[Path]:
    """`voice` in the user's folder, then `voice` beside an executable, then just beside it."""
    homes = [decks.parent for decks in user_deck_folders()]
    return [*(home / "voice" for home in homes), *homes[1:]]


def find_model() -> Path | None:
    paths = (folder / FILE_NAME for folder in model_folders())
    return next(filter(os.path.isfile, paths), None)


def is_intact(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == SHA256
    except OSError:
        return False


def address() -> str:
    """HF_ENDPOINT names a mirror, as it does for the hub's own tools."""
    return f"{os.environ.get('HF_ENDPOINT', _HUB).rstrip('/')}/{_PLACE_ON_THE_HUB}"


def download(folder: Path, progress: Callable[[float], None]) -> Path:
    """Fetch the model into that folder, or raise `NoModel` and leave nothing there.

    `progress` is told the share that has come, and may raise to stop the download.
    """
    path = folder / FILE_NAME
    draft = path.with_suffix(".part")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The system deletes this file however the game ends, even if it is killed.
        with tempfile.TemporaryFile(dir=folder) as received:
            for block in _blocks():
                received.write(block)
                if received.tell() > SIZE:
                    break
                progress(received.tell() / SIZE)
            if received.tell() < SIZE:
                raise NoModel(f"The download stopped at {received.tell() / SIZE:.0%}.")
            received.seek(0)
            with draft.open("wb") as file:
                file.writelines(iter(lambda: received.read(_BLOCK_BYTES), b""))
        if not is_intact(draft):
            raise NoModel("What was downloaded is not the voice: its checksum is wrong.")
        return draft.replace(path)
    except OSError as error:
        raise NoModel(f"The voice could not be saved in {folder}: {error.strerror}.") from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def _blocks() -> Iterator[bytes]:
    # Imported here, because they are slow to load and most evenings never need them.
    import ssl
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.parse import urlsplit
    from urllib.request import urlopen

    import truststore

    host = urlsplit(address()).hostname
    trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # the system's own certificates
    try:
        with urlopen(address(), timeout=_TIMEOUT_SECONDS, context=trusted) as reply:
            while block := reply.read(_BLOCK_BYTES):
                yield block
    except HTTPError as error:
        raise NoModel(f"{host} refused the download: {error.code} {error.reason}.") from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        reason = getattr(cause, "strerror", None) or cause
        raise NoModel(f"{host} could not be reached: {reason}.") from None
