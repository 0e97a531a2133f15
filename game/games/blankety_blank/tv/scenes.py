"""The scene for each of Blankety Blank's cues."""

from game.games.blankety_blank import cues
from game.games.blankety_blank.tv.blank import BlankScene
from game.games.blankety_blank.tv.example import ExampleScene
from game.games.blankety_blank.tv.head_to_head import HeadToHeadScene
from game.games.blankety_blank.tv.super_match import SuperMatchScene
from game.tv.scenes.game_scene import GameScenes, drawn_by

SCENES: GameScenes = {
    **drawn_by(cues.Example, ExampleScene),
    **drawn_by(cues.BlankCue, BlankScene),
    **drawn_by(cues.SuperMatchCue, SuperMatchScene),
    **drawn_by(cues.HeadToHeadCue, HeadToHeadScene),
}
