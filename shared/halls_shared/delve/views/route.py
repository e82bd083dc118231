"""Where the hero is, what lies ahead, and what each way of leaving would keep."""

from msgspec import Struct

from halls_shared.delve.rules.rivals import rival_here
from halls_shared.delve.rules.rooms import event_in
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.spoils import gold_kept, kept_permille
from halls_shared.delve.rules.world import FIGHTS, Room, biome_at, boss_at, next_boss_floor
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import Ending, Stage, Visit
from halls_shared.delve.views.fighters import Note
from halls_shared.delve.views.names import enemy_names
from halls_shared.delve.views.text import Teller

SCOUTING = (
    "Paths show their kind and how many enemies wait.",
    "Paths name their enemies.",
    "Paths also name events and elite modifiers.",
    "Paths also show what a mystery hides.",
)
"""What each level of scouting reveals."""
_NAMES_ENEMIES, _NAMES_EVENTS, _SEES_MYSTERIES = 1, 2, 3


_UNSCOUTED = {
    FloorKind.EVENT: "Something waits here.",
    FloorKind.SHOP: "Gear and supplies for gold.",
    FloorKind.REST: "A place to heal or train.",
    FloorKind.ELITE: "One mighty foe.",
    FloorKind.MYSTERY: "It could be anything.",
}
_HEADCOUNTS = ("One foe.", "Two foes.", "Three foes.")


class Route(Struct, frozen=True):
    floor: int
    dungeon: str
    """Empty in the Halls."""
    last_floor: int
    """None is no end."""
    biome: str
    """Empty in a dungeon that has a backdrop of its own."""
    backdrop: str
    trail: tuple[Visit, ...]
    """The latest floors entered. Those that a rift skipped are missing."""
    boss_floor: int
    """The boss being fought, or else the next. None if no more lie ahead."""
    boss: str
    boss_every: int
    duel_round: int = 0
    """The round being fought, in a duel. Otherwise 0."""

    @property
    def place(self) -> str:
        return self.dungeon or self.biome


class Glimpse(Struct, frozen=True):
    """One path of a floor that Foresight shows."""

    label: str
    art: str
    text: str


class SceneView(Struct, frozen=True):
    title: str
    art: str
    text: str
    is_rival: bool = False
    """Whether the drawing is another hero's."""


class Stake(Struct, frozen=True):
    ending: Ending
    permille: int
    gold: int


def route(run: Run) -> Route:
    content, state, site, dungeon = run.content, run.state, run.site, run.dungeon
    in_boss_fight = bool(state.enemies) and not run.is_duel and run.room.kind is FloorKind.BOSS
    boss_floor = state.floor if in_boss_fight else next_boss_floor(content, state.floor, site)
    boss_floor = 0 if 0 < dungeon.last_floor < boss_floor else boss_floor
    biome = biome_at(content, run.depth)
    return Route(
        state.floor,
        dungeon.name if site.dungeon else "",
        dungeon.last_floor,
        "" if dungeon.backdrop else biome.name,
        dungeon.backdrop or biome.art,
        tuple(state.trail),
        boss_floor,
        content.enemy[site.boss or boss_at(content, site.depth(boss_floor))].name if boss_floor else "",
        next_boss_floor(content, 0, site),
        state.round if run.is_duel else 0,
    )


def foreseen(run: Run) -> dict[int, list[Glimpse]]:
    """The paths of the floors beyond the next, as far as Foresight reaches."""
    first = run.state.floor + 2
    floors = range(first, first + run.stat(run.hero, Stat.FORESIGHT))
    return {
        floor: [glimpse(run, room) for room in run.rooms(floor)]
        for floor in floors
        if not 0 < run.dungeon.last_floor < floor
    }


def glimpse(run: Run, room: Room) -> Glimpse:
    return Glimpse(room.kind.title(), f"delve/floor/{room.kind}", preview(run, room))


def scouted_elite(run: Run, room: Room) -> Note | None:
    """The modifier of the elite behind a path, if the hero's scouting reveals it."""
    if room.kind is not FloorKind.ELITE or run.stat(run.hero, Stat.SCOUTING) < _NAMES_EVENTS:
        return None
    elite = run.content.elite[room.elite]
    return Note(elite.name, elite.art, " ".join(Teller(run.content).effect(elite.effect)), harmful=True)


def scouting_note(run: Run) -> str:
    level = run.stat(run.hero, Stat.SCOUTING)
    if level + 1 >= len(SCOUTING):
        return f"Scouting {level}: you see all that can be scouted."
    return f"Scouting {level}. With one more: {SCOUTING[level + 1]}"


def scene(run: Run) -> SceneView | None:
    """What stands on the stage for an event, a shop or a find."""
    stage = run.state.stage
    if stage is Stage.EVENT:
        event = run.content.event[run.state.event]
        if event.id == run.balance.rivals.event:
            return SceneView(event.name, run.content.hero_class[rival_here(run).kind].art, event.text, True)
        return SceneView(event.name, event.art, event.text)
    advice = "What you spend here, you cannot bank." if run.pays else "Spending does not lower your score."
    if stage is Stage.SHOP and run.room.event:
        merchant = run.content.event[event_in(run, run.room)]
        return SceneView(merchant.name, merchant.art, advice)
    if stage is Stage.SHOP:
        return SceneView("Shop", "delve/scene/shopkeeper", advice)
    if stage is Stage.VAULT:
        vault = run.content.event[run.balance.floors.vault]
        return SceneView(vault.name, vault.art, vault.text)
    if stage is Stage.LOOT:
        return SceneView("Loot", "delve/scene/chest", "Wear it, stow it or salvage it.")
    return None


def preview(run: Run, room: Room) -> str:
    """As much of what lies behind a path as the hero's scouting reveals."""
    scouting = run.stat(run.hero, Stat.SCOUTING)
    if room.kind in FIGHTS:
        return _fight_preview(run, room, scouting) + (" Carries an item." if room.has_item else "")
    needed = {FloorKind.EVENT: _NAMES_EVENTS, FloorKind.MYSTERY: _SEES_MYSTERIES}.get(room.kind)
    is_plain_to_see = room.event in (run.balance.floors.shrine, run.balance.rivals.event)
    if not is_plain_to_see and (needed is None or scouting < needed):
        return _UNSCOUTED[room.kind]
    event = event_in(run, room)
    return f"{run.content.event[event].name}." if event else f"An ambush: {enemy_names(run.content, room)}."


def _fight_preview(run: Run, room: Room, scouting: int) -> str:
    if scouting >= _NAMES_ENEMIES or room.kind is FloorKind.BOSS:
        return f"{enemy_names(run.content, room, with_modifier=scouting >= _NAMES_EVENTS)}."
    return _UNSCOUTED.get(room.kind) or _HEADCOUNTS[len(room.enemies) - 1]


def stake(run: Run, ending: Ending) -> Stake:
    """What the carried gold would come to if the run ended so now."""
    return Stake(ending, kept_permille(run, ending), gold_kept(run, ending))
