"""Keeps the right scene at the bottom of the stack, and tells it what has happened."""

from game.games.blankety_blank.rules.views import BlankView, HeadToHeadView, SuperMatchView
from game.games.doubletake.rules.state import Step
from game.games.doubletake.rules.views import ActingView, CastingView
from game.party import roles
from game.party.show import Show
from game.tv.scenes.blankety_blank.board import BoardScene
from game.tv.scenes.blankety_blank.head_to_head import HeadToHeadScene
from game.tv.scenes.blankety_blank.super_match import SuperMatchScene
from game.tv.scenes.doubletake.acting import ActingScene
from game.tv.scenes.doubletake.casting import CastingScene
from game.tv.scenes.doubletake.recap import RecapScene
from game.tv.scenes.game_scene import GameScene
from game.tv.scenes.menus.lobby import Lobby
from game.tv.scenes.menus.reconnect import Reconnect
from game.tv.scenes.scene import Scene
from game.tv.scenes.scoreboard import ScoreboardScene
from game.tv.studio import Studio

_SCENES: dict[type, type[Scene]] = {
    BlankView: BoardScene,
    SuperMatchView: SuperMatchScene,
    HeadToHeadView: HeadToHeadScene,
    CastingView: CastingScene,
    ActingView: ActingScene,
}


def scene_for(show: Show | None) -> type[Scene]:
    if show is None:
        return Lobby
    if isinstance(show.view, ActingView) and show.view.step is Step.RECAP:
        return RecapScene
    return _SCENES.get(type(show.view), ScoreboardScene)


def switch(studio: Studio) -> None:
    show, stack = studio.party.show, studio.stack
    wanted, was = scene_for(show), stack[0]
    was_showing = was.show if isinstance(was, GameScene) else None
    if was_showing and was_showing is not show:
        studio.close_menus()
    if type(was) is not wanted or was_showing is not show:
        stack[0] = wanted(studio)
        if show:
            show.held = False
    if show and isinstance(stack[0], GameScene):
        happened, show.happened = show.happened, []
        stack[0].catch_up(happened)
        if len(stack) == 1 and not show.winners and roles.needed(show.table, show.view):
            studio.push(Reconnect(studio))
        show.paused = len(stack) > 1
        show.save.note_seats(show.table.seats, show.table.chosen_host)
