"""What an account might aim for next."""

from collections.abc import Iterator

from halls_shared.delve.account.document import Records
from halls_shared.delve.rules.world import boss_at, next_boss_floor
from halls_shared.delve.schema.entries import Enemy
from halls_shared.delve.schema.pack import Content


def bosses(content: Content) -> Iterator[tuple[int, Enemy]]:
    """Each biome's boss, with the floor on which it is first met."""
    floor = 0
    for _ in content.biomes:
        floor = next_boss_floor(content, floor)
        yield floor, content.enemy[boss_at(content, floor)]


def next_goal(content: Content, records: Records) -> str:
    for floor, boss in bosses(content):
        if boss.id not in records.bosses:
            return f"Slay {boss.name} on floor {floor}"
    return f"Reach floor {next_boss_floor(content, records.deepest_floor)}"
