"""The rows that a challenge's form and a lobby's have in common."""

from collections.abc import Callable

from halls_client.ui import Label, Picker, Row, Widget, theme

AUDIENCES = {True: "Everyone here", False: "Those with its code"}


def term_row(name: str, control: Widget) -> Widget:
    control.grow = 1
    return Row(Label(name, theme.STRONG, color=theme.IRON, width=80), control, height=40)


def audience_row(is_listed: bool, on_change: Callable[[bool], object]) -> Widget:
    return term_row("Open to", Picker(AUDIENCES, is_listed, on_change, key="listed"))
