"""Lexicon Duel as the rest of the window knows it. Its screens are imported when first shown."""

from halls_client.cosmetics.skins import dressed
from halls_client.hall import Emblem, FreshStart, Glance, Hall, Lesson, Purse, late
from halls_client.lexicon import actions
from halls_client.lexicon.epilogue import epilogue
from halls_client.lexicon.goals import next_goal, trophies
from halls_client.lexicon.places import HERO, PORTRAIT
from halls_client.net.session import Session
from halls_client.ui import theme
from halls_shared.contract import Award, Command
from halls_shared.lexicon.game import LEXICON
from halls_shared.lexicon.progress import CONFIRMATION, INK
from halls_shared.lexicon.state import Ending
from halls_shared.wording import counted

INK_NOTE = "Each duel that you win in a run pays ink, and it buys new sets of tiles."
LESSONS = (
    Lesson(
        "lexicon/icon/quill",
        "Spell a word to attack",
        "Type it or click its tiles. Backspace, or a second click, takes a tile back.",
        (actions.SUBMIT,),
    ),
    Lesson(
        "lexicon/icon/dictionary",
        "Long words and rare letters hit hardest",
        "You see the damage before you submit, and a word that is not valid costs nothing.",
    ),
    Lesson(
        "lexicon/intent/heavy",
        "Enemies show their next move",
        "They make it after your word, unless that finishes them. Point at anything to learn more.",
    ),
    Lesson(
        "lexicon/tile/wild",
        "Two tiles have no letter",
        "The Wildcard becomes any letter that you lack. Type 2 for the 2x tile, which doubles a word.",
    ),
    Lesson(
        "lexicon/icon/redraw",
        "Stuck? Shuffle or redraw",
        "Unused tiles stay. One redraw a duel is free, and later ones cost the turn.",
        (actions.SHUFFLE, actions.REDRAW),
    ),
)


def _glance(session: Session) -> Glance:
    content, progress = session.content(LEXICON.name), session.progress(LEXICON.name)
    best = f"Best: {counted(progress.most_duels, 'duel')}" if progress.most_duels else "Fight with words"
    return Glance(
        counted(progress.wins, "win") if progress.wins else best,
        next_goal(content, progress),
        Purse(INK, progress.ink, 0, INK_NOTE),
        dressed(HERO, session.persona.look.skin),
        dressed(PORTRAIT, session.persona.look.skin),
    )


def _award(session: Session, award: Award) -> Emblem:
    if award.kind == "word":
        return Emblem(award.name, "lexicon/icon/quill", "New best word", "None of yours has hit harder.")
    if award.kind == "ascension":
        note = "Your next run is set to it. The Library can set it back."
        return Emblem(f"Ascension {award.name}", "lexicon/icon/ascension", "Opened", note)
    return trophies(session.content(LEXICON.name))[award.name].emblem


LEXICON_HALL = Hall(
    game=LEXICON,
    door="hub/door/lexicon",
    color=theme.BLUE,
    icon="lexicon/icon/quill",
    home_name="Library",
    home_screen=late("halls_client.lexicon.library.screen:Library"),
    run_screen=late("halls_client.lexicon.run_screen:LexiconScreen"),
    view=late("halls_client.lexicon.watch:LexiconView"),
    actions=actions.ACTIONS,
    lessons=LESSONS,
    glance=_glance,
    holding=lambda session, holding: Emblem("Ink", "lexicon/icon/ink"),
    award=_award,
    trophies=lambda session: trophies(session.content(LEXICON.name)),
    epilogue=epilogue,
    figure_scale=0.86,
    endings={Ending.DIED: "Lost for words", Ending.WON: "Had the last word"},
    fresh_start=FreshStart(
        Command("start-afresh", CONFIRMATION),
        "This erases your wins, ascension levels, best words, trophies, ink and tile sets.",
        "Your scores, replays and rating stay, and so do the other games.",
    ),
)
