"""A header, once it has been read and checked."""

from msgspec import Struct
from msgspec.structs import replace

from halls_shared.contract import Header, Refused
from halls_shared.delve.ghosts import flaw_in, read_ghost
from halls_shared.delve.loadout import Loadout, loadout_of, read_loadout
from halls_shared.delve.modes import ABYSS, DAILY_ABYSS, WEEKLY_BOSS
from halls_shared.delve.rules.items import flaw_in_item, slots_for
from halls_shared.delve.rules.sites import Site, site_of
from halls_shared.delve.schema.endgame import Dungeon, Feature
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import SLOTS, Champion, Item
from halls_shared.modes import Mode, Opponent
from halls_shared.modifiers import chosen


class Terms(Struct, frozen=True):
    seed: int
    loadout: Loadout
    """As it counts here: it names its dungeon, and is levelled where that asks for it."""
    modifiers: tuple[str, ...]
    ghost: Champion | None
    is_duel: bool
    pays: bool
    site: Site
    features: frozenset[Feature]
    prestige: int
    """The account's own, even where the loadout is levelled."""
    worn: tuple[Item | None, ...]


def read_terms(header: Header, mode: Mode, content: Content) -> Terms:
    loadout, is_duel = read_loadout(header.loadout, content), mode.opponent is Opponent.CHOSEN
    if loadout.hero and not is_duel:
        raise Refused("Only a duel starts with a stored hero.")
    if loadout.hero and (flaw := flaw_in(loadout.hero, content)):
        raise Refused(f"The loadout's hero has {flaw} that this content does not allow.")
    dungeon = _dungeon(content, mode, loadout)
    site = site_of(dungeon, loadout.record, header.place)
    upgrades = loadout.hero.upgrades if loadout.hero else loadout.upgrades
    counted = replace(loadout, dungeon=dungeon.id, upgrades=upgrades)
    if dungeon.is_levelled:
        counted = _levelled(content, counted, site.depth(1))
    return Terms(
        header.seed,
        counted,
        chosen(content.modifiers, header.modifiers, "The Delve"),
        read_ghost(header.ghost, content),
        is_duel,
        mode.pays,
        site,
        content.features(loadout.perks),
        loadout.prestige,
        _put_on(content, counted.gear),
    )


def _dungeon(content: Content, mode: Mode, loadout: Loadout) -> Dungeon:
    names = content.balance.dungeons
    own = {ABYSS: names.abyss, DAILY_ABYSS: names.abyss, WEEKLY_BOSS: names.weekly}.get(mode)
    if own and loadout.dungeon not in ("", own):
        raise Refused(f"{mode.title} is played in {content.dungeon[own].name}.")
    return content.dungeon[own or loadout.dungeon or names.halls]


def _levelled(content: Content, loadout: Loadout, depth: int) -> Loadout:
    """What is left is the build: perks, supplies, and gear as if it had been found here."""
    return replace(
        loadout,
        upgrades=loadout_of(content.balance.standard_upgrades, content).upgrades,
        prestige=0,
        favours=(),
        xp=0,
        gear=tuple(replace(item, floor=min(item.floor, depth)) for item in loadout.gear),
    )


def _put_on(content: Content, gear: tuple[Item, ...]) -> tuple[Item | None, ...]:
    worn = list[Item | None]([None] * len(SLOTS))
    for item in gear:
        if flaw := flaw_in_item(content, item):
            raise Refused(f"The loadout has an item with {flaw} that this content does not allow.")
        free = [slot for slot in slots_for(content, item) if worn[slot] is None]
        if not free:
            raise Refused(f"The loadout has no free slot for its {content.item[item.base].name}.")
        worn[free[0]] = item
    return tuple(worn)
