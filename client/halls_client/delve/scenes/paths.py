"""Choosing a path: a doorway for each, with the sign of what lies behind it."""

from functools import partial

from halls_client.delve.scenes.setting import PANEL_RIGHT, Setting, choice_cap
from halls_client.delve.tips import note_row
from halls_client.ui import (
    CENTER,
    TOP,
    TOP_RIGHT,
    Align,
    Clickable,
    Column,
    Drawing,
    Fit,
    Label,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Stack,
    Widget,
    theme,
    tip,
)
from halls_shared.delve.rules.run import Run
from halls_shared.delve.views.options import Option
from halls_shared.delve.views.route import Glimpse, foreseen, scouted_elite, scouting_note

MIDDLE_X = 820
DOOR_WIDTH = 272
SEQUEL_NOTE = "A choice that you made has led here. If you pass it by, it waits on a later floor."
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
    return Stack(heading.at(MIDDLE_X, 118, CENTER), row.at(MIDDLE_X, 156, TOP), _foresight(setting.run))


def _foresight(run: Run) -> Widget | None:
    columns = [
        Column(
            Label(f"Floor {floor}", theme.CAPTION.sized(12), anchor=CENTER),
            Row(*(_glimpse(floor, path) for path in paths), gap=1, justify=Align.CENTER),
            gap=1,
        )
        for floor, paths in foreseen(run).items()
    ]
    if not columns:
        return None
    panel = Panel(Row(*columns, gap=10), skin="ui/inset", padding=(10, 6), key="foresight")
    return panel.at(PANEL_RIGHT + 6, 86, TOP_RIGHT)


def _glimpse(floor: int, path: Glimpse) -> Widget:
    return Picture(path.art, 24, tooltip=partial(tip, f"Foresight: floor {floor}, {path.label}", path.text))


def _door_tip(run: Run, index: int, option: Option) -> Widget:
    if option.is_sequel:
        return tip(option.text.removesuffix("."), SEQUEL_NOTE)
    elite = scouted_elite(run, run.paths[index])
    return tip(
        option.label,
        option.text,
        note_row(elite) if elite else None,
        Label(scouting_note(run), theme.CAPTION, fit=Fit.WRAP),
    )


def _door(setting: Setting, index: int) -> Widget:
    option, stage = setting.options[index], setting.stage
    color = theme.GOLD if option.is_sequel else SIGN_COLORS[option.art]

    def paint(painter: Painter, rect: Rect) -> None:
        x, y, lit = rect.center[0], rect.bottom - 4, door.highlight
        painter.glow(x, y - 130, 210, color, 0.14 + 0.4 * lit)
        painter.sprite("fx/shadow", x, y, scale=1.5)
        painter.sprite("delve/scene/doorway", x, y, scale=0.98, flash=0.08 * lit)
        sign_y = y - 122 + 5 * stage.sway(2.4, index * 0.3)
        painter.sprite("fx/glow", x + 6, sign_y, scale=2.6, tint=theme.INK)
        painter.glow(x + 6, sign_y, 84, color, 0.5 + 0.3 * lit)
        painter.sprite(option.art, x + 6, sign_y, scale=1.25 + 0.15 * lit)
        if option.is_sequel:
            ribbon = Rect(x - 88, y - 44, 188, 30)
            painter.panel("ui/tooltip", ribbon)
            painter.panel("ui/frame", ribbon, tint=color)
            painter.text_in("Your story goes on", ribbon, theme.STRONG.colored(color))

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
        tooltip=partial(_door_tip, setting.run, index, option),
    )
    content = Column(Drawing(paint, height=282), sign, gap=4, width=DOOR_WIDTH)
    door = Clickable(content, setting.chooser(index), **setting.control(index))
    return door
