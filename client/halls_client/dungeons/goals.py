"""What an account has won in the Hundred Dungeons, and what it might aim for next."""

from halls_client.hall import Trophy
from halls_shared.dungeons.generator.plans import NUMBERS, numbered_plan
from halls_shared.dungeons.progress import TROPHIES, TROPHY_NAMES, Progress
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.units import DUNGEON_COUNT

_ART = {
    "first-boss": "dungeons/map/boss",
    "ten-dungeons": "dungeons/item/boss-key",
    "fifty-dungeons": "dungeons/item/compass",
    "hundred-dungeons": "icon/crown",
}
TROPHY_CASE = {
    name: Trophy(TROPHY_NAMES[name], _ART[name], f"Clear dungeon {number}")
    for name, number in TROPHIES.items()
}


def next_goal(content: Content, progress: Progress) -> str:
    if progress.cleared < DUNGEON_COUNT:
        plan = numbered_plan(content, progress.next_number)
        if plan.new_weapon:
            return f"Find the {content.weapon[plan.new_weapon].name} in dungeon {plan.number}"
        return f"Clear {plan.name}"
    for number in NUMBERS:
        if number not in progress.records or not progress.records[number].has_piece:
            return f"Find the heart piece of dungeon {number}"
    return "Top the board of a time trial"
