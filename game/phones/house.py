"""The phones that are in tonight: who is let in, acting on their taps, and their snapshots.

Players come first. The audience's share of the work is spread over frames, so that forty phones
cost a frame little more than four do.
"""

from collections import OrderedDict, deque

from game.engine.devices import Device
from game.engine.refusal import NOT_NOW, Refused
from game.party.gate import Gate
from game.phones.mailbox import BoxText, Mailbox, Tap, Visitor
from game.phones.snapshot import HOUSE_FULL, WANTS_CODE, snapshot

MOST_IN_THE_AUDIENCE = 50

_PLAYER_TAPS_A_FRAME = 8
_PLAYER_SNAPSHOTS_A_FRAME = 4
_AUDIENCE_TAPS_A_FRAME = 3
_AUDIENCE_SNAPSHOTS_A_FRAME = 4  # more than its taps, so that those who only watch get a turn
_READ_THE_CLOCK_EVERY_MS = 5000  # pages run their own, and game time can lag behind theirs


class House:
    """The frame loop's side of the phones: it passes taps to the gate, and makes snapshots."""

    def __init__(self, gate: Gate, mailbox: Mailbox) -> None:
        self._gate = gate
        self._table = gate.evening.table
        self._mailbox = mailbox
        self._visitors: tuple[Visitor, ...] = ()
        self._inside: frozenset[Device] = frozenset()
        # Visitors whose snapshots may be out of date, in the order that they will be made.
        self._out_of_date: OrderedDict[Visitor, None] = OrderedDict()
        self._last_state: object = None
        self._audience_waits = False  # during this frame

    def receive(self) -> None:
        """At the start of a frame: let phones in and out, and act on their taps."""
        self._update_who_is_in(self._mailbox.visitors)
        # A frame that shows a player's tap does nothing for the audience, but never two in a row.
        self._audience_waits = bool(self._mailbox.player_taps) and not self._audience_waits
        self._act_on(self._mailbox.player_taps, _PLAYER_TAPS_A_FRAME)
        if not self._audience_waits:
            self._act_on(self._mailbox.audience_taps, _AUDIENCE_TAPS_A_FRAME)

    def send(self) -> None:
        """At the end of a frame: leave new snapshots for the phones whose turn it is."""
        self._update_who_is_in(self._visitors)  # someone may have sat down during the frame
        match = self._gate.evening.match
        clock_reading = match.clock.spent // _READ_THE_CLOCK_EVERY_MS if match else None
        state = (self._gate.revision, self._visitors, self._inside, clock_reading)
        if state != self._last_state:
            self._last_state = state
            still_due = [visitor for visitor in self._out_of_date if visitor in self._visitors]
            self._out_of_date = OrderedDict.fromkeys([*still_due, *self._visitors])
        elif not self._out_of_date:
            return
        players = self._mailbox.players
        playing = [visitor for visitor in self._out_of_date if visitor.device in players]
        watching = [visitor for visitor in self._out_of_date if visitor.device not in players]
        turns = 0 if self._audience_waits else _AUDIENCE_SNAPSHOTS_A_FRAME
        before = self._mailbox.snapshots
        snapshots = {visitor: before[visitor] for visitor in self._visitors if visitor in before}
        for visitor in playing[:_PLAYER_SNAPSHOTS_A_FRAME] + watching[:turns]:
            del self._out_of_date[visitor]
            if not visitor.has_code:
                snapshots[visitor] = WANTS_CODE
            elif visitor.device not in self._inside:
                snapshots[visitor] = HOUSE_FULL
            else:
                snapshots[visitor] = snapshot(self._gate, visitor.device)
        self._mailbox.snapshots = snapshots
        self._mailbox.wake()

    def close(self) -> None:
        self._update_who_is_in(())

    def _players(self) -> frozenset[Device]:
        """The devices that the game may be waiting for: the seats', the host's and the card."""
        table = self._table
        devices = [*(seat.device for seat in table.seats), table.chosen_host, table.passed_phone]
        return frozenset(device for device in devices if device)

    def _update_who_is_in(self, visitors: tuple[Visitor, ...]) -> None:
        """Tell the table which phones are here. Nobody who is in loses their place."""
        players = self._players()
        if visitors == self._visitors and players == self._mailbox.players:
            return
        self._visitors = visitors
        self._mailbox.players = players
        invited = [visitor.device for visitor in visitors if visitor.has_code]
        inside = {phone for phone in invited if phone in players or phone in self._inside}
        for phone in invited:
            if len(inside - players) < MOST_IN_THE_AUDIENCE:
                inside.add(phone)
        self._table.connected -= self._inside - inside
        self._table.connected |= inside
        self._inside = frozenset(inside)

    def _act_on(self, taps: deque[tuple[Device, Tap]], most: int) -> None:
        for _ in range(min(len(taps), most)):
            phone, tap = taps.popleft()
            if phone not in self._inside:
                continue
            try:
                for box in tap.boxes:
                    self._fill_in(phone, box)
                self._gate.act(phone, tap.offer, tap.text, tap.draft, tap.stamp)
            except Refused as refusal:
                # A tap that comes too late needs no reply: the page is about to show why.
                if str(refusal) != NOT_NOW:
                    self._mailbox.refusals.append((phone, str(refusal)))
            # Whoever has just tapped is looking for the result, so goes to the front.
            visitor = Visitor(phone, has_code=True)
            self._out_of_date[visitor] = None
            self._out_of_date.move_to_end(visitor, last=False)

    def _fill_in(self, phone: Device, box: BoxText) -> None:
        """Give the game one box of a form. A refusal says which box it is about."""
        try:
            self._gate.act(phone, box.offer, box.text, draft=True, stamp=box.stamp)
        except Refused as refusal:
            if str(refusal) != NOT_NOW:
                raise Refused(f"{self._prompt_of(phone, box)}: {refusal}") from None

    def _prompt_of(self, phone: Device, box: BoxText) -> str:
        controls = snapshot(self._gate, phone).controls
        return next((c.box.prompt for c in controls if c.box and c.id == box.offer), "Not saved")
