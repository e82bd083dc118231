"""Choosing a class: four figures, each over its stats, mechanic and skills."""

from functools import partial

from halls_client.cosmetics.skins import dressed
from halls_client.delve.scenes.setting import Setting, choice_cap
from halls_client.delve.tips import stat_chip
from halls_client.ui import (
    CENTER,
    Align,
    Clickable,
    Column,
    Divider,
    Drawing,
    Fit,
    Label,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Widget,
    grid,
    theme,
    tip,
)
from halls_shared.delve.views.fighters import ClassView, Note, class_views

FIGURE_HEIGHT = 316


def class_scene(setting: Setting) -> Widget:
    cards = [_card(setting, index, view) for index, view in enumerate(class_views(setting.run))]
    return Row(*cards, gap=14, align=Align.STRETCH, width=1244, height=596).at(640, 384, CENTER)


def _card(setting: Setting, index: int, view: ClassView) -> Widget:
    art = dressed(view.art, setting.look.skin)

    def paint(painter: Painter, rect: Rect) -> None:
        x, y, lit = rect.center[0], rect.bottom - 12, card.highlight
        painter.glow(x, y - 110, 190, theme.GOLD, 0.08 + 0.4 * lit)
        painter.sprite("fx/shadow", x, y)
        painter.sprite("fx/target", x, y - 2, tint=theme.GOLD, opacity=lit)
        breath = 0.014 * setting.stage.sway(2.6, index * 0.27)
        painter.sprite(art, x, y, scale=0.94 + 0.04 * lit, stretch=1 + breath)

    name, icon_size = Label(view.name, theme.TITLE, grow=1), 32 if len(view.skills) <= 4 else 24
    sheet = Panel(
        Row(choice_cap(index), name, Label(view.role, theme.STRONG, color=theme.GOLD)),
        grid([stat_chip(line, 15, f"{line.name} {line.text}") for line in view.stats], 3, gap=4),
        Divider(),
        Label(view.mechanic.text, theme.SMALL.sized(13), color=theme.SKY, fit=Fit.WRAP, grow=1),
        Divider(),
        grid([_skill(skill, icon_size) for skill in view.skills], 2, gap=4 if icon_size > 30 else 1),
        gap=5,
        padding=(22, 16),
        grow=1,
    )
    figure = Drawing(paint, height=FIGURE_HEIGHT)
    card = Clickable(Column(figure, sheet, gap=0), setting.chooser(index), **setting.control(index))
    card.grow = 1
    return card


def _skill(skill: Note, icon_size: float) -> Widget:
    name = Label(skill.name, theme.STRONG.sized(13), fit=Fit.WRAP if icon_size > 30 else Fit.SHRINK, grow=1)
    return Row(Picture(skill.art, icon_size), name, gap=6, tooltip=partial(tip, skill.name, skill.text))
