"""The occasion, the audience and the end of a show, with its awards and its souvenir."""

from dataclasses import replace

from game.engine.cues import Scores
from game.engine.occasion import LONGEST_PRIZE, LONGEST_TITLE
from game.games.shared.ending import cues
from game.games.show.cues import LastLaughs
from game.games.show.rules.settings import Length
from tools.rigs.lounge import phone, take_a_usual_offer
from tools.rigs.rig import Rig
from tools.tour.steps import Stops, reach


def stops(rig: Rig, longest: bool = False) -> Stops:
    audience = [phone(number) for number in range(12)]
    rig.table.connected.update(audience)
    for device in audience:
        rig.gate.act(device, "watch")
    rig.take("occasion")
    yield "occasion-empty"
    rig.evening.night.tonight.occasion = replace(
        rig.evening.occasion,
        title="W" * LONGEST_TITLE if longest else "Gran’s 80th",
        guest_of_honour=rig.table.people[1].name,
        prize="W" * LONGEST_PRIZE if longest else "the last slice of cake",
    )
    rig.take("back")
    rig.gate.act(audience[0], "write")
    rig.gate.act(audience[0], "card", "Nobody is surprised to find")
    rig.gate.act(audience[0], "writer", "Uncle Ray")
    rig.gate.act(audience[0], "send")
    rig.wait(1200)
    yield "lobby-with-an-occasion"
    rig.take("occasion")
    yield "occasion"
    rig.take("back")
    match = rig.start("show", show_length=Length.SHORT)
    while not match.state.winners:
        take_a_usual_offer(rig.gate, rig.chance)
        if rig.at(LastLaughs):
            take_a_usual_offer(rig.gate, rig.chance, [rig.chance.choice(audience)])
        rig.gate.tick(1000)
    rig.frame()
    rig.wait(1300)
    yield "award"
    reach(rig, cues.BiggestLaugh, 2600)
    yield "biggest-laugh-again"
    reach(rig, Scores, 2000)
    yield "champion"
    reach(rig, cues.SouvenirShown)
    rig.wait(300)
    yield "souvenir"
    phones = rig.serve_phones()
    rig.evening.invite_phones()
    while not (phones.qr or phones.trouble):
        rig.frame()
    yield "souvenir-with-phones"
