"""Turning the lobby's seats and choices into a game's settings."""

from collections import Counter

from game.cards.dealing import Pile
from game.cards.kinds import Kind
from game.games.blankety_blank.rules.settings import BlanketySettings, Style
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.party.controls import PHONE
from game.party.either_game import Game, Settings
from game.party.preferences import Preferences
from game.party.table import Table

KINDS = {
    Game.BLANKETY_BLANK: (Kind.BLANKS, Kind.SUPER_MATCH),
    Game.DOUBLETAKE: (Kind.DOUBLETAKE,),
}
KIND_NAMES = {Kind.BLANKS: "blank", Kind.SUPER_MATCH: "Super Match", Kind.DOUBLETAKE: "DoubleTake"}


def suggested_style(table: Table) -> Style:
    devices = Counter(seat.device or "" for seat in table.people)
    if max(devices.values(), default=0) >= 4:
        return Style.PAPER  # passing a device round is slow
    phones = sum(device.startswith(PHONE) for device in devices)
    return Style.OWN_WORDS if 2 * phones > len(table.people) else Style.PICK


def settings_for(table: Table, chosen: Preferences) -> Settings:
    if chosen.game is Game.DOUBLETAKE:
        return DoubleTakeSettings(chosen.short, take=1 if chosen.take_is_one else None)
    counters = chosen.counters(chosen.length, len(table.seats))
    return BlanketySettings(*counters, style=chosen.style or suggested_style(table))


def pile_for(kind: Kind, settings: Settings, panellists: bool, chosen: Preferences) -> Pile:
    sides = {Kind.BLANKS: chosen.blank_side, Kind.SUPER_MATCH: chosen.super_match_side}
    picking = isinstance(settings, BlanketySettings) and settings.style is Style.PICK
    return Pile(
        kind,
        sides.get(kind),
        chosen.cheeky,
        picking or panellists,
        chosen.decks_off,
        chosen.little_ones,
    )
