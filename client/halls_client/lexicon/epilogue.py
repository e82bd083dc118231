"""How the result screen tells of a run's end."""

from halls_client.hall import Epilogue, Remark
from halls_client.lexicon.places import FALLEN, HERO, UNNAMED, bound, chapter_of
from halls_client.net.live_run import LiveRun
from halls_protocol.records import opponent_name
from halls_shared.lexicon.game import LEXICON
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.state import Ending
from halls_shared.wording import counted

BEST_WORDS = 3
_ENDINGS = {
    Ending.WON: ("The last word", "You silenced {enemy}, in {words} all told."),
    Ending.DIED: ("Lost for words", "You fell to {enemy}, in {place}."),
    None: ("The book closes", "The run got as far as {place}."),
}
_GHOST_ENDINGS = {
    Ending.WON: ("Victory", "{rival} fell to your {words}."),
    Ending.DIED: ("Defeat", "{rival} had the last word."),
    None: ("You yield", "{rival} keeps the desk."),
}


def rival_name(live: LiveRun) -> str:
    return opponent_name(LEXICON.mode(live.simulation.header.mode), live.rival) or UNNAMED


def epilogue(live: LiveRun) -> Epilogue:
    run = bound(live.simulation)
    state, chapter = run.state, chapter_of(run)
    title, words = (_GHOST_ENDINGS if run.terms.ghost else _ENDINGS)[state.ending]
    enemy = run.content.enemy[state.duel.enemy].name if state.duel and state.duel.enemy else ""
    text = words.format(
        enemy=_the(enemy),
        place=_the(chapter.name),
        rival=rival_name(live),
        words=counted(len(state.words), "word"),
    )
    figure = FALLEN if state.ending is Ending.DIED else HERO
    return Epilogue(
        title,
        text,
        state.ending is Ending.WON,
        figure,
        chapter.backdrop,
        remarks=_best_words(run),
        has_fallen=figure == FALLEN,
    )


def _the(name: str) -> str:
    return f"the {name.removeprefix('The ')}"


def _best_words(run: Run) -> tuple[Remark, ...]:
    best = sorted(run.state.words, key=lambda entry: -entry.damage)[:BEST_WORDS]
    return tuple(
        Remark(f"icon/medal-{place}", f"{entry.word} dealt {entry.damage:,} damage.")
        for place, entry in enumerate(best, start=1)
    )
