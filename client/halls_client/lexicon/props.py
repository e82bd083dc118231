"""What every scene of a run is made with, whether it is played or watched."""

from halls_client.audio.names import Sound
from halls_client.lexicon.places import bound
from halls_client.lexicon.tiles import Faces
from halls_client.screens.banner import Banner
from halls_client.screens.races.rivalry import Sighting
from halls_client.ui import Kept, Screen
from halls_client.ui.tweens import Tweens
from halls_shared.community.cosmetics import PLAIN, Look
from halls_shared.lexicon.rules.run import Run
from halls_shared.simulation import AnySimulation

BANNER_Y = 262
"""Above the word and the rack, so that a quick player can go on spelling."""


class Props:
    def __init__(
        self,
        screen: Screen,
        simulation: AnySimulation,
        faces: Faces,
        hero: str,
        rival: str,
        look: Look = PLAIN,
        opponent_look: Look = PLAIN,
    ) -> None:
        self.screen, self.stage, self.effects = screen, screen.stage, screen.effects
        self.content, self.faces, self.hero_name, self.rival_name = faces.content, faces, hero, rival
        self.look, self.opponent_look = look, opponent_look
        self.kept, self.tweens = Kept(self.stage), Tweens(self.stage.settings)
        self.banner = Banner(BANNER_Y)
        self.is_hurried = False
        """Whether cues are being rushed through, which must then be neither heard nor seen."""
        self.hindsight = ""
        """In practice, what the last hand could have made."""
        self.sighting: Sighting | None = None
        self._simulation = simulation

    @property
    def run(self) -> Run:
        return bound(self._simulation)

    def sound(self, name: Sound) -> None:
        if not self.is_hurried:
            self.stage.audio.play(name)

    def refresh(self) -> None:
        """For what a cue changes, which can wait for a frame with time to spare."""
        self.screen.refresh()
        self.screen.postpone_rebuild()
