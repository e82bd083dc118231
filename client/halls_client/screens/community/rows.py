"""What the lists of people, members and notices are made of."""

from typing import Unpack

from halls_client.cosmetics.titles import title_of
from halls_client.screens.parts import Name
from halls_client.ui import CENTER, Align, Column, Fit, Label, Panel, Picture, Row, Widget, theme
from halls_client.ui.widget import Options
from halls_protocol.records import labelled

ROW_HEIGHT = 58


def strip(*cells: Widget | None, accent: theme.Color | None = None, **options: Unpack[Options]) -> Widget:
    options.setdefault("height", ROW_HEIGHT)
    line = Row(*cells, gap=8)
    return Panel(
        line,
        skin="ui/row",
        tint=theme.RAISED,
        accent=accent,
        padding=(10, 0),
        justify=Align.CENTER,
        **options,
    )


def name_and_title(name: str, is_bot: bool, title: str, color: theme.Color = theme.PARCHMENT) -> Widget:
    words = title_of(title)
    return Row(
        Name(labelled(name, is_bot), theme.STRONG.sized(17), color=color),
        Label(words, theme.SMALL, color=theme.PRESTIGE) if words else None,
        gap=6,
    )


def lamp(is_online: bool) -> Widget:
    """Filled or hollow, so that it does not rest on colour."""
    return Picture("ui/disc" if is_online else "ui/ring", 11, tint=theme.SUCCESS if is_online else theme.IRON)


def vacancy(icon: str, title: str, words: str) -> Widget:
    """What stands in the place of an empty list."""
    return Column(
        Picture(icon, height=72, opacity=0.7),
        Label(title, theme.HEADING.sized(21), anchor=CENTER),
        Label(words, color=theme.IRON, anchor=CENTER, fit=Fit.WRAP),
        padding=(50, 0),
        justify=Align.CENTER,
        grow=1,
    )


def note(words: str, color: theme.Color = theme.IRON) -> Widget:
    return Label(words, theme.SMALL, color=color, fit=Fit.WRAP)
