"""The map: each chapter's duels, the paths between them, and the prizes that they guard."""

from collections.abc import Callable
from functools import partial
from math import dist

from halls_client.cosmetics.skins import dressed
from halls_client.lexicon.duel.panels import elite_note
from halls_client.lexicon.places import PORTRAIT
from halls_client.lexicon.props import Props
from halls_client.ui import (
    CENTER,
    TOP,
    WIDTH,
    Clickable,
    Drawing,
    Fit,
    Label,
    Painter,
    Picture,
    Recording,
    Rect,
    Row,
    Stack,
    Widget,
    theme,
    tip,
)
from halls_client.ui.marks import Point
from halls_client.ui.theme import Color
from halls_shared.contract import Input
from halls_shared.lexicon import inputs
from halls_shared.lexicon.rules.chart import Node, chart_of, open_lanes
from halls_shared.lexicon.rules.enemies import health_of
from halls_shared.lexicon.views.notes import kind_text

MAP_BACKDROP = "lexicon/backdrop/map"
LEFT_X, RIGHT_X, LANE_YS = 222, 1058, (218, 352, 486)
MAP_INK, TRAIL_INK, FADED = theme.rgb("#4a2c1c"), theme.rgb("#a8231a"), theme.rgb("#8d7c6c")
DOT_PITCH, CLEARANCE = 13, 52
NAME_STYLE = theme.STRONG.sized(14).colored(MAP_INK)
CHAPTER_STYLE = theme.HEADING.sized(16).outlined(0).colored(MAP_INK)
_SIGNS = {
    "bleed": "lexicon/status/bleed",
    "weaken": "lexicon/status/weakness",
    "block": "lexicon/status/block",
    "strength": "lexicon/status/strength",
    "heal": "icon/heart",
}
"""A prize's letter is not known yet, so its face shows what it does."""


class _Stop(Clickable):
    lift = 4

    def __init__(
        self, props: Props, chapter: int, node: Node, is_ahead: bool, go: Callable[[], object]
    ) -> None:
        run = props.run
        self._enemy, self._node = run.content.enemy[node.enemy], node
        self._hero = dressed(PORTRAIT, props.look.skin)
        self._prize = run.content.kind.get(node.prize)
        self._is_open, self._is_ahead = is_ahead and chapter == run.state.won, is_ahead
        self._is_won = run.state.trail[chapter : chapter + 1] == [node.lane]
        self._is_here = self._is_won and chapter == run.state.won - 1
        super().__init__(
            None,
            go if self._is_open else None,
            width=96,
            height=96,
            sound="door",
            autofocus=self._is_open,
            tooltip=partial(_explain, props, chapter, node),
            key=inputs.take_path(node.lane) if self._is_open else ("stop", chapter, node.lane),
        )

    def draw_face(self, painter: Painter) -> None:
        (x, y), tint = self.rect.center, theme.WHITE if self._is_ahead or self._is_here else FADED
        if self._is_open:
            painter.picture(
                "ui/disc", self.rect.inset(-5, -5), tint=TRAIL_INK, opacity=0.8 + 0.2 * self.stage.sway(1.4)
            )
            painter.glow(x, y, 90, theme.FIRE, 0.25 + 0.3 * self.highlight)
        painter.picture(
            self._hero if self._is_here else self._enemy.portrait, self.rect.inset(3, 3), tint=tint
        )
        if self._node.is_elite and not self._is_here:
            painter.sprite("lexicon/elite", x, y - 45, scale=0.8, tint=tint)
        if self._is_won:
            painter.picture("ui/disc", Rect(x + 20, y + 14, 32, 32), tint=theme.INK)
            painter.picture("icon/check", Rect(x + 25, y + 19, 22, 22))
        elif self._prize:
            painter.sprite(self._prize.art, x + 41, y + 24, scale=0.48, tint=tint)
            if sign := next((art for field, art in _SIGNS.items() if getattr(self._prize, field)), None):
                painter.picture(sign, Rect(x + 28, y + 9, 26, 26), tint=tint)
        name = "You are here" if self._is_here else self._enemy.name
        painter.text_in(name, Rect(x - 70, y + 50, 140, 18), NAME_STYLE)


def chart_scene(props: Props, act: Callable[[Input], None]) -> Widget:
    run = props.run
    chart, trail = chart_of(run.content, run.terms.seed), run.state.trail
    step = (RIGHT_X - LEFT_X) / max(1, len(chart) - 1)

    def spot(chapter: int, lane: int) -> Point:
        return LEFT_X + step * chapter, LANE_YS[lane]

    stops, paths = [], list[tuple[Point, Point, Color, float]]()
    ahead = set(open_lanes(run.content, run.terms.seed, trail))
    for chapter, row in enumerate(chart):
        reached = [node for node in row if chapter >= len(trail) and node.lane in ahead]
        for node in row:
            go = partial(act, inputs.take_path(node.lane))
            stops.append(
                _Stop(props, chapter, node, node in reached, go).at(*spot(chapter, node.lane), CENTER)
            )
            for lane in node.onward:
                is_taken = trail[chapter : chapter + 2] in ([node.lane, lane], [node.lane])
                ink, opacity = (TRAIL_INK, 1.0) if is_taken else (MAP_INK, 0.8 if node in reached else 0.2)
                paths.append((spot(chapter, node.lane), spot(chapter + 1, lane), ink, opacity))
        ahead = {lane for node in reached for lane in node.onward} or ahead
    names = [
        Label(row.name, CHAPTER_STYLE, anchor=CENTER, fit=Fit.WRAP, width=step - 30).at(
            spot(at, 0)[0], 134, CENTER
        )
        for at, row in enumerate(run.content.chapters)
    ]
    recording = Recording()
    dots = Drawing(lambda painter, _: painter.recall(recording, _paint_paths, paths))
    return Stack(dots, *names, *stops, _legend(is_begun=bool(trail)).at(WIDTH / 2, 574, TOP))


def _legend(*, is_begun: bool) -> Widget:
    return Row(
        Label(f"Choose your {'next' if is_begun else 'first'} duel", CHAPTER_STYLE.sized(22)),
        Row(Picture("lexicon/elite", 30), Label("Elite", NAME_STYLE), gap=4),
        Row(Picture("lexicon/tile/wild", 26), Label("A prize on offer", NAME_STYLE), gap=4),
        gap=26,
    )


def _paint_paths(painter: Painter, paths: list[tuple[Point, Point, Color, float]]) -> None:
    for (x, y), (end_x, end_y), color, opacity in paths:
        length = dist((x, y), (end_x, end_y))
        for along in range(CLEARANCE, round(length) - CLEARANCE + 4, DOT_PITCH):
            share = along / length
            dot = Rect(x + (end_x - x) * share - 3.5, y + (end_y - y) * share - 3.5, 7, 7)
            painter.picture("ui/disc", dot, tint=color, opacity=opacity)


def _explain(props: Props, chapter: int, node: Node) -> Widget:
    content = props.content
    enemy, prize = content.enemy[node.enemy], content.kind.get(node.prize)
    return tip(
        f"{'Elite ' * node.is_elite}{enemy.name}, {health_of(props.run, chapter, node):,} health",
        enemy.hint,
        elite_note(content) * node.is_elite,
        f"Prize: {prize.name}. {kind_text(content, prize.id)}" if prize else None,
    )
