"""An event, a rest site, the shrine or a portal: its choices, and then what came of the one taken."""

from collections.abc import Sequence

from halls_client.delve.actions import ATTACK
from halls_client.delve.scenes.setting import (
    EVENT_PROP_X,
    PANEL_MIDDLE,
    PANEL_RIGHT,
    Setting,
    choice_cap,
    price_tag,
    prop,
)
from halls_client.delve.theatre.chronicle import line_of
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
    Row,
    Stack,
    Stage,
    Widget,
    theme,
)
from halls_client.ui.buttons import Handler
from halls_shared.contract import Event
from halls_shared.delve import events
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.views.fighters import Note
from halls_shared.delve.views.route import SceneView, scene
from halls_shared.delve.views.text import Teller

STORY = theme.BODY.sized(17).colored(theme.PARCHMENT)
_UNTOLD = (events.Triggered, events.StatusGained, events.StatusLost)


def event_scene(setting: Setting) -> Widget:
    view = scene(setting.run)
    assert view is not None, "every event has a scene"
    choices = [_choice(setting, index) for index in range(len(setting.options))]
    return _staged(setting.stage, view, Label(view.text, STORY, anchor=CENTER, fit=Fit.WRAP), *choices)


def outcome_scene(
    stage: Stage, content: Content, view: SceneView, happenings: Sequence[Event], on_continue: Handler
) -> Widget:
    button = Button("Continue", on_continue, look=Look.PRIMARY, hotkey=ATTACK, autofocus=True, width=260)
    told = [event for event in happenings if not isinstance(event, _UNTOLD)]
    results = Column(*(_result(content, event) for event in told), gap=6, padding=(0, 8))
    return _staged(stage, view, results, Row(button, justify=Align.CENTER))


def _staged(stage: Stage, view: SceneView, *parts: Widget) -> Widget:
    panel = Panel(Label(view.title, theme.TITLE, anchor=CENTER), Divider(), *parts, gap=10, width=580)
    return Stack(prop(stage, view.art, EVENT_PROP_X), panel.at(PANEL_RIGHT, PANEL_MIDDLE, RIGHT))


def _choice(setting: Setting, index: int) -> Widget:
    option = setting.options[index]
    words = Column(
        Label(option.label, theme.STRONG.sized(18), color=theme.SECONDARY if option.reason else theme.WHITE),
        Label(option.text, theme.SMALL, color=theme.IRON, fit=Fit.WRAP),
        gap=1,
        grow=1,
    )
    content = Row(
        choice_cap(index), words, price_tag(setting.stage, option) if option.price else None, gap=12
    )
    accent = None if option.reason else theme.SLATE
    return Card(content, on_click=setting.chooser(index), accent=accent, **setting.control(index))


def _result(content: Content, event: Event) -> Widget:
    if isinstance(event, events.BoonGained):
        boon = content.boon[event.boon]
        return Panel(note_row(Note(boon.name, boon.art, Teller(content).boon(boon))), skin="ui/inset")
    text, color = line_of(content, event)
    style = STORY if isinstance(event, events.Narrated) else theme.STRONG.sized(18).colored(color)
    return Label(text, style, anchor=CENTER, fit=Fit.WRAP)
