"""The word in the making, whether it is one, and its damage. They change at each key, so they are painted."""

from collections.abc import Callable
from math import sin
from typing import NamedTuple

from halls_client.lexicon.duel.bout import Bout
from halls_client.lexicon.tiles import TILE_WIDTH, Face, draw_tile
from halls_client.ui import LEFT, RIGHT, Painter, Recording, Rect, Widget, theme, tip
from halls_client.ui.buttons import DIMMED
from halls_client.ui.fonts import text_width
from halls_client.ui.theme import Color
from halls_shared.lexicon.views.forecast import Forecast, Step

TRAY, DAMAGE = Rect(366, 374, 548, 124), Rect(934, 374, 326, 124)
TILE_Y, VERDICT_Y = 430, 493
SCALES = {6: 1, 7: 0.86, 9: 0.67, 12: 0.5}
"""By the most tiles that fit at each."""
VERDICT_STYLE, STEP_STYLE = theme.STRONG.sized(15), theme.STRONG.sized(14)
DAMAGE_STYLE = theme.BADGE.sized(36).outlined(3)
BURST = theme.rgb("#e0561c")
_SWAYS = {1: theme.GOLD, 0: theme.WHITE, -1: theme.DANGER}
_NO_STEPS = (Step("Tile points", "0"), Step("0 letters", "×0"))


class Verdict(NamedTuple):
    icon: str
    text: str
    color: Color


def tray_spots(count: int) -> tuple[float, list[float]]:
    """The scale of so many tiles, and where each stands."""
    scale = next(scale for most, scale in SCALES.items() if count <= most)
    return scale, [TRAY.center[0] + (at - (count - 1) / 2) * (TILE_WIDTH + 4) * scale for at in range(count)]


def _verdict(bout: Bout, is_watched: bool) -> Verdict | None:
    draft = bout.draft
    if not bout.is_open or (is_watched and not draft.is_valid):
        return None
    if bout.complaint or draft.has_gap:
        return Verdict("icon/cross", bout.complaint or draft.reason, theme.DANGER)
    if draft.forecast and draft.is_valid:
        if draft.forecast.doubled and not is_watched:
            return Verdict(
                "icon/check", f"Valid. Add the 2x tile for {draft.forecast.doubled:,}: type 2", theme.GOLD
            )
        return Verdict("icon/check", "Valid word", theme.SUCCESS)
    return Verdict("icon/info", "Not a word yet", theme.IRON) if draft.faces else None


class Tray(Widget):
    """A click on one of its tiles takes that back. The keyboard has Backspace, so the focus passes it by."""

    def __init__(self, bout: Bout, take_back: Callable[[int], None] | None) -> None:
        super().__init__(width=TRAY.width, height=TRAY.height, key="tray")
        self._bout, self._take_back, self._recording = bout, take_back, Recording()
        self.interactive = take_back is not None
        self.at(TRAY.x, TRAY.y)

    @property
    def focusable(self) -> bool:
        return False

    def on_click(self, x: float, y: float) -> None:
        scale, xs = tray_spots(len(self._bout.draft))
        under = [at for at, middle in enumerate(xs) if abs(x - middle) <= scale * TILE_WIDTH / 2]
        if under and self._take_back:
            self._take_back(under[0])

    def draw(self, painter: Painter) -> None:
        bout, is_watched = self._bout, not self.interactive
        shake = 0 if self.stage.settings.reduced_motion else bout.shake_seconds
        faces = bout.draft.faces if bout.is_open else ()
        prompt = (
            ""
            if faces or is_watched or not bout.is_open or len(bout.flights)
            else "Type a word, or click its tiles"
        )
        painter.recall(
            self._recording,
            _paint_tray,
            faces,
            prompt,
            _verdict(bout, is_watched),
            24 * shake * sin(70 * shake),
        )


def _paint_tray(
    painter: Painter, faces: tuple[Face, ...], prompt: str, verdict: Verdict | None, dx: float
) -> None:
    painter.panel("ui/panel", TRAY)
    painter.text(prompt, *TRAY.center, theme.HEADING.sized(21).colored(theme.IRON))
    scale, xs = tray_spots(len(faces))
    for face, x in zip(faces, xs, strict=True):
        draw_tile(painter, face, x + dx, TILE_Y, scale)
    if verdict:
        width = min(TRAY.width, text_width(verdict.text, VERDICT_STYLE) + 56)
        plate = Rect(TRAY.center[0] - width / 2, VERDICT_Y - 14, width, 28)
        painter.panel("ui/tooltip", plate)
        painter.panel("ui/frame", plate, tint=verdict.color)
        painter.picture(verdict.icon, Rect(plate.x + 13, plate.y + 5, 18, 18))
        painter.text_in(verdict.text, plate.inset(26, 0).moved(11, 0), VERDICT_STYLE.colored(verdict.color))


class DamagePanel(Widget):
    def __init__(self, bout: Bout) -> None:
        explanation = tip(
            "Damage",
            "The tiles' points, times a factor that grows with the word's length.",
            "Then come your Strength, the 2x tile, your Weakness and the enemy's Block, in that order.",
        )
        super().__init__(width=DAMAGE.width, height=DAMAGE.height, tooltip=explanation)
        self._bout, self._recording = bout, Recording()
        self.at(DAMAGE.x, DAMAGE.y)

    def draw(self, painter: Painter) -> None:
        draft, is_open = self._bout.draft, self._bout.is_open
        painter.recall(
            self._recording, _paint_damage, draft.forecast if is_open else None, is_open and draft.is_valid
        )


def _paint_damage(painter: Painter, forecast: Forecast | None, is_valid: bool) -> None:
    painter.panel("ui/panel", DAMAGE)
    x, y, steps = DAMAGE.x + 66, DAMAGE.center[1], forecast.steps if forecast else _NO_STEPS
    if is_valid:
        painter.glow(x, y, 80, theme.FIRE, 0.5)
    painter.sprite("lexicon/burst", x, y, scale=0.9, tint=BURST if is_valid else DIMMED)
    style = DAMAGE_STYLE if is_valid else DAMAGE_STYLE.colored(theme.IRON)
    painter.text_in(f"{forecast.damage if forecast else 0:,}", Rect(x - 40, y - 24, 80, 48), style)
    left, right, heading = DAMAGE.x + 126, DAMAGE.right - 24, 26 * (len(steps) <= 4)
    pitch = min(20, (DAMAGE.height - 26 - heading) / len(steps))
    top = y - (heading + pitch * len(steps)) / 2
    if heading:
        painter.text("Damage", left, top + 12, theme.HEADING, LEFT)
    for row, step in enumerate(steps):
        middle = top + heading + (row + 0.5) * pitch
        painter.text(step.label, left, middle, theme.SMALL.colored(theme.IRON), LEFT)
        painter.text(step.figure, right, middle, STEP_STYLE.colored(_SWAYS[step.sway]), RIGHT)
