"""Two evenings that differ only in the card must be alike, for the audience, until its reveal."""

import zlib

import pytest

from game.cards.kinds import DoubleTakeCard, Phrase
from game.engine.devices import Action
from game.games.shared.mime import cues
from game.games.shared.mime.options import CardWay
from game.games.shared.mime.peek import WARNING_MS
from game.games.shared.mime.rules import moves as mime_moves
from tests.steps.doubletake import begin_acting, name_guesser
from tools.rigs.lounge import ANN, BOB, CY, DI, PHONES, Lounge, pad, phone
from tools.rigs.rig import Rig

CARDS = [
    DoubleTakeCard("Things", tuple(Phrase(word, f"no. {n}", f"{word} {n}") for n in range(6)))
    for word in ("cat", "hippopotamus")
]


def heard(room):
    presenter = room.evening.presenter
    return presenter.caption, presenter.mouth, presenter.speech, room.match.beats, room.match.age


def on_the_tv(home, evening, card):
    """Each frame's pixels, sounds, speech and rumbles, but for when the evening yields True."""
    with Rig(home) as rig:
        frames, frame = [], rig.app.frame

        def recorded(seconds):
            for each in rig.pads.values():
                each.stop_rumbling()  # or the wall clock would decide whether the next is passed on
            frame(seconds)
            if rig.evening.match and not looking_away:
                picture = zlib.crc32(rig.app.screen.picture.get_buffer())
                rumbles = [tuple(each.rumbles) for each in rig.pads.values()]
                frames.append((picture, sorted(rig.audio.heard), heard(rig), rumbles))

        rig.app.frame, looking_away = recorded, False
        rig.draws_every_frame, rig.step_ms = True, 500
        script = evening(rig, card)
        while looking_away is not None:
            looking_away = next(script, None)
        return frames, rig.pixels()


def assert_kept(tmp_path, evening):
    (first, shown), (second, other) = (
        on_the_tv(tmp_path / str(number), evening, card) for number, card in enumerate(CARDS)
    )
    assert len(first) > 10
    assert first == second
    assert shown != other, "the reveal should have told them apart"


def test_a_peeked_card_is_kept_from_the_chime_to_the_recap(tmp_path):
    def evening(rig, card):
        rig.start("doubletake", [rig.plug_in()] * 4, cards=[card])
        rig.take(f"cast/{BOB}")
        rig.take("peek")
        for _ in range(5):  # no press brings the card up before the warning is over
            rig.tap(Action.SOUTH, rig.table.host)
        rig.frame(WARNING_MS - rig.match.age - 20)
        yield True
        rig.take("go")
        yield False
        for offer in ("skip", "half", "correct"):
            rig.take(offer)
        name_guesser(rig, CY)
        for offer in ("broken-rule", "broken", f"caller/{DI}"):
            rig.take(offer)
        rig.match.play(mime_moves.TimeUp())
        rig.frame(0)
        rig.frame(1200)
        yield True
        rig.reach(cues.Missed)

    assert_kept(tmp_path, evening)


def test_pausing_hides_a_card_that_is_up_and_it_does_not_come_back_unannounced(tmp_path):
    def evening(rig, card):
        rig.start("doubletake", [rig.plug_in()] * 4, card_way=CardWay.BACKS, cards=[card])
        yield True
        begin_acting(rig)
        assert rig.at(cues.CardUp)
        yield False
        for _ in range(2):
            rig.tap(Action.PAUSE, rig.table.host)
            rig.frame(600)
        for _ in range(6):
            rig.frame((WARNING_MS - 800) / 6)
        yield True
        rig.frame(500)

    assert_kept(tmp_path, evening)


def test_a_card_on_a_phone_reaches_the_tv_only_as_each_phrase_is_guessed(tmp_path):
    def evening(rig, card):
        rig.start("doubletake", [rig.plug_in(), phone(0), phone(1)], cards=[card])
        rig.take(f"cast/{BOB}")
        rig.take_each("uncover", "phrase/2", "go", "skip", "half", by=phone(0))
        yield True
        rig.take("correct")

    assert_kept(tmp_path, evening)


@pytest.mark.parametrize("way", [*CardWay, "own phones"])
def test_no_phone_in_the_audience_is_shown_the_card_not_even_the_hosts(tmp_path, way):
    actors = [phone(ANN), phone(BOB)] if way == "own phones" else [pad(ANN), pad(BOB)]
    options = {} if way == "own phones" else {"card_way": way}
    audience = [phone(CY), phone(DI)]

    def evening(number):
        with Lounge(tmp_path / str(number)) as lounge:
            lounge.start("doubletake", [*actors, *audience], cards=[CARDS[number]], **options)
            lounge.table.chosen_host = phone(CY)
            lounge.take(f"cast/{BOB}")
            while not lounge.at(cues.Cut):
                for device in audience:
                    offers = lounge.gate.offers(device)
                    buttons = [
                        (o.id, o.label, o.look.detail, o.look.halves, o.live) for o in offers
                    ]
                    yield lounge.gate.page(device), buttons, heard(lounge)
                lounge.step(actors)

    first = list(evening(0))
    assert len(first) > 90 and first == list(evening(1))


def test_who_acts_which_half_is_on_the_actors_phones_and_in_nothing_public(tmp_path):
    def briefing(black):
        with Lounge(tmp_path / str(black)) as lounge:
            lounge.start("doubletake", PHONES[:4], cards=CARDS[:1])
            lounge.evening.chance.choice = lambda _: black
            begin_acting(lounge)
            public = lounge.cues, lounge.match.view, lounge.gate.page(phone(CY))
            return public, lounge.gate.page(phone(ANN)).half

    (one, half), (other, other_half) = briefing(ANN), briefing(BOB)
    assert one == other and (half, other_half) == ("black", "white")


def test_an_actors_phone_stays_covered_until_its_own_tap(tmp_path):
    with Lounge(tmp_path) as lounge:
        lounge.start("doubletake", [phone(seat) for seat in range(4)])
        begin_acting(lounge)
        showing = [any(o.look.halves for o in lounge.gate.offers(phone(seat))) for seat in range(4)]
        assert showing == [True, False, False, False]
