"""The offer to download the speech model, and hearing and respelling a name."""

from collections.abc import Iterator
from functools import partial

from game.engine.devices import Device
from game.engine.offers import Field, Look, Offer, Tone
from game.party.evening import Evening
from game.party.menus.menu import DOUBLE_TAP_MS, Menu
from game.presenter.lines import Name
from game.presenter.live_speech import LiveSpeech
from game.presenter.names import CHARACTERS
from game.presenter.recordings import sayable
from game.speech.model import MEGABYTES

_LONGEST_RESPELLING = 30
_PITCH = "With its full voice, the presenter can say any name, typed answer or card of your own."


def in_the_lobby(evening: Evening) -> Iterator[Offer]:
    """One more button, for as long as the model is on its way or would help this table."""
    live = evening.live_speech
    if live and live.progress is not None:
        yield _opening(live, f"Voice: {live.progress:.0%}")
    elif live and live.can_fetch and _would_help(evening):
        yield _opening(live, "Full voice")


def in_settings(evening: Evening) -> Iterator[Offer]:
    if live := evening.live_speech:
        yield _opening(live, "Full voice")


def _opening(live: LiveSpeech, label: str) -> Offer:
    return Offer("full-voice", label, partial(FullVoice, live), look=Look(detail=_PITCH))


def _would_help(evening: Evening) -> bool:
    """Whether this table has names, typed answers or cards that there is no recording of."""
    presenter = evening.presenter
    people = evening.table.people
    library = evening.household.library
    if not presenter.voiced:
        return False
    if any(seat.on_phone or not presenter.voice.knows(seat.billing) for seat in people):
        return True
    return library.ready and bool(library.own_decks)


class FullVoice(Menu):
    """Offers the download of the speech model, and shows how it is going.

    Nothing is downloaded without a yes here. The download carries on when this is closed.
    """

    title = "The full voice"
    back = ""

    def __init__(self, live: LiveSpeech) -> None:
        self._live = live

    @property
    def progress(self) -> float | None:
        return self._live.progress

    def note(self) -> str:
        if (progress := self.progress) is not None:
            return f"Downloading: {progress:.0%} of {MEGABYTES} MB.\nYou can play meanwhile."
        if self._live.working:
            return "It is ready. The presenter can say any name, typed answer or card of your own."
        return self._live.trouble or f"{_PITCH} It is one download of {MEGABYTES} MB."

    def rows(self, device: Device) -> Iterator[Offer]:
        live = self._live
        privacy = (
            "The download is from huggingface.co. The voice then runs on this computer, "
            "and nothing that you type or play leaves it."
        )
        yield self.leaving(label="Not now" if live.can_fetch else "Back", look=Look(detail=privacy))
        if live.progress is not None:
            yield Offer("stop", "Stop the download", live.cancel, look=Look(Tone.QUIET))
        elif live.can_fetch:
            label = "Try again" if live.trouble else "Yes, download it"
            yield Offer(
                "fetch", label, live.fetch, delay=DOUBLE_TAP_MS, look=Look(Tone.GO, detail=privacy)
            )


class Pronunciation(Menu):
    """Lets someone hear the presenter say their name, and spell it as it sounds."""

    def __init__(self, evening: Evening, name: Name) -> None:
        self._evening = evening
        self._presenter = evening.presenter
        self._name = name
        self._respellings = evening.preferences.respellings
        self._to_be_heard = True
        self.title = f"Saying “{name.shown}”"

    def note(self) -> str:
        presenter = self._presenter
        name = self._name
        respelling = self._respellings.get(name.shown)
        if not presenter.voiced:
            return "The presenter is silent. Look at the TV’s sound, and at Voice in Settings."
        if presenter.is_preparing(name):
            return "The presenter is practising it…"
        if not presenter.voice.knows(name.shown):
            instead = CHARACTERS[name.seat]
            return f"The presenter cannot say “{respelling or name.shown}”, so it says “{instead}”."
        if respelling:
            return f"The presenter reads it as “{respelling}”. The screen still has {name.shown}."
        return "If it sounds wrong, spell it as it sounds. That is remembered."

    def rows(self, device: Device) -> Iterator[Offer]:
        shown = self._name.shown
        live = self._evening.live_speech
        yield Offer("hear", "Hear it", self._hear, self.theirs)
        prompt = f"Spell {shown} as it sounds"
        now = self._respellings.get(shown, "")
        field = Field(prompt, _LONGEST_RESPELLING, self._respell, now)
        hint = "For example, Neev for Niamh, or Shiv-awn for Siobhan."
        yield Offer("respell", "Spell it as it sounds", field, self.theirs, look=Look(detail=hint))
        if now:
            forget = partial(self._respell, "")
            yield Offer("forget", "Say it as it is written", forget, self.theirs)
        if live and not live.working:
            yield _opening(live, "Get the full voice")

    def tick(self, dt: int) -> None:
        if not self._to_be_heard:
            return
        presenter = self._presenter
        presenter.prepare(self._name)
        if not (presenter.is_preparing(self._name) or presenter.busy):
            self._to_be_heard = False
            presenter.read(self._name)

    def _hear(self) -> None:
        self._to_be_heard = True

    def _respell(self, typed: str) -> None:
        if respelling := sayable(typed):
            self._respellings[self._name.shown] = respelling
        else:
            self._respellings.pop(self._name.shown, None)
        self._hear()


def pronouncing(evening: Evening, seat: int) -> Iterator[Offer]:
    for number, person in enumerate(evening.table[seat].names):
        menu = partial(Pronunciation, evening, Name(person, seat))
        detail = "Hear the presenter say it, and put it right if it is wrong."
        yield Offer(f"pronounce/{number}", f"How to say {person}", menu, look=Look(detail=detail))
