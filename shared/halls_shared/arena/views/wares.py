"""The cards of the Forge and of the masteries."""

from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from halls_shared.arena.rules.forge import next_price, why_locked, why_ruled_out
from halls_shared.arena.rules.run import Run
from halls_shared.arena.schema.entries import Price, Upgrade
from halls_shared.arena.views.text import Note, describe, tell

CONVERT = "convert"


class Standing(StrEnum):
    ON_SALE = "on sale"
    LOCKED = "locked"
    OWNED = "owned"
    """At its highest level."""
    RULED_OUT = "ruled out"


class Ware(NamedTuple):
    id: str
    name: str
    art: str
    standing: Standing
    price: Price
    effects: tuple[str, ...]
    """Of one level, with the most telling first."""
    note: Note
    reason: str = ""
    """Why it is not on sale."""
    level: int = 0
    max_level: int = 1


class Shelf(NamedTuple):
    """One or two wares that belong together."""

    tier: int
    wares: tuple[Ware, ...]
    is_choice: bool = False
    """Whether each rules out the other."""


def ware(run: Run, upgrade: Upgrade) -> Ware:
    level = run.state.levels.get(upgrade.id, 0)
    ruled_out, locked = why_ruled_out(run, upgrade), why_locked(run, upgrade)
    if ruled_out:
        standing = Standing.OWNED if level >= upgrade.max_level else Standing.RULED_OUT
    else:
        standing = Standing.LOCKED if locked else Standing.ON_SALE
    return Ware(
        upgrade.id,
        upgrade.name,
        upgrade.art,
        standing,
        next_price(run, upgrade),
        _effects(run, upgrade),
        _note(run, upgrade, level),
        ruled_out or locked,
        level,
        upgrade.max_level,
    )


def masteries(run: Run) -> list[Ware]:
    return [ware(run, upgrade) for upgrade in run.content.upgrades if upgrade.element]


def shelves(run: Run) -> list[Shelf]:
    """By tier. An upgrade that is bought gives its place to the one that follows from it."""
    found: list[Shelf] = []
    heads = [row for row in run.content.upgrades if not row.element and row.after is None]
    for tier in sorted({row.tier for row in heads}):
        rows = [row for row in heads if row.tier == tier]
        singles = [ware(run, _latest(run, row)) for row in rows if row.excludes is None]
        singles += [_conversion(run)] if run.terms.pays and not found else []
        found += [Shelf(tier, tuple(singles[start : start + 2])) for start in range(0, len(singles), 2)]
        pairs = {frozenset((row.id, row.excludes)): None for row in rows if row.excludes}
        for pair in pairs:
            rivals = tuple(ware(run, _latest(run, row)) for row in rows if row.id in pair)
            found.append(Shelf(tier, rivals, is_choice=True))
    return found


def _latest(run: Run, upgrade: Upgrade) -> Upgrade:
    heirs = [row for row in run.content.upgrades if row.after == upgrade.id]
    return _latest(run, heirs[0]) if heirs and upgrade.id in run.state.levels else upgrade


def _conversion(run: Run) -> Ware:
    iron = run.balance.drops.iron_per_essence
    note = ("Distil Essence", f"Turns {iron:,} iron into 1 essence, which you keep when the run ends.")
    return Ware(
        CONVERT, note[0], "arena/upgrade/convert", Standing.ON_SALE, Price(iron), ("+1 essence",), note
    )


def _effects(run: Run, upgrade: Upgrade) -> tuple[str, ...]:
    phrases = describe(run.content, upgrade.powers)
    chief = describe(run.content, replace(upgrade.powers, focus=0, blast_radius=0, haste=0))
    opened = sum(row.upgrade == upgrade.id for row in run.content.combinations)
    secret = ["opens a secret combination"] if opened else []
    return (*secret, *sorted(phrases, key=lambda phrase: phrase not in chief))


def _note(run: Run, upgrade: Upgrade, level: int) -> Note:
    content = run.content
    lines = [f"{upgrade.name} (tier {upgrade.tier})"]
    if upgrade.max_level > 1:
        lines += [f"Level {level} of {upgrade.max_level}."]
        lines += [f"Now: {tell(content, upgrade.powers, level)}"] if level else []
        lines += [f"Next: {tell(content, upgrade.powers, level + 1)}"] if level < upgrade.max_level else []
    else:
        lines += [tell(content, upgrade.powers)]
    lines += [f"Opens a combination: {row.hint}" for row in content.combinations if row.upgrade == upgrade.id]
    lines += [f"Leads to {row.name}." for row in content.upgrades if row.after == upgrade.id]
    if upgrade.excludes:
        lines += [f"Rules out {content.upgrade[upgrade.excludes].name} for this run."]
    return tuple(filter(None, lines))
