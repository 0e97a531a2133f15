"""The check that a phone speaks to its owner."""

import re

from game.engine.match import Match
from game.engine.offers import Tone

_WAITING = re.compile(r"\bwaiting (for|to)\b", re.IGNORECASE)
_ADDRESSED = re.compile(r"\byour?\b", re.IGNORECASE)
# What a phone may ask of its owner that takes no button.
_INSTRUCTION = re.compile(
    r"\b(watch|look|shout|speak|say|tell|read|write|hold|show|give|get ready|act|pass|tap|put"
    r"|score|plays|answer|turn|close|face)\b",
    re.IGNORECASE,
)


def check_phone(gate, phone):
    """Assert that a phone has something to do, or says who or what is being waited for."""
    page, offers, on_tv = gate.page(phone), gate.offers(phone), gate.on_tv
    words = f"{page.title}. {page.note}"
    assert page.title
    if any(offer.look.tone is not Tone.QUIET for offer in offers):
        return
    place = type(on_tv.beat.cue if isinstance(on_tv, Match) else on_tv).__name__
    assert page.note, f"{place} shows only “{page.title}”"
    moves_on = isinstance(on_tv, Match) and on_tv.beat.lasts is not None
    tells_its_owner = moves_on and _ADDRESSED.search(words)
    assert _WAITING.search(words) or _INSTRUCTION.search(words) or tells_its_owner, (
        f"{place} leaves a phone with “{words}”"
    )
