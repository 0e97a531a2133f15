"""The scene for each of DoubleTake's own cues."""

from game.games.doubletake import cues
from game.games.doubletake.tv.casting import CastingScene, WorthScene
from game.tv.scenes.game_scene import GameScenes, drawn_by

SCENES: GameScenes = {
    **drawn_by(cues.Casting, CastingScene),
    **drawn_by(cues.WorthChanged, WorthScene),
}
