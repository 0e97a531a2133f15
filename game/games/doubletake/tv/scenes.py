"""The scene for each of DoubleTake's cues."""

from game.games.doubletake import cues
from game.games.doubletake.tv.acting import ActingScene
from game.games.doubletake.tv.briefing import BriefingScene
from game.games.doubletake.tv.casting import CastingScene, WorthScene
from game.games.doubletake.tv.peek import PeekScene
from game.games.doubletake.tv.recap import AmendingScene, SolvingScene, SummaryScene
from game.games.doubletake.tv.ways import InvitationScene, WaysScene
from game.tv.scenes.game_scene import GameScenes, drawn_by

SCENES: GameScenes = {
    **drawn_by(cues.Casting, CastingScene),
    **drawn_by(cues.WorthChanged, WorthScene),
    **drawn_by(cues.ChoosingTheWay, WaysScene),
    **drawn_by(cues.InvitingAPhone, InvitationScene),
    **drawn_by(cues.Briefing, BriefingScene),
    **drawn_by(cues.LookingAway, PeekScene),
    **drawn_by(cues.CardUp, PeekScene),
    **drawn_by(cues.OnStage, ActingScene),
    **drawn_by(cues.Solving, SolvingScene),
    **drawn_by(cues.Summary, SummaryScene),
    **drawn_by(cues.Amending, AmendingScene),
}
