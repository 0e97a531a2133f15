"""The scene for each of a mime's cues."""

from game.games.shared.mime import cues
from game.games.shared.mime.tv.acting import ActingScene
from game.games.shared.mime.tv.briefing import BriefingScene
from game.games.shared.mime.tv.peek import CardScene, WarningScene
from game.games.shared.mime.tv.recap import (
    AmendingScene,
    MissedScene,
    SummaryScene,
    WhoseWasItScene,
)
from game.tv.scenes.game_scene import GameScenes, drawn_by

SCENES: GameScenes = {
    **drawn_by(cues.Briefing, BriefingScene),
    **drawn_by(cues.LookingAway, WarningScene),
    **drawn_by(cues.CardUp, CardScene),
    **drawn_by(cues.CurtainUp, ActingScene),
    **drawn_by(cues.Acting, ActingScene),
    **drawn_by(cues.Ruling, ActingScene),
    **drawn_by(cues.Cut, ActingScene),
    **drawn_by(cues.Missed, MissedScene),
    **drawn_by(cues.WhoseWasIt, WhoseWasItScene),
    **drawn_by(cues.Summary, SummaryScene),
    **drawn_by(cues.Amending, AmendingScene),
}
