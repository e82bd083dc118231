"""What each way of ending a run does with all that the hero carries and has found."""

from collections.abc import Iterator

from msgspec import Struct

from halls_shared.amounts import PERMILLE
from halls_shared.delve.rules import ascension, reckoning
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.spoils import gold_kept, kept_permille
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import Ending
from halls_shared.delve.views.names import item_name, listed
from halls_shared.wording import counted, percent

_STASH, _POINTS = "delve/emblem/stash", "delve/emblem/points"


class Fate(Struct, frozen=True):
    art: str
    text: str
    is_loss: bool = False


def fates(run: Run, ending: Ending | None) -> list[Fate]:
    """They read as well after the ending as before it. No ending at all is a run abandoned."""
    if not run.pays or not run.hero.kind:
        return []
    if ending is Ending.ASCENDED:
        return list(_ascension(run))
    return [_gold(run, ending), *_gear(run, ending), _haul(run), *_points(run)]


def haul(run: Run) -> str:
    """What goes home however the run ends, if there is any."""
    state = run.state
    finds = (
        (state.materials, "material"),
        (state.keys, "Dungeon Key"),
        (len(state.lore), "Memory Fragment"),
        (reckoning.tokens_won(run), "Abyss Token"),
    )
    return listed([counted(count, noun) for count, noun in finds if count])


def _gold(run: Run, ending: Ending | None) -> Fate:
    share = kept_permille(run, ending)
    text = f"Gold banked: {gold_kept(run, ending):,} of the {run.state.gold:,} carried ({percent(share)})."
    return Fate("icon/gold", text, share < PERMILLE)


def _gear(run: Run, ending: Ending | None) -> Iterator[Fate]:
    (kept, lost), banked = reckoning.gear_fate(run, ending), run.state.banked
    if run.dungeon.is_abyssal:
        prize = f"Of the finds, only the best goes home: {item_name(run.content, kept[0])}. " if kept else ""
        yield Fate(_STASH, f"{prize}The gear that you brought is safe in your stash.")
        return
    if lost:
        saved = min(len(lost), run.stat(run.hero, Stat.SALVAGER))
        salvage = f" The Salvager saves {counted(saved, 'blueprint')}." if saved else ""
        yield Fate("icon/skull", f"Gear lost: {counted(len(lost), 'item')}.{salvage}", is_loss=True)
    if kept:
        source = "From the Vault to" if len(kept) == len(banked) else "Gear to"
        comes_home = bool(run.loadout.supplies) and len(kept) > len(banked)
        supplies = ", and the supplies left of those that you packed" * comes_home
        yield Fate(_STASH, f"{source} your stash: {counted(len(kept), 'item')}{supplies}.")


def _haul(run: Run) -> Fate:
    if found := haul(run):
        return Fate("delve/emblem/materials", f"Yours however it ends: {found}.")
    finds = "tokens" if run.dungeon.tokens_per_floor else "materials, keys or lore"
    return Fate("delve/emblem/materials", f"No {finds} found. Those go home however a run ends.")


def _points(run: Run) -> Iterator[Fate]:
    if (points := ascension.points(run)) > run.loadout.points:
        yield Fate(_POINTS, f"This depth is worth {counted(points, 'Prestige Point')} when you next ascend.")


def _ascension(run: Run) -> Iterator[Fate]:
    figures, points = run.balance.prestige, counted(ascension.points(run), "Prestige Point")
    yield Fate(_POINTS, f"Gained: {points}, and prestige {run.terms.prestige + 1:,}.")
    yield Fate(
        "icon/upgrade",
        f"In every later run: {percent(figures.hero_growth - PERMILLE, signed=True)} Health and Attack, "
        f"{percent(figures.gold, signed=True)} gold, and enemies {percent(figures.enemies)} stronger.",
    )
    yield Fate(
        "icon/warning",
        "Reset: all gold, gear, upgrades, materials, blueprints, supplies, floor unlocks and the town.",
        is_loss=True,
    )
    yield Fate("icon/check", "Kept: perks, keys, tokens, Soul Fragments, Legacies, lore and achievements.")
