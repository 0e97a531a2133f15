"""What the room sees of a DoubleTake card in play: ticks, and never its words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.players import listed
from game.games.doubletake.rules.moves import Outcome
from game.games.doubletake.rules.state import Step
from game.party.controls import KEYBOARD, PAD, PHONE
from game.party.preferences import CardWay
from game.tv import theme
from game.tv.paint import art, easing
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box
from game.tv.widgets import marquee, stage
from game.tv.widgets.secret_card import secret_card
from game.tv.widgets.timer import URGENT, timer

if TYPE_CHECKING:
    from game.tv.scenes.doubletake.acting import ActingScene

FLIP = 380  # ms
SNAP = 160
_SHOUT = 2000

_MAY = "mime, make noises, use things and willing people, go by a word’s sound, drop small words."
_MAY_NOT = "speak, hum a known tune, act each other’s half, or signal which half is which."
_LINES = theme.in_a_row(6, 664, 104, 300)


def draw(canvas: Canvas, scene: ActingScene) -> None:
    if scene.peek.card_up:
        _card(canvas, scene)
    elif scene.peek.on:
        _look_away(canvas, scene)
    else:
        _stage(canvas, scene)


def _look_away(canvas: Canvas, scene: ActingScene) -> None:
    backs = scene.way is CardWay.BACKS
    canvas.centre(art.picture("eyes-shut"), 960, 260)
    order = "Audience, backs to the TV!" if backs else "Audience, eyes shut!"
    canvas.text(order, Box(240, 400, 1440, 160), 96, theme.GOLD, Face.SCRIPT)
    canvas.text(str(scene.peek.countdown), Box(860, 580, 200, 130), 96, face=Face.BLOCK)
    note = (
        "A laptop may be showing this picture too. Turn it away."
        if backs
        else "Open them at the chime."
    )
    scene.headline(canvas, note, 750)


def _card(canvas: Canvas, scene: ActingScene) -> None:
    view = scene.view
    card = scene.show.secret_card(view.actors[0])
    assert card
    names = (scene.name(card.black), scene.name(card.white))
    secret_card(canvas, view.category, card.phrases, names, view.current, view.lines)
    note = "Actors only. Black stands on the left, unless you swap for a harder game."
    canvas.text(note, Box(240, 70, 1440, 50), 30)
    if view.step is Step.ACTING and (left := scene.show.clock.left) is not None:
        ink = theme.ALARM if left <= URGENT else theme.CREAM
        canvas.text(
            str(scene.show.clock.seconds_left),
            Box(1590, 146, 200, 100),
            80,
            ink,
            Face.BLOCK,
            "right",
        )


def _stage(canvas: Canvas, scene: ActingScene) -> None:
    view, briefing = scene.view, scene.view.step is Step.BRIEFING
    roles = ("Star", "Co-Star")
    if view.sudden_death:
        roles = ("Both halves" if len(view.actors) == 1 else "Actor", "Actor")
    for x, seat, role in zip(stage.MARKS, view.actors, roles, strict=False):
        stage.actor(canvas, x, scene.player(seat), role)
    inside = marquee.marquee(canvas, marquee.CATEGORY, scene.bulb_time)
    turned = easing.out(scene.progress(FLIP)) if briefing else 1
    marquee.category(canvas, inside, view.category, turned)

    if briefing or (scene.clapping and scene.age < 3 * SNAP):
        raised = 1 if briefing else 1 - scene.progress(SNAP)
        title = "Decider" if view.sudden_death else f"Round {len(view.sheet) + 1}"
        stage.clapperboard(canvas, title, "Action!" if scene.clapping else "Stand by", raised)
    elif view.step is Step.CUT:
        stage.clapperboard(canvas, "Cut!", "Hands down", 0)
    else:
        timer(canvas, 960, 410, scene.show.clock, scene.studio.sparkle)
    # A call drops into place, so that the same one twice running can be seen too.
    landed = min(1.0, (scene.studio.now - scene.shouted) / 250)
    drop = 0 if scene.party.preferences.reduced_motion else int(18 * (1 - easing.out(landed)))
    scene.headline(canvas, _headline(scene), 592 - drop)
    if briefing:
        _rules_of_acting(canvas, scene)
    else:
        _lines(canvas, scene)

    tags: dict[int, tuple[str, theme.Fill]] = {}
    if view.step is Step.RULING:
        tags = {scene.caller: ("Called it", theme.GILT)}
    elif _claiming(scene):
        for place, player in enumerate(view.players, 1):
            if player.seat in view.guessers:
                tags[player.seat] = (_claim_button(scene, player.seat, place), theme.PAPER)
    lit = [scene.caller] if view.step is Step.RULING else view.actors
    stage.score_podiums(canvas, view, scene.table, lit, tags, view.takes)


def _claiming(scene: ActingScene) -> bool:
    return bool(scene.show.claim_time) and len(scene.view.guessers) > 1


def _claim_button(scene: ActingScene, seat: int, place: int) -> str:
    device = scene.table[seat].device or KEYBOARD
    guessing = [each for each in scene.table.on(device) if each.seat in scene.view.guessers]
    if device.startswith(PHONE):
        return "Tap phone"
    if device.startswith(PAD) and len(guessing) == 1:
        return "Press ↑"
    keyboard_to_hand = scene.table.on(KEYBOARD) or scene.studio.keys_in_use
    return f"Key {place}" if keyboard_to_hand else "In the recap"


def _headline(scene: ActingScene) -> str:
    view = scene.view
    if view.step is Step.BRIEFING:
        phones = [a for a in view.actors if scene.table[a].on_phone]
        owners = listed([f"{scene.name(actor)}’s" for actor in phones])
        return {
            CardWay.PEEK: f"{scene.name(view.actors[0])}, call the category. Then, actors, peek!",
            CardWay.BACKS: "Actors face the TV, and the audience faces the actors.",
            CardWay.PRINTED: f"Find the printed card: {view.deck}, card {view.number}.",
            CardWay.PHONE: f"The card is on {owners} phone.",
        }[scene.way]
    if view.step is Step.RULING:
        return f"{scene.name(scene.caller)} calls “Broken rule!” Was it?"
    if _claiming(scene):
        return "Correct! Who got it? Claim it now, or in the recap."
    if view.decided:
        return "We have a winner!"
    if view.step is Step.CUT:
        guessed = sum(line.outcome is Outcome.GUESSED for line in view.lines)
        return f"{guessed} of {len(view.lines)} guessed."
    if scene.studio.now < scene.shouted + _SHOUT:
        return scene.shout
    if scene.show.clock.left is None:
        return "Audience, shout out your guesses! Stuck? Pause has “Finish now”."
    return "Audience, shout out your guesses!"


def _rules_of_acting(canvas: Canvas, scene: ActingScene) -> None:
    rules = (("You may", _MAY, theme.GREEN), ("You may not", _MAY_NOT, theme.ALARM))
    shown = int(2 * scene.progress(FLIP))
    for box, (title, words, colour) in zip(
        theme.in_a_row(2, 662, 116, 860), rules[:shown], strict=False
    ):
        canvas.panel(box, edge=colour)
        canvas.paragraph(title, box.part(14, 8, 150, 100), 30, colour)
        canvas.paragraph(words, box.part(176, 6, box.w - 190, 104), 30, align="left")


def _lines(canvas: Canvas, scene: ActingScene) -> None:
    view = scene.view
    for number, (line, box) in enumerate(zip(view.lines, _LINES, strict=True)):
        if line.outcome is Outcome.GUESSED:
            canvas.panel(box, theme.PAPER, None)
            names = [scene.name(seat) for seat in line.takers]
            who = f"{len(names)} at once" if len(names) > 2 else listed(names)
            canvas.centre(
                art.sized("tick", 36, theme.INK),
                box.x + 34 if who else box.centre[0],
                box.centre[1],
            )
            canvas.paragraph(who, box.part(58, 4, box.w - 68, box.h - 8), 34, theme.INK)
            continue
        current = number == view.current and view.step is not Step.CUT
        if current:
            canvas.glow(box, theme.GOLD)
        canvas.panel(box, edge=theme.GOLD if current else theme.FAINT)
        words = "?" if line.outcome is Outcome.OPEN else line.outcome.value
        canvas.text(words, box, 40, theme.CREAM if current else theme.LILAC)
