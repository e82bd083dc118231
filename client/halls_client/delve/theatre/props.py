"""Everything that an event may set moving."""

from halls_client.audio.names import Sound
from halls_client.cosmetics.skins import dressed
from halls_client.delve.sight import Sight
from halls_client.delve.theatre.chronicle import Chronicle, Line, line_of
from halls_client.delve.theatre.flourishes import BLOW
from halls_client.delve.theatre.ghostly import UNNAMED
from halls_client.delve.theatre.puppet import GROUND, Puppet
from halls_client.delve.theatre.troupe import Troupe
from halls_client.delve.theatre.voice import renamed, retold
from halls_client.screens.banner import Banner
from halls_client.ui import CANVAS, Painter, Stage, theme
from halls_client.ui.effects import Effects
from halls_client.ui.marks import Marks
from halls_client.ui.theme import Color
from halls_shared.amounts import PERMILLE
from halls_shared.community.cosmetics import PLAIN, Look
from halls_shared.contract import Event
from halls_shared.delve.events import Narrated
from halls_shared.delve.state import HERO_ID
from halls_shared.delve.views.fighters import HeroView

ASIDE_SIZE = 20
CURTAIN_SECONDS = 0.35


class Props:
    def __init__(
        self,
        stage: Stage,
        effects: Effects,
        sight: Sight,
        opponent_name: str,
        *,
        is_watched: bool = False,
        look: Look = PLAIN,
        opponent_look: Look = PLAIN,
    ) -> None:
        self.stage, self.effects, self.sight = stage, effects, sight
        self._is_watched, self.look, self.opponent_look = is_watched, look, opponent_look
        self.opponent_name = opponent_name
        """What to call the rival of a duel or an event."""
        self.content = sight.run.content
        marks = tuple(share / PERMILLE for share in self.content.balance.combat.phase_thresholds)
        self.troupe = Troupe(stage, marks, opponent_name, look, opponent_look)
        self.marks = Marks(stage.settings)
        self.banner = Banner()
        self.chronicle = Chronicle()
        self.gold = sight.run.state.gold
        self.flourish = BLOW
        """That of the move being played."""
        self.aim: int | None = None
        """Whom the next blow is meant for."""
        self.last_fallen: Puppet | None = None
        self.has_listings = True
        """At the trading post. It is assumed until the server says otherwise."""
        self.curtain = 0.0
        self._sounded: set[Sound] = set()

    @property
    def hero(self) -> Puppet:
        return self.troupe.puppets[HERO_ID]

    def portrait(self, hero: HeroView) -> str:
        return dressed(hero.portrait, self.look.skin)

    def voiced(self, words: str) -> str:
        """An onlooker is not the one whom things happen to."""
        return (
            retold(words, self.sight.hero.name if self.sight.hero else "hero") if self._is_watched else words
        )

    def line(self, event: Event) -> Line:
        """A story keeps the words that its player read."""
        ghosts = [key for key, puppet in self.troupe.puppets.items() if puppet.is_ghost]
        if self.opponent_name != UNNAMED:
            event = renamed(event, dict.fromkeys(ghosts, self.opponent_name))
        line = line_of(self.content, event)
        return line if isinstance(event, Narrated) else line._replace(text=self.voiced(line.text))

    def sound(self, name: Sound) -> None:
        """Once a frame at most, or fast-forwarding would stack a sound on itself."""
        if name not in self._sounded:
            self._sounded.add(name)
            self.stage.audio.play(name)

    def say(self, puppet: Puppet, words: str, color: Color, size: float = ASIDE_SIZE) -> None:
        """A skipped round leaves out its asides, which all at once would bury its numbers."""
        if size > ASIDE_SIZE or not self.effects.is_hurried:
            self.effects.float_text(words, puppet.x, GROUND - puppet.height * 0.72, color, size=size)

    def match_sight(self, *, with_enemies: bool) -> None:
        self.stage.spare.spend()
        self.gold = self.sight.run.state.gold
        if self.sight.hero:
            self.troupe.show_hero(self.sight.hero)
        if with_enemies:
            self.troupe.show_enemies(self.sight.enemies)

    def update(self, dt: float) -> None:
        self._sounded.clear()
        self.curtain = max(0, self.curtain - dt / CURTAIN_SECONDS)
        self.troupe.update(dt)
        self.marks.update(dt)
        self.banner.update(dt)

    def draw_behind(self, painter: Painter) -> None:
        if self.curtain:
            painter.fill(CANVAS, theme.INK, self.curtain)
        self.troupe.draw(painter, self.sight.target, with_plates=not self.banner.is_up)
        self.marks.draw(painter)
        if self.sight.has_hero:
            self.chronicle.draw(painter)
