"""The scene for each of DoubleTake's cues."""

from game.games.doubletake import cues
from game.games.doubletake.tv.acting import ActingScene
from game.games.doubletake.tv.briefing import BriefingScene
from game.games.doubletake.tv.casting import CastingScene, WorthScene
from game.games.doubletake.tv.peek import PeekScene
from game.games.doubletake.tv.recap import AmendingScene, SolvingScene, SummaryScene
from game.games.doubletake.tv.ways import InvitationScene, WaysScene
from game.tv.scenes.game_scene import GameScenes

SCENES: GameScenes = {
    cues.Casting: CastingScene,
    cues.WorthChanged: WorthScene,
    cues.ChoosingTheWay: WaysScene,
    cues.InvitingAPhone: InvitationScene,
    cues.Briefing: BriefingScene,
    cues.LookingAway: PeekScene,
    cues.CardUp: PeekScene,
    cues.OnStage: ActingScene,
    cues.Solving: SolvingScene,
    cues.Summary: SummaryScene,
    cues.Amending: AmendingScene,
}
