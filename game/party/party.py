"""One evening, from launch to quit."""

import logging
import random
import time
from collections import Counter, deque
from collections.abc import Sequence
from pathlib import Path

from game.cards.dealing import Pile
from game.cards.kinds import Kind
from game.engine import events
from game.engine.refusal import Refused
from game.party import either_game, roles
from game.party.controls import KEYBOARD, PAD, PHONE, Press, Prompt
from game.party.either_game import Game
from game.party.library import Library
from game.party.line_up import KIND_NAMES, KINDS, pile_for, settings_for
from game.party.phone_line import PhoneLine
from game.party.show import Show
from game.party.storage.disk import Disk
from game.party.storage.preferences_file import PreferencesFile
from game.party.storage.saves import Save, SetUp, unfinished_games
from game.party.table import Seat, Table

log = logging.getLogger(__name__)


class Party:
    def __init__(self, home: Path, deck_folders: Sequence[Path] = (), seed: int | None = None):
        self.home = home
        self.notices: deque[str] = deque()  # for the TV to show, one at a time
        self.disk = Disk()
        self._file = PreferencesFile(home / "preferences.json", self.disk, self._tell)
        self.preferences = self._file.preferences
        self.library = Library(home, deck_folders, self.disk, self._tell)
        self.unfinished = unfinished_games(home / "saves", self.disk, self._tell)
        self.table = Table(self.preferences.seats)
        self.first: int | None = None  # who has the first turn; None draws lots
        self.first_star: int | None = None  # always drawn in play; only a script names one
        self.show: Show | None = None
        self._wins: Counter[str] = Counter()
        self._chance = random.Random(seed)

        self.phones: PhoneLine | None = None
        self.prompt = Prompt(KEYBOARD, "")  # what the TV is asking, for a phone to mirror
        self.presses: deque[Press] = deque()  # from phones, for the TV to act on

    @property
    def host(self) -> str:
        return self.show.host if self.show else self.table.host

    @property
    def shared_device(self) -> str:
        """For a seat with no device: the host's, unless that is a phone, which is private."""
        return KEYBOARD if self.host.startswith(PHONE) else self.host

    @property
    def waiting(self) -> list[Seat]:
        """The seats that a free controller may claim."""
        return roles.waiting(self.table, self.show.view) if self.show else self.table.waiting

    @property
    def seats_in_play(self) -> Sequence[Seat]:
        """The table's seats, with those who have left this game gone or stood in for."""
        if not self.show:
            return self.table.seats
        return [
            Seat(each.seat, each.name, None) if each.panellist else self.table[each.seat]
            for each in self.show.view.players
        ]

    @property
    def wins(self) -> Counter[str]:
        """The evening's tally, by name. The game on show counts only while it stays won."""
        winners = self.show.winners if self.show else ()
        return self._wins + Counter(self.table[seat].name for seat in winners)

    def piles(self) -> list[Pile]:
        """What the chosen game would be dealt from."""
        settings = settings_for(self.table, self.preferences)
        panellists = len(self.table.people) < len(self.table.seats)
        kinds = KINDS[self.preferences.game]
        return [pile_for(kind, settings, panellists, self.preferences) for kind in kinds]

    def obstacle(self) -> str | None:
        """Why the chosen game cannot start, if it cannot."""
        people = self.table.people
        try:
            players = [seat.player for seat in self.table.seats]
            settings = settings_for(self.table, self.preferences)
            either_game.start(players, settings, people[0].seat if people else 0)
        except Refused as refusal:
            return str(refusal)
        for pile in self.piles():
            if not self.library.count(pile)[1]:
                answers = " with answers" if pile.with_answers and pile.kind is Kind.BLANKS else ""
                kind = KIND_NAMES[pile.kind]
                return f"The chosen decks and sides leave no {kind} cards{answers}. Look in Cards."
        return None

    def start(self) -> None:
        """Begin the chosen game. A seat whose device is not here shares one that is."""
        self.end_show()
        if obstacle := self.obstacle():
            raise Refused(obstacle)
        table = self.table
        shared = self.shared_device
        phones_on = self.phones is not None and self.phones.on
        for seat in table.people:
            dozing = phones_on and seat.on_phone
            if seat.device not in table.connected and not dozing:
                table.give(seat.seat, shared)
        people = [seat.seat for seat in table.people]
        chosen = self.first if self.preferences.game is Game.BLANKETY_BLANK else self.first_star
        first = chosen if chosen in people else self._chance.choice(people)
        settings = settings_for(table, self.preferences)
        set_up = SetUp(settings, first, table.seats, table.host, dict(self._wins), int(time.time()))
        self._put_on(Save.begin(self.home / "saves", self.disk, set_up))

    def resume(self, save: Save, by: str = KEYBOARD) -> None:
        """`by` is the device that asked, which must be left able to play."""
        table = self.table
        in_hand = {seat.name: seat.device for seat in table.seats if seat.device != KEYBOARD}
        table.seats, table.chosen_host = save.set_up.seats, save.set_up.host
        for seat in table.waiting:  # they may have claimed a controller in the lobby already
            device = in_hand.get(seat.name)
            if device and device in table.connected and not table.on(device):
                table.hand_over(seat.device or "", device)
        if by.startswith(PAD) and table.chosen_host in (KEYBOARD, None):
            table.chosen_host = by
            if (typists := table.on(KEYBOARD)) and not (table.on(by) or table.waiting):
                theirs = (seat for seat in typists if in_hand.get(seat.name) == by)
                table.give(next(theirs, typists[0]).seat, by)
        self._wins |= Counter(save.set_up.wins)
        self.preferences.game = save.set_up.game
        self._put_on(save)
        self.unfinished.remove(save)  # only now, so that a fault above leaves it on offer
        if self.phones and any(seat.on_phone for seat in self.table.seats):
            self.phones.start()

    def discard(self, save: Save) -> None:
        self.unfinished.remove(save)
        save.journal.delete()

    def end_show(self, keep: bool = True) -> None:
        """Back to the lobby. An unfinished game can be continued later, if it is kept."""
        if not self.show:
            return
        show, self._wins, self.show = self.show, self.wins, None
        self.unfinished.insert(0, show.save)
        if show.winners or not keep:
            self.discard(show.save)
        for event, _ in show.save.history.moments:
            if isinstance(event, events.PlayerLeft):
                self.table.remove(event.seat)
        for player in show.view.players:
            if player.panellist and all(seat.name != player.name for seat in self.table.seats):
                self.table.add(None, player.name)  # a stand-in stays for the next game

    def recover(self) -> Save | None:
        """After a fault, trust nothing in memory: read the game in play back from its file."""
        if not self.show:
            return None
        save, self.show = self.show.save, None
        self.disk.catch_up()
        if not self.disk.trouble:
            for each in (save, *self.unfinished):
                each.journal.close()
            self.unfinished = unfinished_games(self.home / "saves", self.disk, self._tell)
        else:
            self.unfinished.insert(0, save)
        path = save.journal.path
        return next((each for each in self.unfinished if each.journal.path == path), None)

    def remember(self) -> None:
        """Store the seats and preferences, if they have changed."""
        self.preferences.seats = self.table.seats
        self._file.store()
        if self.show:
            self.show.save.note_seats(self.table.seats, self.table.chosen_host)

    def close(self) -> None:
        if self.phones:
            self.phones.stop()
        self.remember()
        self.end_show()
        self.disk.close()
        self.library.close()
        for save in self.unfinished:
            save.journal.close()

    def _put_on(self, save: Save) -> None:
        self.show = Show(save, self.table, self.library, self.preferences, self._chance)

    def _tell(self, notice: str) -> None:
        log.warning("%s", notice)
        self.notices.append(notice)
