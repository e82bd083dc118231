"""Lexicon Duel as the rest of the window knows it."""

from halls_client.hall import Emblem, Epilogue, Glance, Hall, Purse
from halls_client.lexicon.plain import LexiconScreen, LexiconView, Library
from halls_client.ui import theme
from halls_shared.lexicon.game import LEXICON

LEXICON_HALL = Hall(
    game=LEXICON,
    door="hub/door/lexicon",
    color=theme.BLUE,
    icon="icon/log",
    home_name="Library",
    home_screen=Library,
    run_screen=LexiconScreen,
    view=LexiconView,
    actions=(),
    lessons=(),
    glance=lambda session: Glance(
        "Fight with words",
        "Defeat the Grammar Lich",
        Purse("ink", session.progress(LEXICON.name).ink, 0, "Runs pay it."),
        "icon/log",
        "icon/person",
    ),
    holding=lambda session, holding: Emblem("Ink", "icon/log"),
    award=lambda session, award: Emblem(award.name, "icon/trophy"),
    epilogue=lambda run: Epilogue("The book closes", run.simulation.outcome.headline, False),
)
