"""The UI kit that every screen is made from; docs/ui-kit.md is its manual.

Importing it needs no OpenGL. Only `halls_client.ui.window` does.
"""

from halls_client.ui import theme
from halls_client.ui.buttons import Button, Card, Clickable, IconTile, Look
from halls_client.ui.choices import Picker, Slider, Tabs, Toggle
from halls_client.ui.dialogs import Dialog, confirm, rebind_button
from halls_client.ui.effects import COINS, EMBERS, SMOKE, SPARKS, STARS, Spray
from halls_client.ui.field import TextField
from halls_client.ui.geometry import (
    BOTTOM,
    BOTTOM_LEFT,
    BOTTOM_RIGHT,
    CANVAS,
    CENTER,
    HEIGHT,
    LEFT,
    RIGHT,
    TOP,
    TOP_LEFT,
    TOP_RIGHT,
    WIDTH,
    Anchor,
    Rect,
)
from halls_client.ui.keycaps import ControlsStrip, KeyCap
from halls_client.ui.keys import BACK, Action, KeyPress
from halls_client.ui.labels import Divider, Drawing, Label, Picture
from halls_client.ui.layout import Align, Column, Panel, Row, Spacer, Stack, grid
from halls_client.ui.meters import Bar, Counter, draw_bar
from halls_client.ui.numbers import format_duration, format_number, format_rate
from halls_client.ui.overlays import ToastSpot, Tone, tip
from halls_client.ui.painter import Painter
from halls_client.ui.quads import Recording
from halls_client.ui.screen import Screen
from halls_client.ui.scroll import ScrollList
from halls_client.ui.stage import Stage
from halls_client.ui.still import Kept
from halls_client.ui.typeset import Fit
from halls_client.ui.warmup import Warmup
from halls_client.ui.widget import Widget

__all__ = [
    "BACK",
    "BOTTOM",
    "BOTTOM_LEFT",
    "BOTTOM_RIGHT",
    "CANVAS",
    "CENTER",
    "COINS",
    "EMBERS",
    "HEIGHT",
    "LEFT",
    "RIGHT",
    "SMOKE",
    "SPARKS",
    "STARS",
    "TOP",
    "TOP_LEFT",
    "TOP_RIGHT",
    "WIDTH",
    "Action",
    "Align",
    "Anchor",
    "Bar",
    "Button",
    "Card",
    "Clickable",
    "Column",
    "ControlsStrip",
    "Counter",
    "Dialog",
    "Divider",
    "Drawing",
    "Fit",
    "IconTile",
    "Kept",
    "KeyCap",
    "KeyPress",
    "Label",
    "Look",
    "Painter",
    "Panel",
    "Picker",
    "Picture",
    "Recording",
    "Rect",
    "Row",
    "Screen",
    "ScrollList",
    "Slider",
    "Spacer",
    "Spray",
    "Stack",
    "Stage",
    "Tabs",
    "TextField",
    "ToastSpot",
    "Toggle",
    "Tone",
    "Warmup",
    "Widget",
    "confirm",
    "draw_bar",
    "format_duration",
    "format_number",
    "format_rate",
    "grid",
    "rebind_button",
    "theme",
    "tip",
]
