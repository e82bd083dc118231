"""What every scene is built from, and the pieces that scenes share."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from halls_client.cosmetics.skins import dressed
from halls_client.cosmetics.titles import titled
from halls_client.delve.actions import CHOICES, nth
from halls_client.delve.leaving import ask_to_leave
from halls_client.delve.theatre.ghostly import draw_ghost
from halls_client.delve.theatre.plates import NAME_STYLE
from halls_client.delve.theatre.puppet import GROUND
from halls_client.ui import Drawing, KeyCap, Label, Painter, Picture, Rect, Row, Stage, Widget, theme
from halls_client.ui.buttons import ClickOptions, Handler
from halls_shared.community.cosmetics import PLAIN, Look
from halls_shared.contract import Input
from halls_shared.delve.rules.run import Run
from halls_shared.delve.views.options import Option
from halls_shared.delve.views.route import SceneView

PANEL_RIGHT = 1264
PANEL_MIDDLE = 315
EVENT_PROP_X = 500


class Setting(NamedTuple):
    stage: Stage
    run: Run
    options: list[Option]
    play: Callable[[Input], None]
    is_too_soon: Callable[[], bool]
    has_listings: Callable[[], bool]
    opponent_name: str
    look: Look = PLAIN
    opponent_look: Look = PLAIN

    def chooser(self, index: int) -> Handler:
        return partial(self._choose, self.options[index])

    def _choose(self, option: Option) -> None:
        if self.is_too_soon():
            return
        if option.ending:
            ask_to_leave(
                self.stage,
                self.run,
                option,
                partial(self.play, option.move),
                has_listings=self.has_listings(),
            )
        else:
            self.play(option.move)

    def control(self, index: int, *, is_default: bool | None = None) -> ClickOptions:
        """Makes a widget the control of one option. The focus starts on the first, unless told otherwise."""
        return ClickOptions(
            key=f"{self.run.state.stage}-{index}",
            hotkey=nth(CHOICES, index),
            disabled=self.options[index].reason or None,
            autofocus=index == 0 if is_default is None else is_default,
        )


def choice_cap(index: int) -> Widget | None:
    action = nth(CHOICES, index)
    return action and KeyCap(action)


def price_tag(stage: Stage, option: Option) -> Widget:
    color = theme.SECONDARY if option.reason else theme.GOLD
    price = Label(stage.number(option.price), theme.NUMBER.sized(18), color=color)
    return Row(Picture("icon/lock" if option.reason else "icon/gold", 20), price, gap=4)


def event_figure(stage: Stage, view: SceneView, opponent_name: str, look: Look) -> Widget:
    if view.is_rival:
        return _rival_figure(stage, dressed(view.art, look.skin), titled(opponent_name, look.title))
    return prop(stage, view.art, EVENT_PROP_X)


def _rival_figure(stage: Stage, art: str, name: str) -> Widget:
    def paint(painter: Painter, _: Rect) -> None:
        painter.sprite("fx/shadow", EVENT_PROP_X, GROUND)
        draw_ghost(painter, stage, art, EVENT_PROP_X, GROUND, stretch=1 + 0.014 * stage.sway(2.6))
        plate = Rect(EVENT_PROP_X - 150, GROUND + 16, 300, 34)
        painter.panel("ui/inset", plate)
        painter.text_in(name, plate.inset(10, 0), NAME_STYLE.colored(theme.GHOST))

    return Drawing(paint)


def prop(stage: Stage, art: str, x: float, scale: float = 1) -> Widget:
    """A drawing that stands on the floor in a pool of light."""

    def paint(painter: Painter, _: Rect) -> None:
        painter.glow(x, GROUND - 120 * scale, 240 * scale, theme.PARCHMENT, 0.16 + 0.04 * stage.sway(1.7))
        painter.sprite("fx/shadow", x, GROUND, scale=1.6 * scale)
        painter.sprite(art, x, GROUND, scale=scale, stretch=1 + 0.006 * stage.sway(3))

    return Drawing(paint)
