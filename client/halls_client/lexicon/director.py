"""Which scene of a run is on show. It trails the rules only while a duel's last blow is seen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from halls_client.audio.names import Sound, Tune
from halls_client.cosmetics.skins import dressed
from halls_client.lexicon.chart import MAP_BACKDROP, chart_scene
from halls_client.lexicon.duel.bout import Bout, Outlook, outlook_of
from halls_client.lexicon.duel.cues import Cues
from halls_client.lexicon.duel.scene import duel_scene
from halls_client.lexicon.duel.speller import Speller
from halls_client.lexicon.places import HERO, chapter_of
from halls_client.lexicon.props import Props
from halls_client.lexicon.rehearsal import ART, coming_art
from halls_client.lexicon.reward import Reward
from halls_client.screens.scenery import draw_figure
from halls_client.ui import BOTTOM_LEFT, CANVAS, Drawing, Painter, Rect, Stack, Widget, theme
from halls_client.ui.tweens import Tweens
from halls_shared.contract import Event, Input
from halls_shared.lexicon import events
from halls_shared.lexicon.state import Entry
from halls_shared.lexicon.state import Stage as Phase

CURTAIN_SECONDS = 0.35
HERO_AT = (110, 560)
UNDER_THE_BAR = Rect(0, 72, CANVAS.width, CANVAS.height - 72)
_REWARD_SOUNDS: Mapping[type[Event], Sound] = {
    events.TileTaken: "reward",
    events.TileUpgraded: "buff",
    events.TileRemoved: "tiles-stolen",
}


class Director:
    def __init__(self, props: Props, act: Callable[[Input], None] | None) -> None:
        """An onlooker cannot `act`."""
        self._props, self._act = props, act
        self._curtain_seconds = 0.0
        props.stage.atlas.read_ahead(*ART, *coming_art(props.run))
        self.restart()

    @property
    def is_busy(self) -> bool:
        return self._props.tweens.busy

    @property
    def music(self) -> Tune:
        return "lich" if self.bout and self.bout.enemy and len(self.bout.enemy.phases) > 1 else "duel"

    def restart(self) -> None:
        """Drops what is queued, and shows the run as it stands."""
        props = self._props
        props.tweens = Tweens(props.stage.settings)
        props.kept.clear()
        props.effects.floaters.clear()
        props.banner.dismiss()
        self._enter()

    def catch_up(self) -> None:
        self._props.is_hurried = True
        self._props.tweens.finish()
        self._props.is_hurried = False
        if self.bout:
            self.bout.flights.clear()

    def show_step(self, happenings: Sequence[Event]) -> None:
        props, run = self._props, self._props.run
        if self.bout:
            seconds = Cues(self.bout, happenings).seconds
            self.bout.follow()
            outlook = outlook_of(run) if run.state.duel else None
            props.tweens.after(
                seconds, partial(self._end_turn, self.bout, outlook, tuple(run.state.ghost_words))
            )
            return
        for sound in filter(None, (_REWARD_SOUNDS.get(type(event)) for event in happenings)):
            props.sound(sound)
        props.hindsight = ""
        self._change_scene()

    def update(self, dt: float) -> None:
        self._curtain_seconds = max(0, self._curtain_seconds - dt)
        self._props.tweens.update(dt)
        self._props.banner.update(dt)
        if self.bout:
            self.bout.update(dt)

    def build(self, card: Widget | None, show_deck: Callable[[], None] | None) -> Widget:
        """`card` tells of a rival."""
        props, over = self._props, Drawing(self._draw_over)
        if self.bout:
            return Stack(duel_scene(self.bout, self.speller, show_deck, card), over)
        if self.reward:
            scene = props.kept.part("reward", (self.reward, self.reward.selected), self.reward.build)
        else:
            scene = props.kept.part(
                "chart", len(props.run.state.trail), partial(chart_scene, props, self._choose)
            )
        return Stack(scene, card.at(14, 682, BOTTOM_LEFT) if card else None, over)

    def draw_behind(self, painter: Painter) -> None:
        if self.bout:
            self.bout.puppet.draw(painter)
        elif self.reward:
            painter.fill(CANVAS, theme.INK, 0.5)
            draw_figure(painter, self._props.stage, dressed(HERO, self._props.look.skin), *HERO_AT, 0.76)

    def _choose(self, move: Input) -> None:
        """The second half of a double click on a reward must not choose the path that appears under it."""
        if self._act and not self._curtain_seconds:
            self._act(move)

    def _draw_over(self, painter: Painter, _: Rect) -> None:
        if self.bout:
            self.bout.flights.draw(painter)
            self._props.banner.draw(painter)
        if self._curtain_seconds:
            painter.fill(UNDER_THE_BAR, theme.INK, self._curtain_seconds / CURTAIN_SECONDS)

    def _end_turn(self, bout: Bout, outlook: Outlook | None, ghost_words: tuple[Entry, ...]) -> None:
        if outlook:
            bout.outlook, bout.ghost_words = outlook, ghost_words
            self._props.refresh()
        else:
            self._change_scene()

    def _change_scene(self) -> None:
        self._enter()
        self._curtain_seconds = CURTAIN_SECONDS
        self._props.stage.atlas.read_ahead(*coming_art(self._props.run))
        self._props.effects.floaters.clear()
        if self.bout:
            self.bout.puppet.enter()
            self._props.sound("boss" if self.music == "lich" else "draw")

    def _enter(self) -> None:
        props, run = self._props, self._props.run
        self.bout = Bout(props) if run.state.duel else None
        self.speller = Speller(self.bout, self._act) if self.bout and self._act else None
        self.reward = Reward(props, self._choose) if run.state.stage is Phase.REWARD else None
        self.backdrop = MAP_BACKDROP if run.state.stage is Phase.MAP else chapter_of(run).backdrop
        props.screen.refresh()
