"""The lobby and the menus, through real keys, buttons and clicks."""

import json
import random
import re

import pygame
import pytest

from game.engine.devices import ARROWS, KEYBOARD, Action
from game.files import ASSETS
from game.letters import ONLY_THESE
from game.party.menus.pause import Pause
from game.tv import theme
from game.tv.prompt import MOVE, Hint, Prompt, at_most_four
from game.tv.scenes.menus.text_entry import TextEntry
from game.tv.widgets.desks import places
from tests.steps.menus import box_of, click, click_on, labels, select, told
from tools.rigs.lounge import Lounge
from tools.rigs.rig import Rig


def names(rig):
    return [each.name for each in rig.table.seats]


def pause(rig, game="Blankety Blank"):
    select(rig, f"Start {game}")
    rig.tap(Action.PAUSE)


def type_a_name(rig):
    select(rig, "Add someone", "Type a name")


def key(rig, code, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=code, mod=mod))
    rig.frame()


def picture_of(rig, box):
    return rig.app.screen.picture.subsurface(box).copy()


def test_the_lobby_says_why_two_people_cannot_play_doubletake(rig):
    rig.seat(*rig.controllers(2))
    select(rig, "Start DoubleTake", patient=False)
    assert rig.evening.match is None
    assert "DoubleTake needs three people" in told(rig) == rig.scene.lit.look.detail


def test_a_guest_names_their_own_seat_on_the_keys_shown(rig):
    _, guest, other = rig.seat(*rig.controllers(3))
    rig.table.rename(1, "Player 2")
    rig.tap(Action.WEST, guest)
    rig.tap(Action.WEST, guest)
    for action in ("right", "south", "down", "right", "south", "south", "east"):
        rig.tap(Action(action), guest)
        rig.tap(Action.SOUTH, other)
    rig.tap(Action.PAUSE, guest)
    assert names(rig) == ["Ann", "Bo", "Cy"]


def test_a_name_that_is_taken_is_refused_and_kept_for_mending(rig):
    rig.seat(KEYBOARD)
    type_a_name(rig)
    rig.type("ann")
    rig.tap(Action.SOUTH)
    assert "already called Ann" in told(rig)
    rig.type(" B")
    rig.tap(Action.SOUTH)
    assert names(rig) == ["Ann", "ann B"]


def test_the_key_that_opens_the_name_box_is_not_typed_into_it(rig):
    select(rig, "Add someone")
    rig.type("n")
    assert isinstance(rig.scene, TextEntry)
    assert rig.scene.text == ""


@pytest.mark.parametrize("way", ["typed", "pasted"])
def test_letters_that_the_tv_lacks_are_refused_as_they_come(rig, monkeypatch, way):
    type_a_name(rig)
    rig.type("Ken")
    if way == "typed":
        rig.type("健")
    else:
        monkeypatch.setattr(pygame.scrap, "get_text", lambda: "健")
        key(rig, pygame.K_v, pygame.KMOD_LCTRL)
    assert (rig.scene.text, told(rig)) == ("Ken", ONLY_THESE)


def test_a_letter_too_many_is_explained(rig):
    type_a_name(rig)
    rig.type("Great-Grandad")
    assert (rig.scene.text, told(rig)) == ("Great-Granda", "That can have 12 letters at most.")


@pytest.mark.parametrize("text", ["\u200b", "\u0301", "\xad", "\u200d", "\ufe0f"])
def test_a_character_with_no_width_does_not_break_the_text_box(rig, text):
    type_a_name(rig)
    for each in (text, "Al", text):
        rig.type(each)
        key(rig, pygame.K_LEFT)
    assert re.sub("[^A-z]", "", rig.scene.text) == "Al"


def test_an_emoji_is_typed_at_the_caret_and_drawn_in_colour(rig):
    type_a_name(rig)
    rig.type("Jo")
    key(rig, pygame.K_LEFT)
    rig.type("🐸x")
    green = pygame.mask.from_threshold(picture_of(rig, (210, 250, 300, 96)), "#90c030", "#404040")
    assert green.count() > 200
    rig.tap(Action.SOUTH)
    assert names(rig) == ["J🐸xo"]


def test_a_name_with_an_unseen_character_is_there_next_time(tmp_path):
    with Lounge(tmp_path) as lounge:
        lounge.take("add")
        lounge.take("type", text="Zoe\u200b\u0308")
    with Lounge(tmp_path) as lounge:
        assert (names(lounge), [*lounge.evening.household.notices]) == (["Zoë"], [])


@pytest.mark.parametrize("name", ["<b>Bo</b>", "%{words}", "pygame-gui.OK"])
def test_a_buttons_label_is_neither_html_nor_a_translation_key(rig, name):
    library = rig.evening.household.library
    library.own_folder.mkdir()
    for stem, title in (("a", name), ("b", "OK"), ("c", "Bo"), ("d", name + " ")):
        deck = f"title: {json.dumps(title)}\nkind: blanks\ncards:\n  - text: {stem} ___\n"
        (library.own_folder / f"{stem}.yaml").write_text(deck)
    select(rig, "Cards", "Your own cards")
    rig.tap(Action.UP)
    ink = [
        pygame.mask.from_threshold(
            picture_of(rig, box), theme.CREAM, "#202020"
        ).get_bounding_rects()
        for box in list(rig.tv.gui.targets.values())[:4]
    ]
    wide = [rects[0].unionall(rects).w for rects in ink]
    assert wide[0] == wide[3] > 2 * max(wide[1:3])


def test_the_theme_file_uses_the_games_own_colours():
    ours = [value for value in vars(theme).values() if isinstance(value, tuple)]
    palette = {*ours, *theme.PANEL, *theme.GILT}
    used = re.findall("#[0-9a-f]{6}", (ASSETS / "gui" / "theme.json").read_text())
    assert used and {tuple(pygame.Color(each))[:3] for each in used} <= palette


def test_seats_are_reordered_and_removed(rig):
    rig.seat(*rig.controllers(1), KEYBOARD, KEYBOARD)
    select(rig, "Players", "Cy", "Place")
    assert names(rig) == ["Cy", "Ann", "Bob"]
    select(rig, "Leave", "Leave")
    assert names(rig) == ["Ann", "Bob"]


def test_a_remote_with_no_letters_types_a_name(rig):
    type_a_name(rig)
    for action in ("down", "right", "south", "down", "right", "south", "up", "up"):
        rig.tap(Action(action))
    for action in ("left", "left", "south"):
        rig.tap(Action(action))
    assert names(rig) == ["Bo"]


def test_a_remote_reaches_every_offer_of_every_menu(tmp_path):
    remote, seen = {*ARROWS, Action.SOUTH, Action.PAUSE}, set()

    def explore(gate):
        seen.add(type(menu := gate.on_tv))
        offers = gate.offers(KEYBOARD)
        shortcuts = {"name", "join"} if menu is gate.lobby else set()  # to Players, Add someone
        for offer in offers:
            assert offer.reach.place or remote & set(offer.reach.buttons) or offer.id in shortcuts
        assert menu is gate.lobby or any(Action.PAUSE in offer.reach.buttons for offer in offers)
        for offer in offers:
            opens = getattr(offer.do, "func", None)
            if isinstance(opens, type) and opens not in seen:
                gate.act(KEYBOARD, offer.id)
                explore(gate)
                gate.on_tv.close()
                gate.tick(0)

    with Lounge(tmp_path) as lounge:
        lounge.seat(KEYBOARD, KEYBOARD, KEYBOARD)
        explore(lounge.gate)
        lounge.evening.start(lounge.evening.games[0])
        lounge.wait()
        assert Action.PAUSE in lounge.offers(KEYBOARD)["pause"].reach.buttons
        lounge.take("pause")
        explore(lounge.gate)
    assert len(seen) >= 12


def test_the_mouse_alone_adds_and_names_a_player_and_starts_a_game(rig):
    click_on(rig, "Add someone", "Gran", "Type a name")
    for place in ((0, 0), (0, 11), (4, 5)):
        click(rig, *rig.tv.gui.targets[place].centre)
    click_on(rig, "Done", "How to play")
    while rig.gate.menus:
        click(rig, 960, 540)
    assert [(each.name, each.device) for each in rig.table.seats] == [
        ("Gran", KEYBOARD),
        ("Al", KEYBOARD),
    ]
    rig.frame(1300)
    click_on(rig, "Start Blankety Blank")
    assert rig.match.game.id == "blankety-blank"


def test_the_mouse_turns_a_setting_both_ways_and_scrolls_to_the_last_row(rig):
    click_on(rig, "Settings")
    rig.evening.preferences.overscan = 4  # which moves the picture from under the pointer
    rig.frame()
    x, y = rig.app.screen.origin
    music = box_of(rig, "Music").moved(x, y)
    for across, volume in ((30, 8), (170, 7), (170, 6)):
        click(rig, music.right - across, music.centre[1])
        assert rig.evening.preferences.music == volume
    assert picture_of(rig, music.moved(-x, -y)).get_at((300, 28)).r > 200  # it is still lit
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-30))
    rig.frame()
    click(rig, *box_of(rig, "Back").moved(x, y).centre)
    assert not rig.gate.menus


@pytest.mark.parametrize("rows", [("Quit", "Players"), ("Players", "Add someone", "Back")])
def test_a_click_that_slides_off_takes_nothing(rig, rows):
    *way, down, up = rows
    click_on(rig, *way)
    menu = rig.gate.on_tv
    click(rig, *box_of(rig, down).centre, release_at=box_of(rig, up).centre)
    assert rig.gate.on_tv is menu


def test_pause_asks_before_it_stops_a_game(rig):
    rig.seat(*rig.controllers(3))
    pause(rig)
    select(rig, "Back to the lobby")
    rig.tap(Action.SOUTH)
    assert isinstance(rig.gate.on_tv, Pause)
    select(rig, "Back to the lobby", "Stop for now")
    assert "Continue" in labels(rig)


def test_last_round_is_called_from_pause(rig):
    rig.seat(*rig.controllers(3))
    pause(rig, "DoubleTake")
    select(rig, "Last round", "Make it the last")
    assert rig.match.state.last_round and not rig.gate.menus


def test_a_player_leaves_and_the_host_is_changed_from_pause(rig):
    pads = rig.seat(*rig.controllers(4))
    pause(rig)
    select(rig, "Players", "Bob", "Leave", "Leave")
    rig.gate.close_menus()
    rig.tap(Action.PAUSE)
    assert rig.table[1].wish or 1 not in rig.match.people
    select(rig, "Players", "Cy", "Make them the host", "Make Cy the host")
    assert rig.table.host == pads[2]


def test_names_and_settings_are_there_next_time(tmp_path):
    with Rig(tmp_path) as rig:
        rig.seat(*rig.controllers(1), KEYBOARD)
        select(rig, "Settings", "Music", "High contrast")
    with Rig(tmp_path) as rig:
        pad = rig.join()
        rig.wait(200)
        seats = [(each.name, each.device) for each in rig.table.seats]
        assert seats == [("Ann", pad), ("Bob", KEYBOARD)]
        assert (rig.evening.preferences.music, rig.app.canvas.high_contrast) == (8, True)


def test_under_reduced_motion_a_still_menu_is_still(rig):
    rig.seat(*rig.controllers(3))
    pause(rig)
    select(rig, "Settings", "Reduced motion")
    pictures = set()
    for _ in range(6):
        rig.frame(170)
        pictures.add(rig.pixels())
    assert len(pictures) == 1


def test_an_overscan_margin_draws_the_picture_inside_a_black_border(rig):
    select(rig, "Settings", "Overscan margin")
    rig.tap(Action.LEFT)
    rig.tap(Action.LEFT)
    whole = pygame.display.get_surface()
    assert round(100 * rig.app.screen.origin[0] / whole.width) == 8
    assert whole.get_at((10, 10))[:3] == (0, 0, 0) != whole.get_at(rig.app.screen.origin)[:3]


@pytest.mark.parametrize("people", [3, 4], ids=["pick", "paper"])
def test_a_remote_runs_a_whole_show(rig, monkeypatch, people):
    monkeypatch.setattr(rig.app, "_paint", lambda dt: None)
    chance = random.Random(people)
    select(rig, "Add someone")
    for _ in range(people):
        rig.tap(Action.SOUTH)
    rig.tap(Action.PAUSE)
    select(rig, "Start Tonight’s show")
    for _ in range(3000):
        if rig.match.beat.final:
            break
        back = [Action.PAUSE] * bool(rig.gate.menus)
        rig.tap(chance.choice(back or [*ARROWS, *[Action.SOUTH] * 4]))
        rig.frame(1100)
    assert rig.match.beat.final and rig.match.state.winners


def test_the_start_button_starts_the_game_that_is_lit(rig):
    host, *_ = (rig.join() for _ in range(3))
    rig.wait(1500)
    rig.tap(Action.RIGHT, host)
    rig.tap(Action.PAUSE, host)
    assert rig.match.game.id == "doubletake"


@pytest.mark.parametrize("presses", [(), ("right",), ("left",), ("down",), ("right", "right")])
def test_the_lobby_shows_one_start_button(rig, presses):
    host, *_ = (rig.join() for _ in range(3))
    for action in presses:
        rig.tap(Action(action), host)
    assert rig.words().split("\n").count("Start") == 1


def test_the_lobby_follows_the_hosts_role_when_it_is_handed_on(rig):
    ann, bob = rig.seat(*rig.controllers(2))
    rig.take_each("players", "seat/1", "host", "yes", by=ann)
    rig.take_each("back", "back", by=bob)
    assert "Bob’s controller:" in rig.words()


def test_in_the_lobby_the_arrows_rename_nobody_and_a_shoulder_steps_through_names(rig):
    pads = [rig.join() for _ in range(2)]
    before = names(rig)
    for pad in pads:
        rig.tap(Action.RIGHT, pad)
    assert names(rig) == before
    for pad in pads:
        rig.tap(Action.SHOULDER, pad)
    assert names(rig) == ["Mum", "Dad"]


@pytest.mark.parametrize("message", ["No.", "A long message about a deck. " * 8])
def test_a_toast_leaves_the_desks_in_view(rig, message):
    rig.choose(reduced_motion=True)
    rig.seat(*[KEYBOARD] * 8)
    rig.wait(3000)

    def desks():
        return [pygame.image.tobytes(picture_of(rig, box), "RGB") for box in places(8)]

    before = desks()
    rig.tv.toast.say(message)
    assert message in rig.words() and desks() == before


@pytest.mark.parametrize("devices", ["controllers", "keyboard"])
def test_the_footer_has_four_prompts_at_most_and_only_for_the_rooms_devices(
    rig, monkeypatch, devices
):
    footers = []

    def noting(prompt):
        footers.append(at_most_four(prompt))
        return footers[-1]

    monkeypatch.setattr("game.tv.widgets.footer.at_most_four", noting)
    monkeypatch.setattr(rig.app.canvas, "paint", lambda *_: None)
    match = rig.start("show", rig.controllers(3) if devices == "controllers" else [KEYBOARD] * 3)
    footers.clear()
    while not any(type(each[0]).__name__ == "PointsWritten" for each in match.moments):
        beats = match.beats
        rig.play_until(lambda beats=beats: match.beats != beats)
    assert max(sum(hint.label != "or" for hint in each.hints) for each in footers) <= 4
    assert {each.device for each in footers} <= set(rig.devices)


def test_of_too_many_prompts_undo_and_the_arrows_go_first():
    buttons = {MOVE: Action.UP, "Done": Action.SOUTH, "Skip": Action.EAST, "Half": Action.WEST}
    buttons |= {"Pause": Action.PAUSE, "Undo": Action.UNDO}
    hints = tuple(Hint((action,), label) for label, action in buttons.items())
    kept = at_most_four(Prompt(KEYBOARD, "Ann", hints)).hints
    assert [hint.label for hint in kept] == ["Done", "Skip", "Half", "Pause"]
