"""Challenge modifiers, as changes to the content, so that the rules and every tooltip read one number."""

from functools import lru_cache, reduce

from msgspec.structs import replace

from halls_shared.amounts import PERMILLE, scale
from halls_shared.arena.schema.balance import Balance
from halls_shared.arena.schema.entries import Enemy, EnemyChange, Twist
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.schema.powers import total
from halls_shared.arena.units import ELEMENTS


@lru_cache(maxsize=256)
def twisted(content: Content, modifiers: tuple[str, ...]) -> Content:
    if not modifiers:
        return content
    twists = [content.modifier[name] for name in modifiers]
    changes = [change for twist in twists for change in twist.enemies]
    return replace(
        content,
        balance=reduce(_balance_under, twists, content.balance),
        enemies=tuple(reduce(_enemy_under, changes, enemy) for enemy in content.enemies),
    )


def _balance_under(balance: Balance, twist: Twist) -> Balance:
    mage, waves = balance.mage, balance.waves
    return replace(
        balance,
        mage=replace(
            mage,
            health=max(1, scale(mage.health, twist.health)),
            powers=total([(mage.powers, 1), (twist.powers, 1)]),
        ),
        waves=replace(
            waves,
            enemies=scale(waves.enemies, twist.crowd),
            enemies_per_wave=scale(waves.enemies_per_wave, twist.crowd),
            champion_from=max(1, waves.champion_from - twist.champion_sooner),
        ),
    )


def _enemy_under(enemy: Enemy, change: EnemyChange) -> Enemy:
    if enemy.id not in change.kinds:
        return enemy
    return replace(
        enemy,
        health=max(1, scale(enemy.health, change.health)),
        speed=scale(enemy.speed, change.speed),
        takes={element: scale(enemy.takes.get(element, PERMILLE), change.takes) for element in ELEMENTS},
        wave_weakness=change.wave_weakness or enemy.wave_weakness,
        remains=change.remains or enemy.remains,
        loot=replace(enemy.loot, iron=scale(enemy.loot.iron, change.iron)),
    )
