"""How far one run is ahead of another."""

from halls_client.screens.races.rivalry import Lead
from halls_shared.contract import Mark
from halls_shared.delve.marks import read_mark
from halls_shared.delve.schema.pack import Content
from halls_shared.wording import counted


def lead(own: Mark, other: Mark, content: Content) -> Lead:
    """As the score has it: by floors, and on one floor by the gold earned."""
    here, there = read_mark(own, content), read_mark(other, content)
    if floors := here.floor - there.floor:
        return Lead(floors, counted(abs(floors), "floor"))
    gold = here.gold_earned - there.gold_earned
    return Lead(gold, f"{abs(gold):,} gold")
