"""Sets up Delve runs at any place, on the bundled content or an edited copy."""

from functools import partial

import msgspec
from msgspec.structs import replace

from halls_shared.contract import Header, Skill
from halls_shared.delve import inputs
from halls_shared.delve.game import DELVE
from halls_shared.delve.ghosts import write_ghost
from halls_shared.delve.loadout import Loadout, loadout_of
from halls_shared.delve.rules.combat import start_fight
from halls_shared.delve.rules.rooms import event_in
from halls_shared.delve.rules.world import Room, rooms_at
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import SLOTS, Champion, Stage
from halls_shared.library import bundled_pack
from halls_shared.simulation import Simulation
from tests.support.editing import edit_content

CONTENT = bundled_pack(DELVE).read(Content)
edited = partial(edit_content, DELVE)
RIVAL = CONTENT.balance.rivals.event
STURDY = {"vitality": 100}


class Delve(Simulation):
    """A run whose class is chosen, standing on any floor."""

    def __init__(
        self,
        hero="knight",
        seed=1,
        floor=0,
        upgrades=None,
        content=CONTENT,
        modifiers=(),
        ghost=None,
        mode="descent",
        place="",
        **brought,
    ):
        """`brought` is any other fields of the loadout, such as `perks=("subclasses",)`."""
        loadout = msgspec.msgpack.encode(replace(loadout_of(upgrades or {}, content), **brought))
        header = Header("delve", mode, 1, "", seed, loadout, modifiers, write_ghost(ghost), place)
        super().__init__(DELVE, header, content)
        self.step(inputs.pick_class([row.id for row in content.classes].index(hero)))
        self.state.floor = floor

    @property
    def run(self):
        return self.rules.bind(self.state)

    @property
    def hero(self):
        return self.state.hero

    def fight(self, *enemies, elite=""):
        self.state.floor = max(self.state.floor, 1)
        start_fight(self.run, Room(FloorKind.COMBAT, enemies, elite))
        return self

    def meet(self, event):
        """Opens an event in the next room that has one, so that an ambush has its enemies."""
        while not (paths := [path for path, room in enumerate(self.run.paths) if room.event]):
            self.state.floor += 1
        self.state.floor, self.state.path, self.state.event = self.state.floor + 1, paths[0], event
        return self

    def meet_rival(self):
        """Enters the next room in which the seed has put the Rival Adventurer."""
        while RIVAL not in (events := [event_in(self.run, room) for room in self.run.paths]):
            self.state.floor += 1
        self.step(inputs.take_path(events.index(RIVAL)))
        return self

    def fight_on(self, skill=Skill.CASUAL):
        """Lets the bot finish the fight, and returns what happened."""
        events = []
        while self.state.stage is Stage.FIGHT:
            events += self.step(self.rules.bot(self.state, skill))
        return events


class Duel(Delve):
    def __init__(self, own, ghost, seed=1, content=CONTENT):
        """The ghost is a hero, or the bytes of a record."""
        loadout = msgspec.msgpack.encode(Loadout(hero=own))
        record = ghost if isinstance(ghost, bytes) else write_ghost(ghost)
        Simulation.__init__(self, DELVE, Header("delve", "duel", 1, "", seed, loadout, ghost=record), content)

    @property
    def rival(self):
        return self.state.enemies[0]


def champion(kind="knight", level=5, floor=5, worn=(), **more):
    """`worn` fills the slots from the first."""
    return Champion(kind, level, floor, (*worn, *[None] * (len(SLOTS) - len(worn))), **more)


def rooms(seed, floor):
    return rooms_at(CONTENT, seed, floor)
