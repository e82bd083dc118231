"""The room as a whole. Tell it of each tick with `show` and of each frame with `update`."""

from collections.abc import Callable, Sequence

from halls_client.dungeons.room import fight_cues, guidance, lighting, room_cues
from halls_client.dungeons.room.brush import VIEW
from halls_client.dungeons.room.chamber import Chamber
from halls_client.dungeons.room.passage import Passage
from halls_client.dungeons.room.props import spot
from halls_client.dungeons.room.rehearsal import rehearse
from halls_client.dungeons.room.sounds import sound_of
from halls_client.screens.races.rivalry import Sighting
from halls_client.ui import CANVAS, Painter, Screen, Warmup, theme
from halls_client.ui.marks import Point
from halls_client.ui.tweens import approach
from halls_shared.community.cosmetics import PLAIN, Look
from halls_shared.contract import Event
from halls_shared.dungeons.events import RoomEntered
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.views.chart import is_dark

ABOVE_CONTROLS = 694
FADE_SECONDS, DEATH_SECONDS = 0.4, 1.4
DUSK_RATE = 9


class RoomView:
    def __init__(
        self, screen: Screen, bind: Callable[[], Run], bottom: float = ABOVE_CONTROLS, look: Look = PLAIN
    ) -> None:
        """No door or floor is drawn below `bottom`."""
        self._screen, self._stage, self._bind, self._bottom = screen, screen.stage, bind, bottom
        self._look = look
        self.pointer: int | None = None
        """A cell that a hint points at."""
        self.ghost_lead = ""
        """What the rival's plate says after the name, such as `-2.4s`."""
        self._rehearsed: object = None
        self._rehearsal = Warmup(screen.stage.painter)
        self._passage: Passage | None = None
        self._veil = self._darkness = 0.0
        self.reset()

    @property
    def is_sliding(self) -> bool:
        return self._passage is not None

    @property
    def is_animating(self) -> bool:
        """Whether the boss's death or the hero's is still being shown."""
        chamber = self.chamber
        return chamber.finale.is_playing or chamber.props.fading(chamber.hero.died_at, DEATH_SECONDS) > 0

    def to_canvas(self, x: float, y: float) -> Point:
        """From the rules' measure."""
        return self.chamber.props.camera.point(*spot(x, y))

    def reset(self) -> None:
        """Shows a state that did not follow from the last one."""
        run = self._bind()
        self._begin_visit(run)
        self._darkness = float(is_dark(run))

    def show(self, events: Sequence[Event]) -> None:
        """Call it after every tick, even one without events."""
        run = self._bind()
        entry = next((event for event in events if isinstance(event, RoomEntered)), None)
        if entry:
            self._enter(run, entry)
        elif run.room is not self.chamber.props.run.room:
            self.reset()
        else:
            self.chamber.follow(run)
        for event in events:
            if sound := sound_of(event, run):
                self._stage.audio.play(sound)
        for event in events[events.index(entry) if entry else 0 :]:
            room_cues.cue(event, self.chamber)
            fight_cues.cue(event, self.chamber)

    def update(self, dt: float) -> None:
        """`dt` is in seconds of the run's own time."""
        self.chamber.update(dt)
        self._darkness = approach(self._darkness, is_dark(self.chamber.props.run), DUSK_RATE * dt)
        self._veil = max(0, self._veil - dt / FADE_SECONDS)
        if self._passage:
            self._passage.update()
        elif not self._screen.is_stale and self._stage.spare.claim():
            self._rehearsal.step()

    def draw(self, painter: Painter, between_ticks: float, ghost: Sighting | None = None) -> None:
        chamber, props = self.chamber, self.chamber.props
        props.fraction = 1 if props.run.state.ending else between_ticks
        chamber.ghost.follow(ghost, self.ghost_lead)
        if self._passage and (props.run.state.tick >= props.run.scene.opens_at or props.run.state.ending):
            self._passage = None
        if self._passage:
            self._passage.draw(painter)
            self._draw_dark(painter, self._passage.hero)
        else:
            with painter.layer(*props.tremor):
                self._draw_chamber(painter)
        if self._veil:
            painter.fill(CANVAS, theme.INK, self._veil)

    def _begin_visit(self, run: Run) -> None:
        self._screen.effects.floaters.clear()
        self.chamber = Chamber(self._screen, run, self._bottom, self._look)
        self._passage, self._veil = None, 0
        if self._rehearsed is not run.site:
            self._rehearsed = run.site
            self._rehearsal = rehearse(self._stage, run, self._bottom, self._look.skin)

    def _enter(self, run: Run, entry: RoomEntered) -> None:
        left = self.chamber
        self._stage.spare.spend()
        self._begin_visit(run)
        if entry.side and not self._stage.settings.reduced_motion:
            self._passage = Passage(left, self.chamber, entry.side)
        else:
            self._veil, self._darkness = 1, float(is_dark(run))

    def _draw_chamber(self, painter: Painter) -> None:
        chamber, props = self.chamber, self.chamber.props
        chamber.draw_lit(painter, has_hero=True)
        self._draw_dark(painter, props.camera.point(*chamber.hero.chest))
        if self._darkness:
            chamber.draw_through_dark(painter, self._darkness)
        chamber.draw_bright(painter)
        guidance.draw_time_left(props, chamber.hero.position)
        if self.pointer is not None:
            guidance.draw_pointer(props, self.pointer)
        if sting := chamber.hero.sting:
            painter.stretch("fx/vignette", VIEW.inset(-4, -4), tint=theme.RED, opacity=0.6 * sting)

    def _draw_dark(self, painter: Painter, lamp: Point) -> None:
        """It also closes round a great prize, and round a hero who has died."""
        chamber, props = self.chamber, self.chamber.props
        mourning = (
            0.85 * (1 - props.fading(chamber.hero.died_at, DEATH_SECONDS)) * bool(props.run.hero.fell_at)
        )
        lighting.draw_vignette(painter)
        if depth := max(self._darkness, chamber.loot.spotlight, mourning):
            lighting.draw_darkness(painter, lamp, round(lighting.LAMP_RADIUS * props.camera.scale), depth)
