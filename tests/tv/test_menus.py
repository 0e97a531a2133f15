import pygame

from game.party.controls import KEYBOARD, Action
from game.party.either_game import Game
from game.tv.scenes.menus.lobby import Lobby
from game.tv.scenes.menus.text_entry import TextEntry
from tests.tv.tables import host_presses, seat, start
from tools.rig import Rig


def names(rig):
    return [each.name for each in rig.table.seats]


def click(rig, x, y):
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x, y)))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=(x, y), button=1))
    rig.frame()


def test_the_lobby_says_why_two_people_cannot_play_doubletake(rig):
    seat(rig, pads=2, panellists=1)
    rig.choose("Game", Action.RIGHT)
    rig.choose("Start")
    assert rig.party.show is None
    assert "DoubleTake needs three people" in rig.scene.item.help
    assert rig.studio.toast.message == rig.scene.item.help


def test_a_choice_of_decks_that_leaves_no_cards_is_explained(rig):
    seat(rig, pads=3)
    rig.choose("Game", Action.RIGHT)
    rig.choose("Cards")
    rig.choose("Choose decks")
    before = rig.scene.note()
    for item in rig.scene.items[:-1]:
        rig.choose(item.label)
    assert rig.scene.note() == "0 of 0 DoubleTake cards unseen" != before
    rig.studio.close_menus()
    rig.choose("Start")
    assert "leave no DoubleTake cards" in rig.studio.toast.message


def test_a_guest_names_their_own_seat_on_the_keys_shown(rig):
    _, guest, other = seat(rig, pads=3)
    rig.table.rename(1, "Player 2")
    rig.tap(Action.WEST, guest)
    for action in (
        Action.RIGHT,
        Action.SOUTH,
        Action.DOWN,
        Action.RIGHT,
        Action.SOUTH,
        Action.SOUTH,
        Action.EAST,
    ):
        rig.tap(action, guest)
        rig.tap(Action.SOUTH, other)
    rig.tap(Action.PAUSE, guest)
    assert names(rig) == ["Maureen", "Bo", "Zoë"]


def test_a_name_that_is_taken_is_refused_and_kept_for_mending(rig):
    seat(rig, on_keyboard=1)
    rig.choose("Add a player")
    rig.type("maureen")
    rig.tap(Action.SOUTH)
    assert "already called Maureen" in rig.studio.toast.message
    rig.type(" B")
    rig.tap(Action.SOUTH)
    assert names(rig) == ["Maureen", "maureen B"]


def test_the_key_that_opens_the_name_box_is_not_typed_into_it(rig):
    rig.type(" ")
    assert isinstance(rig.scene, TextEntry)
    assert rig.scene.text == ""


def test_seats_are_reordered_and_removed(rig):
    seat(rig, pads=1, on_keyboard=2)
    rig.choose("Players and panellists")
    rig.choose("Zoë")
    rig.choose("Place", Action.LEFT)
    assert names(rig) == ["Maureen", "Zoë", "Dev"]
    rig.choose("Remove")
    assert names(rig) == ["Maureen", "Dev"]


def test_the_mouse_alone_adds_and_names_a_player(rig):
    click(rig, 1400, 64 + 2 * 63 + 20)
    click(rig, 300, 480)
    click(rig, 1560, 860)
    assert [(each.name, each.device) for each in rig.table.seats] == [("A", KEYBOARD)]
    assert isinstance(rig.scene, Lobby)


def test_pause_asks_before_it_abandons_a_game(rig):
    seat(rig, pads=3)
    start(rig)
    host_presses(rig, Action.PAUSE)
    rig.choose("Back to the lobby")
    host_presses(rig, Action.SOUTH)
    assert rig.party.show
    rig.choose("Back to the lobby")
    rig.choose("Abandon it")
    assert isinstance(rig.scene, Lobby) and not rig.party.unfinished


def test_last_round_ends_the_game_after_the_round_in_play(rig):
    seat(rig, pads=5)
    start(rig, Game.DOUBLETAKE, short=False)
    host_presses(rig, Action.PAUSE)
    rig.choose("Last round")
    rig.run(rig.players.play())
    assert rig.show.winners and len(rig.show.view.sheet) == 1


def test_a_player_leaves_from_pause_and_a_panellist_takes_the_seat(rig):
    seat(rig, pads=3)
    start(rig)
    host_presses(rig, Action.PAUSE)
    for label in ("Players", "Dev", "Leave the game", "Leave the game"):
        rig.choose(label)
    assert [player.panellist for player in rig.show.view.players] == [False, True, False]
    rig.run(rig.players.play(), ms_a_frame=200)
    assert rig.show.winners


def test_the_host_is_changed_in_pause(rig):
    pads = seat(rig, pads=3)
    start(rig)
    host_presses(rig, Action.PAUSE)
    rig.choose("Players")
    rig.choose("Host", Action.RIGHT)
    assert (rig.party.host, rig.party.prompt.who) == (pads[1], "Dev’s controller")


def test_names_and_settings_are_there_next_time(tmp_path):
    with Rig(tmp_path) as rig:
        seat(rig, pads=1, on_keyboard=1)
        rig.choose("Settings")
        rig.choose("Music", Action.LEFT)
        rig.choose("High contrast")
    with Rig(tmp_path) as rig:
        pad = rig.join()
        assert [(each.name, each.device) for each in rig.table.seats] == [
            ("Maureen", pad),
            ("Dev", KEYBOARD),
        ]
        assert (rig.party.preferences.music, rig.app.canvas.high_contrast) == (6, True)


def test_under_reduced_motion_a_still_scene_is_still(rig):
    seat(rig, pads=3)
    start(rig, reduced_motion=True)
    pictures = set()
    for _ in range(6):
        rig.frame(170)
        pictures.add(rig.pixels())
    assert len(pictures) == 1


def test_an_overscan_margin_draws_the_picture_inside_a_black_border(rig):
    rig.choose("Settings")
    rig.choose("Overscan margin", Action.LEFT)
    whole = pygame.display.get_surface()
    assert round(100 * rig.app.screen.origin[0] / whole.width) == 8
    assert whole.get_at((10, 10))[:3] == (0, 0, 0) != whole.get_at(rig.app.screen.origin)[:3]
