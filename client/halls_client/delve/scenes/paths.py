"""Choosing a path: a doorway for each, with the sign of what lies behind it."""

from halls_client.delve.scenes.setting import Setting, choice_cap
from halls_client.ui import (
    CENTER,
    TOP,
    Align,
    Clickable,
    Column,
    Drawing,
    Fit,
    Label,
    Painter,
    Panel,
    Rect,
    Row,
    Stack,
    Widget,
    theme,
)

MIDDLE_X = 820
DOOR_WIDTH = 272
SIGN_COLORS = {
    "delve/floor/combat": theme.DANGER,
    "delve/floor/event": theme.SKY,
    "delve/floor/shop": theme.GOLD,
    "delve/floor/rest": theme.SUCCESS,
    "delve/floor/elite": theme.WARNING,
    "delve/floor/boss": theme.DANGER,
    "delve/floor/mystery": theme.PRESTIGE,
}


def path_scene(setting: Setting) -> Widget:
    doors = [_door(setting, index) for index in range(len(setting.options))]
    words = "Choose your path" if len(doors) > 1 else "Only one way leads on"
    heading = Label(words, theme.BANNER.sized(32))
    row = Row(*doors, gap=16 if len(doors) > 2 else 80, align=Align.START)
    return Stack(heading.at(MIDDLE_X, 118, CENTER), row.at(MIDDLE_X, 156, TOP))


def _door(setting: Setting, index: int) -> Widget:
    option, stage = setting.options[index], setting.stage
    color = SIGN_COLORS[option.art]

    def paint(painter: Painter, rect: Rect) -> None:
        x, y, lit = rect.center[0], rect.bottom - 4, door.highlight
        painter.glow(x, y - 130, 210, color, 0.14 + 0.4 * lit)
        painter.sprite("fx/shadow", x, y, scale=1.5)
        painter.sprite("delve/scene/doorway", x, y, scale=0.98, flash=0.08 * lit)
        sign_y = y - 122 + 5 * stage.sway(2.4, index * 0.3)
        painter.sprite("fx/glow", x + 6, sign_y, scale=2.6, tint=theme.INK)
        painter.glow(x + 6, sign_y, 84, color, 0.5 + 0.3 * lit)
        painter.sprite(option.art, x + 6, sign_y, scale=1.25 + 0.15 * lit)

    sign = Panel(
        Row(
            choice_cap(index), Label(option.label, theme.HEADING.sized(21), color=color), justify=Align.CENTER
        ),
        Label(option.text, theme.SMALL, anchor=TOP, fit=Fit.WRAP),
        skin="ui/card",
        accent=color,
        gap=2,
        justify=Align.CENTER,
        height=96,
    )
    content = Column(Drawing(paint, height=282), sign, gap=4, width=DOOR_WIDTH)
    door = Clickable(content, setting.chooser(index), **setting.control(index))
    return door
