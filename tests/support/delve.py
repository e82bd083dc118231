"""Sets up Delve runs at any place, on the bundled content or an edited copy."""

import json

import msgspec

from halls_shared.contract import Header, Skill
from halls_shared.delve import inputs
from halls_shared.delve.game import DELVE
from halls_shared.delve.loadout import write_loadout
from halls_shared.delve.rules.combat import start_fight
from halls_shared.delve.rules.world import Room, rooms_at
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Stage
from halls_shared.library import bundled_pack
from halls_shared.packs import Pack
from halls_shared.simulation import Simulation

CONTENT = bundled_pack(DELVE).read(Content)
STURDY = {"vitality": 100}


def edited(changes):
    """The content with values replaced by path, such as `{"enemies.ghoul.health": 1}`. None deletes."""
    document = json.loads(bundled_pack(DELVE).data)
    for path, value in changes.items():
        *parents, last = path.split(".")
        node = document
        for key in parents:
            node = node[key] if isinstance(node, dict) else _row(node, key)
        if value is None:
            del node[last]
        else:
            node[last] = value
    return Pack(msgspec.json.encode(document)).read(Content)


def _row(rows, key):
    return rows[int(key)] if key.isdigit() else next(row for row in rows if row["id"] == key)


class Delve(Simulation):
    """A run whose class is chosen, standing on any floor."""

    def __init__(self, hero="knight", seed=1, floor=0, upgrades=None, content=CONTENT):
        loadout = write_loadout(upgrades or {}, content)
        super().__init__(DELVE, Header("delve", "descent", 1, "", seed, loadout), content)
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

    def fight_on(self, skill=Skill.CASUAL):
        """Lets the bot finish the fight, and returns what happened."""
        events = []
        while self.state.stage is Stage.FIGHT:
            events += self.step(self.rules.bot(self.state, skill))
        return events


def rooms(seed, floor):
    return rooms_at(CONTENT, seed, floor)


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]
