"""Choosing a second class, a subclass at the Shrine of Calling, or a talent."""

from collections.abc import Callable, Mapping

from halls_client.delve.scenes.setting import PANEL_MIDDLE, PANEL_RIGHT, Setting, choice_cap
from halls_client.delve.talent_tree import calling_header, talent_tree
from halls_client.delve.tips import note_row
from halls_client.ui import (
    CENTER,
    RIGHT,
    Align,
    Card,
    Divider,
    Drawing,
    Fit,
    IconTile,
    Label,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Stack,
    Widget,
    theme,
)
from halls_shared.delve.rules import callings
from halls_shared.delve.state import Pick
from halls_shared.delve.views.callings import CallingView, calling_views, second_class_view
from halls_shared.delve.views.fighters import Note

WIDTH = 908
CARDS_TOP, CARDS_HEIGHT = 134, 412


def pick_scene(setting: Setting) -> Widget:
    return _SCENES[setting.run.state.picks[0]](setting)


def _spread(title: str, cards: list[Widget]) -> Widget:
    for card in cards:
        card.grow = 1
    row = Row(*cards, gap=12, align=Align.STRETCH, width=WIDTH, height=CARDS_HEIGHT)
    heading = Label(title, theme.BANNER.sized(32))
    return Stack(heading.at(PANEL_RIGHT - WIDTH / 2, 106, CENTER), row.at(PANEL_RIGHT - WIDTH, CARDS_TOP))


def _second_classes(setting: Setting) -> Widget:
    kinds = [row.id for row in callings.on_offer(setting.run)]
    return _spread(
        "Borrow a second class's skills", [_second_class(setting, *each) for each in enumerate(kinds)]
    )


def _second_class(setting: Setting, index: int, kind: str) -> Widget:
    view = second_class_view(setting.run, kind)
    return Card(
        Row(Picture(view.portrait, 48), Label(view.name, theme.TITLE, grow=1), choice_cap(index)),
        Divider(),
        *(note_row(skill, 13) for skill in view.skills),
        Label(view.mana, theme.SMALL.sized(13), color=theme.MANA, fit=Fit.WRAP) if view.mana else None,
        on_click=setting.chooser(index),
        accent=theme.SLATE,
        gap=4,
        **setting.control(index),
    )


def _subclasses(setting: Setting) -> Widget:
    run = setting.run
    title = "Choose your calling" if run.site.dungeon else run.content.event[run.balance.floors.shrine].name
    return _spread(title, [_subclass(setting, *each) for each in enumerate(calling_views(run))])


def _subclass(setting: Setting, index: int, view: CallingView) -> Widget:
    def paint(painter: Painter, rect: Rect) -> None:
        x, y, lit = rect.center[0], rect.bottom - 10, card.highlight
        painter.glow(x, y - 90, 130, theme.GOLD, 0.16 + 0.4 * lit)
        painter.sprite("fx/shadow", x, y, scale=0.7)
        breath = 0.014 * setting.stage.sway(2.6, index * 0.27)
        painter.sprite(view.art, x, y, scale=0.66 + 0.03 * lit, stretch=1 + breath)

    header = calling_header(view, Drawing(paint, width=190, height=216), choice_cap(index))
    header.grow = 1
    card = Card(
        header,
        talent_tree(view),
        on_click=setting.chooser(index),
        accent=theme.BRASS,
        **setting.control(index),
    )
    return card


def _talents(setting: Setting) -> Widget:
    (view,), depth = calling_views(setting.run), len(setting.run.hero.talents)
    cards = [_talent(setting, *each) for each in enumerate(view.tree[depth].talents)]
    note = Label(f"{view.name} talent {depth + 1} of {len(view.tree)}", theme.STRONG, color=theme.GOLD)
    panel = Panel(
        Row(Label("Choose a talent", theme.TITLE, grow=1), note),
        Row(*cards, gap=12, align=Align.STRETCH),
        Divider(),
        talent_tree(view, open_depth=depth),
        gap=10,
        width=780,
    )
    return Stack(panel.at(PANEL_RIGHT, PANEL_MIDDLE, RIGHT))


def _talent(setting: Setting, index: int, talent: Note) -> Widget:
    name = Label(talent.name, theme.HEADING.sized(21), grow=1)
    card = Card(
        Row(IconTile(talent.art, size=64, accent=theme.BRASS), name, choice_cap(index), gap=12),
        Label(talent.text, theme.BODY.sized(15), fit=Fit.WRAP),
        on_click=setting.chooser(index),
        accent=theme.BRASS,
        **setting.control(index),
    )
    card.grow = 1
    return card


_SCENES: Mapping[Pick, Callable[[Setting], Widget]] = {
    Pick.SECOND_CLASS: _second_classes,
    Pick.SUBCLASS: _subclasses,
    Pick.TALENT: _talents,
}
