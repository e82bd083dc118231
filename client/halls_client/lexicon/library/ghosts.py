"""The Library's page of ghost duels: their rules, and the way to one."""

from functools import partial

from halls_client.cosmetics.skins import dressed
from halls_client.hall import Lesson
from halls_client.lexicon.epilogue import rival_name
from halls_client.lexicon.places import PORTRAIT
from halls_client.screens.base import AppScreen
from halls_client.screens.entry import open_run
from halls_client.screens.lessons import lesson_row
from halls_client.screens.ways import show_duels
from halls_client.ui import CENTER, Align, Button, Column, Label, Picture, Row, Spacer, Widget, theme
from halls_shared.lexicon.game import GHOST_DUEL, LEXICON
from halls_shared.lexicon.schema import Content


def ghosts_page(screen: AppScreen, content: Content) -> Widget:
    button = partial(Button, icon="icon/swords", size=20, width=320, key="duel")
    if run := open_run(screen.session, LEXICON.name, GHOST_DUEL.name):
        words, onward = (
            f"You are duelling {rival_name(run)}.",
            button("Continue the duel", partial(screen.app.play, run)),
        )
    else:
        words = "Ghost duels are not rated, and pay nothing."
        onward = button("Choose a rival", partial(show_duels, screen.app, LEXICON.name))
    own = dressed(PORTRAIT, screen.session.persona.look.skin)
    faces = Picture(own, 160), Picture("icon/swords", 80), Picture("lexicon/portrait/ghost", 160)
    return Column(
        Row(*faces, gap=20, justify=Align.CENTER),
        *map(lesson_row, _rules(content)),
        Spacer(),
        Label(words, color=theme.IRON, anchor=CENTER),
        Row(onward, justify=Align.CENTER),
        grow=1,
    )


def _rules(content: Content) -> tuple[Lesson, ...]:
    plan = content.balance.ghost
    return (
        Lesson(
            "icon/ghost",
            "A run leaves a ghost",
            f"It keeps the run's first {plan.words} words. Others meet yours, and you meet theirs.",
        ),
        Lesson(
            "lexicon/icon/deck",
            "The same tiles for both",
            f"You draw what your rival drew, in the same order. Each side has {plan.health} health.",
        ),
        Lesson(
            "lexicon/intent/word",
            "Word against word",
            "Their word is shown after yours, and both land. If both fall, the one struck harder loses.",
        ),
    )
