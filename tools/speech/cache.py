"""Where tools and tests keep the model and new clips, so that every checkout shares them."""

from pathlib import Path

import platformdirs

from game.speech import model

CACHE = platformdirs.user_cache_path("telly-night-speech", appauthor=False)


def cached_model() -> Path:
    """The model for tools and tests, downloaded the first time. It may raise `NoModel`."""
    path = CACHE / model.FILE_NAME
    return path if model.is_intact(path) else model.download(CACHE, lambda share: None)
