"""What goes home however the run ends: items banked in the Vault, materials, keys and lore."""

from halls_shared.delve import events
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.endgame import Lore
from halls_shared.delve.state import SLOTS, Item
from halls_shared.delve.tallies import Tally


def carried(run: Run) -> list[Item | None]:
    """In the order of `inputs.bank`."""
    return [*run.hero.worn, *run.hero.bag]


def open_vault(run: Run) -> None:
    run.state.vault_slots = run.stat(run.hero, Stat.VAULT_SLOTS)


def why_not_bank(run: Run, place: int) -> str:
    items = carried(run)
    return "" if 0 <= place < len(items) and items[place] else "You carry nothing there."


def bank(run: Run, place: int) -> None:
    hero, item = run.hero, carried(run)[place]
    if item is None:
        return
    if place < len(SLOTS):
        hero.worn[place] = None
        run.refit()
    else:
        del hero.bag[place - len(SLOTS)]
    run.state.banked.append(item)
    run.state.vault_slots -= 1
    run.count(Tally.BANKED)
    run.emit(events.ItemBanked(item))


def unearth(run: Run, materials: int, keys: int) -> None:
    run.state.materials += materials
    run.state.keys += keys
    run.emit(events.Unearthed(materials, keys))


def next_fragment(run: Run) -> Lore | None:
    known = {*run.loadout.lore, *run.state.lore}
    return next(
        (row for row in run.content.lore if row.id not in known and row.from_floor <= run.depth), None
    )


def remember(run: Run) -> None:
    """Its bonus counts from the next run on."""
    if fragment := next_fragment(run):
        run.state.lore.append(fragment.id)
        run.emit(events.Remembered(fragment.id))
