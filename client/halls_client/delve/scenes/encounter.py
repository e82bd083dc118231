"""An event, a rest site, the shrine or a portal: its choices, and then what came of the one taken."""

from collections.abc import Sequence
from functools import partial

from halls_client.delve.actions import ATTACK
from halls_client.delve.item_cards import comparison_tip, item_sheet, item_tile
from halls_client.delve.scenes.setting import (
    PANEL_MIDDLE,
    PANEL_RIGHT,
    Setting,
    choice_cap,
    event_figure,
    price_tag,
)
from halls_client.delve.theatre.props import Props
from halls_client.delve.tips import note_row
from halls_client.ui import (
    CENTER,
    RIGHT,
    Align,
    Button,
    Card,
    Column,
    Divider,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    Stack,
    Widget,
    theme,
)
from halls_client.ui.buttons import Handler
from halls_shared.contract import Event
from halls_shared.delve import events
from halls_shared.delve.schema.effects import BoonKind
from halls_shared.delve.schema.endgame import Lore
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.views.fighters import Note
from halls_shared.delve.views.items import carried_view, compare
from halls_shared.delve.views.route import SceneView, scene
from halls_shared.delve.views.text import Teller

STORY = theme.BODY.sized(17).colored(theme.PARCHMENT)
_UNTOLD = (events.Acted, events.Triggered, events.StatusGained, events.StatusLost)


def event_scene(setting: Setting) -> Widget:
    view = scene(setting.run)
    assert view is not None, "every event has a scene"
    choices = [_choice(setting, index) for index in range(len(setting.options))]
    story = Label(view.text, STORY, anchor=CENTER, fit=Fit.WRAP)
    return _staged(
        view, event_figure(setting.stage, view, setting.opponent_name, setting.opponent_look), story, *choices
    )


def outcome_scene(props: Props, view: SceneView, happenings: Sequence[Event], on_continue: Handler) -> Widget:
    button = Button("Continue", on_continue, look=Look.PRIMARY, hotkey=ATTACK, autofocus=True, width=260)
    told = [event for event in happenings if not isinstance(event, _UNTOLD)]
    results = Column(*(_result(props, event) for event in told), gap=6, padding=(0, 8))
    has_joined = view.is_rival and any(isinstance(event, events.BoonGained) for event in happenings)
    figure = None if has_joined else event_figure(props.stage, view, props.opponent_name, props.opponent_look)
    return _staged(view, figure, results, Row(button, justify=Align.CENTER))


def _staged(view: SceneView, figure: Widget | None, *parts: Widget) -> Widget:
    panel = Panel(Label(view.title, theme.TITLE, anchor=CENTER), Divider(), *parts, gap=10, width=580)
    return Stack(figure, panel.at(PANEL_RIGHT, PANEL_MIDDLE, RIGHT))


def _choice(setting: Setting, index: int) -> Widget:
    option = setting.options[index]
    words = Column(
        Label(option.label, theme.STRONG.sized(18), color=theme.SECONDARY if option.reason else theme.WHITE),
        Label(option.text, theme.SMALL, color=theme.IRON, fit=Fit.WRAP),
        gap=1,
        grow=1,
    )
    control = setting.control(index)
    tile: Widget | None = Picture(option.art, 44) if option.art else None
    if option.item:
        item = carried_view(setting.run, option.item)
        tile = item_tile(item, 48)
        control["tooltip"] = partial(comparison_tip, item, compare(setting.run, option.item))
    price = price_tag(setting.stage, option) if option.price else None
    content = Row(choice_cap(index), words, tile, price, gap=12)
    accent = None if option.reason else theme.ARCANE if option.ending else theme.SLATE
    return Card(content, on_click=setting.chooser(index), accent=accent, **control)


def _result(props: Props, event: Event) -> Widget:
    content = props.content
    if isinstance(event, events.BoonGained):
        boon = content.boon[event.boon]
        note = Note(boon.name, boon.art, Teller(content).boon(boon), harmful=boon.kind is BoonKind.CURSE)
        return Panel(note_row(note), skin="ui/inset")
    if isinstance(event, events.ItemTempered):
        return Panel(
            item_sheet(carried_view(props.sight.run, event.item)), skin="ui/inset", key="told-temper"
        )
    if isinstance(event, events.Remembered):
        return _fragment(content, content.fragment[event.fragment])
    text, color = props.line(event)
    style = STORY if isinstance(event, events.Narrated) else theme.STRONG.sized(18).colored(color)
    return Label(text, style, anchor=CENTER, fit=Fit.WRAP)


def _fragment(content: Content, fragment: Lore) -> Widget:
    bonus = " ".join(["From your next run on:", *Teller(content).effect(fragment.effect)])
    return Panel(
        note_row(Note(fragment.name, "delve/emblem/lore", fragment.text)),
        Label(bonus, theme.STRONG.sized(14), color=theme.SUCCESS, anchor=CENTER, fit=Fit.WRAP),
        skin="ui/inset",
        key="told-lore",
    )
