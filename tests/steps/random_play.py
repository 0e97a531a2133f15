"""A room that does anything that it is offered, and one person who then sees the game out."""

from contextlib import suppress

import pytest

from game.engine.devices import KEYBOARD
from game.engine.offers import HOST, Field, Setting
from game.engine.refusal import Refused
from game.games.blankety_blank.options import Length
from game.games.shared.rules.cards import Style
from game.party import seating
from game.party.preferences import Clocks
from tests.steps.phone_words import check_phone
from tools.rigs.lounge import PADS, PANELLIST, PHONES, take_a_usual_offer

MIXES = {
    "keyboard": (KEYBOARD,) * 4,
    "one-controller": (PADS[0],) * 5,
    "controllers": PADS,
    "phones": PHONES[:4],
    "mixed": (PHONES[0], PADS[0], KEYBOARD, PADS[0], PHONES[1], PANELLIST),
    "couple": (PADS[0], PHONES[0]),
    "alone": (PADS[0],),
}
_VISITORS = (KEYBOARD, *PADS[-2:], *PHONES[-2:])
_LONGEST_CLOCK = 200  # seconds
_TEXTS = ("custard", "socks", "donkey", "Ann", "Zoë", "Mum", "")
# They end the evening, or lead to menus that have tests of their own.
_ELSEWHERE = ("stop", "lobby", "again", "settings", "cards", "how-to-play")


def start_at_random(lounge, game, devices):
    chance = lounge.chance
    lounge.seat(*devices)
    while len(lounge.devices) < game.fewest_people:
        lounge.seat(devices[0])
    length = chance.choice([Length.QUICK, Length.SHOW])
    chosen = {"style": chance.choice([*Style]), "clocks": chance.choice([*Clocks])}
    assert not lounge.evening.why_not_start(game)
    lounge.start(game.id, first=None, explained=False, card_way=None, length=length, **chosen)


class RandomRoom:
    """People who take any offer, come and go, and check that the gate takes nothing else."""

    def __init__(self, lounge):
        self._lounge, self._gate, self._table = lounge, lounge.gate, lounge.table
        self._chance = lounge.chance
        self._devices = list(dict.fromkeys([*self._table.devices, *_VISITORS]))
        self._checks = 0
        self._ever_offered = {"no-such-offer": None}
        self._table.connected.update(self._devices)

    def play(self, steps):
        actions = (self._usual, self._anything, self._refused, self._come_or_go, self._undo)
        for _ in range(steps):
            if self._lounge.match.beat.final and self._chance.random() < 0.2:
                return
            self._chance.choices([*actions, self._plug], (30, 20, 6, 3, 1.5, 1))[0]()
            self._gate.tick(self._chance.choice((0, 250, 1000, 1000)))
            self._check_the_seats()
            if phones := [device for device in self._here() if device.is_phone]:
                self._checks += 1
                check_phone(self._gate, phones[self._checks % len(phones)])

    def _here(self):
        return [device for device in self._devices if device in self._table.connected]

    def _usual(self):
        if self._gate.menus:
            self._one_of(lambda offer: offer.id in ("back", "no", "share"))
        elif self._lounge.match.beat.lasts and not self._lounge.match.clock_running:
            self._lounge.match.move_on()
        else:
            self._one_of(lambda offer: offer.odds or offer.id == "back")

    def _anything(self):
        rarely = self._chance.random() < 0.15
        self._one_of(lambda offer: rarely or offer.id not in ("pause", "last-round", "undo"))

    def _one_of(self, wanted):
        for device in self._chance.sample(here := self._here(), len(here)):
            offers = self._gate.offers(device)
            self._ever_offered |= dict.fromkeys(offer.id for offer in offers)
            if offers := [o for o in offers if o.live and o.id not in _ELSEWHERE and wanted(o)]:
                self._accepted(device, self._chance.choice(offers))
                return

    def _accepted(self, device, offer):
        effect, text = offer.do, ""
        if isinstance(effect, Setting):
            text = str(self._chance.randrange(len(effect.labels)))
        elif isinstance(effect, Field):
            text = self._chance.choice(_TEXTS)
        try:
            self._gate.act(device, offer.id, text, stamp=offer.stamp)
        except Refused as refusal:
            # Text can be wrong. A controller with no seat is shown nothing, and is told why not.
            stranger = device.is_pad and device not in self._table.devices
            bad_text = isinstance(effect, Field) and (not text or self._table.taken(text))
            boxes = [each.do for each in self._gate.offers(device) if isinstance(each.do, Field)]
            bad_text |= any(box.in_form for box in boxes)  # a form's Save checks its boxes
            asks_twice = "Press that again" in str(refusal)
            assert bad_text or stranger or asks_twice, f"{offer.id} was on show, but: {refusal}"

    def _refused(self):
        device, name = self._chance.choice(self._here()), self._chance.choice([*self._ever_offered])
        offer, before = self._lounge.offers(device).get(name), self._everything()
        with pytest.raises(Refused):
            self._gate.act(
                device, name, "0", stamp=offer.stamp - 1 if offer and offer.live else None
            )
        assert self._everything() == before

    def _everything(self):
        table, match = self._table, self._lounge.match
        return match.state, match.beats, table.seats, table.chosen_host, [*self._gate.menus]

    def _come_or_go(self):
        """What the menus lead to, more often than wandering through them would."""
        evening, chance = self._lounge.evening, self._chance
        if self._gate.menus or evening.match.state.winners:
            return
        number = chance.choice([each.seat for each in self._table.people if _in(evening, each)])
        with suppress(Refused):
            match chance.randrange(5):
                case 0:
                    seating.join(evening, chance.choice(self._here()))
                case 1:
                    self._table.team_up(number, f"Pal {chance.randrange(99)}")
                case 2:
                    seating.leave(evening, number)
                case _ if self._table[number].wish is None:
                    out = seating.is_out(evening, self._table[number])
                    (seating.come_back if out else seating.sit_out)(evening, number)

    def _undo(self):
        if "undo" in self._lounge.live(KEYBOARD):
            self._lounge.take("undo", KEYBOARD)
            self._lounge.take("yes", KEYBOARD)

    def _plug(self):
        self._table.connected ^= {self._chance.choice(self._devices)} - {KEYBOARD}

    def _check_the_seats(self):
        table, match = self._table, self._lounge.match
        assert set(match.people) <= {each.seat for each in table.people}
        assert len({each.seat for each in table.seats}) == len(table.seats)
        assert table.host in table.connected


def _in(evening, seat):
    return not seating.has_left(evening, seat)


def see_it_out(lounge, devices, most_steps=1500):
    """Those devices close the menus, call a last round and play it, by their offers alone."""
    gate, match = lounge.gate, lounge.match
    calls_at, still_for, changes = match.beats + 15, 0, None
    for _ in range(most_steps):
        if match.beat.final and not gate.menus:
            assert match.state.winners
            return
        calling = match.beats >= calls_at and not (match.state.last_round or match.state.winners)
        wanted = _ways_on(gate, calling and any(lounge.table.may(each, HOST) for each in devices))
        ways = ((d, o) for name in wanted for d in devices for o in gate.offers(d) if o.id == name)
        if way := next(ways, None):
            if way[1].live:
                gate.act(way[0], way[1].id)
        elif match.beat.lasts and not gate.menus:
            match.move_on()
        else:
            take_a_usual_offer(gate, lounge.evening.chance, devices)
        gate.tick(1000)
        still_for = still_for + 1 if changes == match.changes else 0
        changes = match.changes
        if still_for > _LONGEST_CLOCK:
            break
    shown = {f"{device.kind}{device.id}": lounge.live(device) for device in devices}
    pytest.fail(f"stuck at “{match.beat.words}” under {gate.menus}: {shown}, {lounge.table.seats}")


def _ways_on(gate, calling):
    if not gate.menus:
        closing = ["no", "back"]  # a phone may have a menu of its own
        return [*closing, "pause"] if calling else closing
    if gate.on_tv.title == "Share?":
        return ["yes", "back"]
    if not calling:
        return ["share", "no", "back"]
    return ["share", "yes" if gate.on_tv.title == "Last round?" else "last-round", "no", "back"]
