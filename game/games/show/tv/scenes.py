"""The scene for each of the show's cues."""

from game.games.show import cues
from game.games.show.tv.question import QuestionScene
from game.games.show.tv.reveal import RevealScene
from game.games.show.tv.super_match import SuperMatchScene
from game.games.show.tv.titles import TitleScene
from game.tv.scenes.game_scene import GameScenes, drawn_by

SCENES: GameScenes = {
    **drawn_by(cues.TitleCue, TitleScene),
    **drawn_by(cues.Question, QuestionScene),
    **drawn_by(cues.RevealCue, RevealScene),
    **drawn_by(cues.SuperMatchCue, SuperMatchScene),
}
