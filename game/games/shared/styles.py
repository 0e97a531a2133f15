"""Pick, Own words or Paper: which suits the table, and who needs a pen."""

from collections import Counter

from game.engine.devices import KEYBOARD
from game.engine.evening import EveningForGames
from game.engine.table import Seat
from game.games.shared.rules.cards import Style

STYLES = {Style.PICK: "Pick", Style.OWN_WORDS: "Own words", Style.PAPER: "Paper"}
STYLE_HELP = {
    Style.PICK: "Pick: choose one of the card’s eight answers with a single secret press.",
    Style.OWN_WORDS: "Own words: type on a phone or the keyboard. Anyone with neither uses paper.",
    Style.PAPER: "Paper: everyone needs a pen, and the host marks matches. Best if many share.",
}

_TOO_MANY_SEATS_TO_SHARE = 4
_REMOTE_TOPIC = "blanks/remote"


def suggested_style(evening: EveningForGames) -> Style:
    people = evening.table.people
    if evening.little_ones:
        return Style.PICK
    most_on_one_device = max(Counter(seat.device for seat in people).values(), default=0)
    if most_on_one_device >= _TOO_MANY_SEATS_TO_SHARE:
        return Style.PAPER
    phones = sum(seat.on_phone for seat in people)
    return Style.OWN_WORDS if 2 * phones > len(people) else Style.PICK


def writes(evening: EveningForGames, seat: Seat, style: Style) -> bool:
    """Whether this person answers on paper."""
    on_pad = bool(seat.device and seat.device.is_pad)
    no_letters = on_pad or (seat.device == KEYBOARD and on_a_remote(evening))
    return style is Style.PAPER or (style is Style.OWN_WORDS and no_letters)


def on_a_remote(evening: EveningForGames) -> bool:
    """A TV remote counts as the keyboard, so only its holder can say that it has no letters."""
    return _REMOTE_TOPIC in evening.explained


def note_a_remote(evening: EveningForGames, remote: bool) -> None:
    if remote:
        evening.explained.add(_REMOTE_TOPIC)
    else:
        evening.explained.discard(_REMOTE_TOPIC)
