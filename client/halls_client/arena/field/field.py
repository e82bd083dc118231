"""The floor as a whole. Tell it of each tick with `hear` and of each frame with `update`."""

from collections.abc import Sequence

from halls_client.arena.field.cues import Cues
from halls_client.arena.field.drops import Drops
from halls_client.arena.field.foes import Foes
from halls_client.arena.field.ground import Ground
from halls_client.arena.field.herald import Herald
from halls_client.arena.field.mage import Mage
from halls_client.arena.field.props import Props
from halls_client.arena.field.rehearsal import rehearse
from halls_client.arena.field.shade import Shade
from halls_client.arena.field.shots import Shots
from halls_client.arena.field.sights import Intent, Sights
from halls_client.arena.field.veil import Veil
from halls_client.arena.tiers import backdrop
from halls_client.audio.names import Tune
from halls_client.ui import Painter, Rect, Stage
from halls_client.ui.effects import Effects
from halls_shared.arena.rules.run import Run
from halls_shared.arena.state import Phase
from halls_shared.community.cosmetics import PLAIN, Look
from halls_shared.contract import Event


class Field:
    def __init__(self, stage: Stage, arena: Run, words: Effects, look: Look = PLAIN) -> None:
        """`words` takes the floating numbers. Its owner updates and draws it."""
        self.props = Props(stage, arena, words, look)
        self.backdrop = backdrop(self.props.tier)
        stage.atlas.read_ahead(self.backdrop, f"arena/sigil/{self.props.tier}", "arena/foe/", "arena/fx/")
        self._rehearsal = rehearse(self.props)
        self.reset(arena)

    def reset(self, arena: Run) -> None:
        """Shows a state that did not follow from the last one."""
        props = self.props
        props.arena, props.state = arena, arena.state
        self.ground, self.mage, self.foes, self.drops = Ground(props), Mage(props), Foes(props), Drops(props)
        self.shots, self.sights = Shots(props, self.mage), Sights(props, self.foes)
        self.herald, self.veil, self.shade = Herald(props), Veil(props), Shade(props)
        self.cues = Cues(props, self.ground, self.mage, self.foes, self.drops, self.herald, self.veil)
        self.music: Tune = "arena"
        self._choose_music()

    def hear(self, arena: Run, events: Sequence[Event]) -> None:
        self.props.arena, self.props.state = arena, arena.state
        self.foes.follow()
        self.cues.show(events)
        self.shots.follow()
        self.sights.follow()
        self._choose_music()

    def update(self, dt: float, fraction: float, floor: Rect) -> None:
        """`dt` is in real seconds, `fraction` is of a tick, and `floor` is what no bar covers."""
        props = self.props
        dt *= props.settings.animation_speed
        props.seconds += dt
        props.fraction, props.floor = fraction, floor
        for part in (props.sparks, props.marks, self.ground, self.foes, self.veil):
            part.update(dt)
        self._rehearsal.step()

    def draw(self, painter: Painter, intent: Intent, waiting: float = 0) -> None:
        """`waiting` is the share that is left of a countdown before the run moves again."""
        props = self.props
        props.lettered = self.herald.reserve(waiting)
        hovered = self.drops.at(*intent.pointer) if intent.pointer else None
        self.ground.draw(painter)
        self.shade.draw(painter)
        self.mage.draw_circle(painter)
        self.sights.draw_line(painter, intent, self.ground.color)
        self.foes.draw_footings(painter)
        self.foes.draw(painter)
        self.mage.draw(painter)
        self.drops.draw(painter, hovered)
        self.shots.draw(painter)
        props.marks.draw(painter)
        props.sparks.draw(painter)
        self.sights.draw(painter, intent)
        if hovered:
            self.drops.draw_value(painter, hovered)
        if not props.state.ending:
            self.foes.draw_plates(painter)
            self.mage.draw_notes(painter)
            self.shade.draw_name(painter)
        self.veil.draw(painter)
        self.herald.draw(painter, waiting)

    def _choose_music(self) -> None:
        """A boss's tune plays on to the end of its wave, since the boss may fall in seconds."""
        if any(figure.is_boss for figure in self.foes.figures.values()):
            self.music = "boss"
        elif self.props.state.phase is not Phase.FIGHT:
            self.music = "arena"
