"""The duel's widgets. None is rebuilt for a letter, so typing costs next to nothing."""

from collections.abc import Callable
from functools import partial

from halls_client.lexicon import actions
from halls_client.lexicon.duel import panels
from halls_client.lexicon.duel.bout import Bout
from halls_client.lexicon.duel.rack import BAG
from halls_client.lexicon.duel.speller import Speller
from halls_client.lexicon.duel.tray import TRAY, DamagePanel, Tray
from halls_client.ui import (
    CENTER,
    TOP,
    TOP_RIGHT,
    WIDTH,
    Align,
    Button,
    Clickable,
    Column,
    Drawing,
    Label,
    Look,
    Picture,
    Row,
    Stack,
    Widget,
    theme,
)
from halls_shared.lexicon.state import Side

EDGE, TOP_Y = 20, 86
SIGN_SPOT = (868, 200)
BUTTONS_Y = 637
WORD_ROWS, WORD_ROWS_UNDER_A_CARD = 7, 3


class _Submit(Button, steady=True):
    """It lights up for a valid word. For any other it says what is wrong, so it is never disabled."""

    def __init__(self, bout: Bout, submit: Callable[[], None]) -> None:
        super().__init__(
            "Submit",
            submit,
            icon="icon/attack",
            size=20,
            hotkey=actions.SUBMIT,
            sound=None,
            autofocus=True,
            width=270,
            height=47,
        )
        self._bout = bout

    def update(self, dt: float) -> None:
        super().update(dt)
        self.look = Look.PRIMARY if self._bout.is_open and self._bout.draft.is_valid else Look.PLAIN

    def pose(self) -> object:
        return super().pose(), self.look


def duel_scene(
    bout: Bout, speller: Speller | None, show_deck: Callable[[], None] | None, card: Widget | None
) -> Widget:
    """An onlooker has no `speller`."""
    keep, threat = bout.props.kept.part, bout.outlook.threat
    hero, foe = (tuple(bout.fighters[side].statuses.items()) for side in (Side.HERO, Side.ENEMY))
    rows = WORD_ROWS_UNDER_A_CARD if card else WORD_ROWS
    words = keep(
        "words", (bout, bout.words, bout.props.hindsight, rows), partial(panels.words_panel, bout, rows)
    )
    foe_shows = (bout, foe, threat, bout.phase, bout.ghost_words)
    return Stack(
        keep("submit", (bout, bout.free_redraws), partial(_main_buttons, bout, speller)) if speller else None,
        Drawing(lambda painter, _: bout.rack.draw(painter, bout.draft.positions if bout.is_open else {})),
        keep("rack", bout, partial(bout.rack.spots, speller.toggle if speller else None)),
        keep("tidying", bout, partial(_side_buttons, speller)) if speller else None,
        keep("bag", bout, partial(_bag, bout, show_deck)),
        Column(card, words, gap=6).at(EDGE, TOP_Y),
        keep("foe", foe_shows, partial(panels.foe_panel, bout)).at(WIDTH - EDGE, TOP_Y, TOP_RIGHT),
        keep("sign", threat, partial(panels.intent_sign, threat)).at(*SIGN_SPOT, CENTER) if threat else None,
        keep("hero", (bout, hero), partial(panels.hero_panel, bout)).at(EDGE, TRAY.y),
        keep("damage", bout, partial(DamagePanel, bout)),
        keep("tray", bout, partial(Tray, bout, speller.take_back if speller else None)),
    )


def _main_buttons(bout: Bout, speller: Speller) -> Widget:
    redraw = Button(
        "Redraw: free" if bout.free_redraws else "Redraw: ends turn",
        speller.ask_to_redraw,
        look=Look.PLAIN if bout.free_redraws else Look.DANGER,
        icon="lexicon/icon/redraw",
        size=16,
        hotkey=actions.REDRAW,
        sound=None,
        width=270,
        height=47,
        key="redraw",
    )
    return Row(_Submit(bout, speller.submit), redraw, gap=16).at(WIDTH / 2, BUTTONS_Y, TOP)


def _side_buttons(speller: Speller) -> Widget:
    button = partial(Button, size=16, sound=None, height=46)
    return Column(
        button("Shuffle", speller.shuffle, icon="lexicon/icon/shuffle", hotkey=actions.SHUFFLE),
        button("Clear", speller.clear, icon="icon/cross", hotkey=actions.CLEAR),
        gap=10,
        width=214,
    ).at(WIDTH - EDGE, 524, TOP_RIGHT)


def _bag(bout: Bout, show_deck: Callable[[], None] | None) -> Widget:
    count = Label(lambda: str(bout.rack.bag), theme.BADGE.sized(26).outlined(3), anchor=CENTER, width=80)
    caption = Label("Tiles in the bag", theme.CAPTION.sized(14), anchor=CENTER)
    sack = Stack(Picture("lexicon/bag", width=106, height=115), count.at(53, 79, CENTER))
    tooltip = "See which tiles are left." if show_deck else None
    bag = Clickable(
        Column(sack, caption, gap=0, align=Align.CENTER), show_deck, sound=None, tooltip=tooltip, key="bag"
    )
    return bag.at(BAG[0], BAG[1] + 8, CENTER)
