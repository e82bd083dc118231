"""How far one run is ahead of another."""

from halls_client.screens.races.rivalry import Lead
from halls_shared.amounts import PERMILLE
from halls_shared.contract import Mark
from halls_shared.lexicon.marks import Whereabouts, read_mark
from halls_shared.lexicon.schema import Content
from halls_shared.wording import counted


def lead(own: Mark, other: Mark, content: Content) -> Lead:
    """As the score has it: by duels won, the words spent on them, and the next enemy's health taken."""
    here, there = read_mark(own, content), read_mark(other, content)
    if duels := here.duels_won - there.duels_won:
        return Lead(duels, counted(abs(duels), "duel"))
    if saved := there.words - here.words:
        return Lead(saved, counted(abs(saved), "word"))
    taken = _percent_taken(here) - _percent_taken(there)
    return Lead(taken, f"{abs(taken)}% of a duel")


def _percent_taken(where: Whereabouts) -> int:
    return (PERMILLE - where.enemy_permille) // 10 if where.enemy else 0
