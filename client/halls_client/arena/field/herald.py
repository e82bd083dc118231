"""The large words over the floor: a wave's coming and its end, a boss's warning, and counting down."""

from math import ceil
from typing import NamedTuple

from halls_client.arena.field.palette import ALARM
from halls_client.arena.field.props import MOVING, Props
from halls_client.ui import WIDTH, Painter, Rect, theme
from halls_client.ui.fonts import text_width
from halls_client.ui.showtime import LONG_AGO
from halls_client.ui.theme import Color, Face, TextStyle
from halls_client.ui.tweens import overshoot
from halls_shared.arena.state import Phase
from halls_shared.arena.units import TICKS_PER_SECOND

MIDDLE = WIDTH / 2
BANNER = Rect(MIDDLE - 240, 135, 480, 130)
WARNING_DROP = 28
BANNER_SECONDS, WARNING_SECONDS, FADE_SECONDS = 2.2, 3, 0.25
RESUME_COUNT = 3
TITLE_STYLE = theme.BANNER
DETAIL_STYLE = theme.STRONG.sized(18).outlined()
COUNT_STYLE = TextStyle(Face.HEAVY, 56, theme.GOLD, 4)
WARNING_STYLE = theme.HEADING.colored(theme.DANGER)


class _Notice(NamedTuple):
    title: str = ""
    detail: str = ""
    color: Color = theme.PARCHMENT
    since: float = LONG_AGO


class Herald:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._banner = self._warning = _Notice()

    def proclaim(self, title: str, detail: str, color: Color) -> None:
        self._banner = _Notice(title, detail, color, self._props.seconds)

    def warn(self, words: str) -> None:
        self._warning = _Notice(words, since=self._props.seconds)

    def reserve(self, waiting: float) -> list[Rect]:
        """Where this frame's words will be, which smaller ones keep out of."""
        is_counting = waiting or self._props.state.phase is Phase.COUNTDOWN
        has_banner = is_counting or self._presence(self._banner, BANNER_SECONDS)
        return [BANNER] * bool(has_banner) + [self._strip] * bool(
            self._presence(self._warning, WARNING_SECONDS)
        )

    def draw(self, painter: Painter, waiting: float) -> None:
        props, state = self._props, self._props.state
        if state.ending:
            return
        if waiting:
            self._draw_count(painter, "Get ready", waiting * RESUME_COUNT, 1)
        elif state.phase is Phase.COUNTDOWN:
            left = max(0.01, (state.phase_ends - props.tick - 1) / TICKS_PER_SECOND)
            self._draw_count(painter, f"Wave {state.wave}", left, min(1, left / FADE_SECONDS))
        elif presence := self._presence(self._banner, BANNER_SECONDS):
            self._draw_title(painter, self._banner.title, self._banner.color, presence)
            painter.text(self._banner.detail, MIDDLE, BANNER.y + 78, DETAIL_STYLE, opacity=presence)
        if presence := self._presence(self._warning, WARNING_SECONDS):
            self._draw_warning(painter, presence)

    @property
    def _strip(self) -> Rect:
        return Rect(MIDDLE - 200, self._props.floor.y + WARNING_DROP - 18, 400, 36)

    def _presence(self, notice: _Notice, seconds: float) -> float:
        age = self._props.seconds - notice.since
        return max(0, min(1, age / FADE_SECONDS, (seconds - age) / FADE_SECONDS))

    def _draw_title(self, painter: Painter, title: str, color: Color, presence: float) -> None:
        y = BANNER.y + 34
        painter.sprite("fx/shadow", MIDDLE, y + 14, zoom=3.6, stretch=1.1, opacity=presence)
        painter.sprite(
            "fx/glow", MIDDLE, y, zoom=11, stretch=0.16, tint=color, opacity=0.35 * presence, glow=True
        )
        painter.text(title, MIDDLE, y, TITLE_STYLE.colored(color), opacity=presence)

    def _draw_count(self, painter: Painter, title: str, left: float, presence: float) -> None:
        self._draw_title(painter, title, theme.PARCHMENT, presence)
        shown = ceil(left) - left
        pop = 1 if self._props.settings.reduced_motion else 0.5 + 0.5 * overshoot(min(1, shown * 4))
        opacity = min(MOVING, presence, 4 * (1 - shown))
        painter.text(str(ceil(left)), MIDDLE, BANNER.y + 98, COUNT_STYLE, scale=pop, opacity=opacity)

    def _draw_warning(self, painter: Painter, presence: float) -> None:
        words, y = self._warning.title, self._strip.center[1]
        half = text_width(words, WARNING_STYLE) / 2
        painter.panel(
            "ui/tooltip", Rect(MIDDLE - half - 48, y - 18, 2 * half + 96, 36), opacity=round(presence, 1)
        )
        beat = (0.3 + 0.15 * self._props.sway(0.5)) * presence
        painter.sprite("fx/glow", MIDDLE, y, zoom=8, stretch=0.13, tint=ALARM, opacity=beat, glow=True)
        for side in (-1, 1):
            painter.sprite("icon/warning", MIDDLE + side * (half + 24), y, scale=0.4, opacity=presence)
        painter.text(words, MIDDLE, y, WARNING_STYLE, opacity=presence)
