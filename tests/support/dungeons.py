"""The Hundred Dungeons under test: a room drawn as text, or a real dungeon, played tick by tick."""

import dataclasses

from msgspec.structs import replace

from halls_shared.contract import Skill
from halls_shared.dungeons.bot.policy import bot_move
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.dungeons.generator.plans import numbered_plan, seed_of
from halls_shared.dungeons.inputs import NO_ORDER, SWORD, TOOL, Order, Way, tick
from halls_shared.dungeons.layout import Dungeon, Room, Trial
from halls_shared.dungeons.loadout import Kit
from halls_shared.dungeons.rules import rooms, spawning
from halls_shared.dungeons.rules.run import Run, Terms
from halls_shared.dungeons.rules.tick import play
from halls_shared.dungeons.schema.world import Supply
from halls_shared.dungeons.site import joined, site_at, site_of
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import CELLS, ROW, cell_at, centre
from halls_shared.library import bundled_pack
from tests.support.games import LIBRARY

CONTENT = LIBRARY.content(DUNGEONS, bundled_pack(DUNGEONS).hash)
FOREVER = 10**6
OPEN_FLOOR = "\n".join(["." * 12] * 4 + ["..H........."] + ["." * 12] * 4)


def cell(column, row):
    return row * ROW + column


class Table:
    """Steps the real rules, and keeps every event with its tick."""

    def __init__(self, site, terms):
        self.site, self.terms, self.log = site, terms, []
        self.state = rooms.opening_state(CONTENT, site, terms)

    run = property(lambda self: Run(CONTENT, self.site, self.terms, self.state))
    hero = property(lambda self: self.state.hero)
    scene = property(lambda self: self.state.scene)
    hero_cell = property(lambda self: cell_at(self.hero.x, self.hero.y))

    def step(self, move):
        run = self.run
        play(run, move)
        self.site = run.site
        self.log += [(self.state.tick, event) for event in run.events]

    def hold(self, ticks=1, way=Way.NONE, buttons=0, order=NO_ORDER):
        for _ in range(ticks):
            self.step(tick(way, buttons, order))
        return self

    def order(self, verb, subject=0):
        return self.hold(order=Order(verb, subject))

    def until(self, is_done, way=Way.NONE, limit=900):
        for _ in range(limit):
            if is_done():
                return self
            self.hold(way=way)
        raise AssertionError("it never happened")

    def let_bot_play(self, is_done, limit=6000):
        for _ in range(limit):
            if is_done():
                return self
            self.step(bot_move(self.run, Skill.EXPERT))
        raise AssertionError("the bot did not get there")

    def use(self, weapon="sword", then=0):
        """Where the hero stands and faces, as soon as it is ready."""
        hero, is_sword = self.hero, weapon == "sword"
        hero.tool = hero.tool if is_sword else weapon
        ready = max(hero.sword_at if is_sword else hero.tool_at, hero.busy_until, hero.shoved_until)
        return self.hold(ready - self.state.tick).hold(buttons=SWORD if is_sword else TOOL).hold(then)

    def put_hero(self, column, row):
        self.hero.x, self.hero.y = centre(cell(column, row))
        return self

    def add(self, kind, column, row, *, asleep=False, health=None):
        foe = spawning.spawn(self.run, kind, *centre(cell(column, row)))
        foe.wakes, foe.health = FOREVER if asleep else foe.wakes, health or foe.health
        return foe

    def told(self, kind):
        return [event for _, event in self.log if isinstance(event, kind)]

    def ticks_of(self, kind):
        return [when for when, event in self.log if isinstance(event, kind)]

    def tile(self, column, row):
        return Tile(self.scene.tiles[cell(column, row)])


def drawn(drawing=OPEN_FLOOR, *, boss=None, aspect="vampiric", modifiers=(), hearts=50, **room):
    """The inside of one room, at difficulty 1. `H` is the hero, who faces east and has every weapon."""
    lines, tiles = drawing.split(), bytearray([Tile.WALL]) * CELLS
    for row, line in enumerate(lines, 1):
        tiles[cell(1, row) : cell(1 + len(line), row)] = line.encode()
    start = tiles.index(b"H")
    tiles[start] = Tile.FLOOR
    if boss:
        room |= {"trial": Trial.BOSS, "foes": ((boss, cell(8, 5)),)}
    hazards = tuple(index for index, tile in enumerate(tiles) if tile in (Tile.VENT, Tile.RIFT))
    only = Room(0, 0, 0, len(lines[0]), len(lines), bytes(tiles), (), hazards=hazards, **room)
    plan = dataclasses.replace(numbered_plan(CONTENT, 1), body=boss or "treant", aspect=aspect or "vampiric")
    site = site_at(
        CONTENT,
        Dungeon(1, plan, (only,), (), 1, (0,)),
        joined([row for row in CONTENT.modifiers if row.id in modifiers]),
    )
    if aspect is None:
        plain = site.breeds[boss]
        nothing = replace(plain.aspect, trait=None)
        site.breeds[boss] = dataclasses.replace(
            plain, aspect=nothing, traits=frozenset(plain.creature.traits)
        )
    supplies = dict.fromkeys(Supply, 9)
    table = Table(site, Terms(Kit(99, 0, supplies, supplies), allows_hints=True))
    table.hero.health = table.hero.max_health = 4 * hearts
    table.hero.x, table.hero.y = centre(start)
    table.hero.facing, table.scene.entry = Way.EAST, start
    table.log.clear()
    return table


def practice(number, mode="practice"):
    """One of the hundred on its standard kit."""
    header = replace(LIBRARY.challenge_header(DUNGEONS, seed_of(number)), mode=mode)
    return Table(site_of(CONTENT, seed_of(number)), LIBRARY.simulation(header).rules.terms)


def find(is_wanted, numbers=range(1, 101)):
    """A practice run in the first dungeon that has such a room, and that room."""
    for number in numbers:
        for room in site_of(CONTENT, seed_of(number)).dungeon.rooms:
            if is_wanted(room):
                return practice(number), room
    raise AssertionError("no dungeon has such a room")


def early_vault():
    """The first dungeon whose vault can be unlocked before its spine: its number, and those two locks."""
    for number in range(1, 31):
        doors = site_of(CONTENT, seed_of(number)).dungeon.doors
        spine_lock, vault_lock = (door for door in doors if door.tile is Tile.LOCK)
        if vault_lock.rooms[0] <= spine_lock.rooms[0]:
            return number, spine_lock, vault_lock
    raise AssertionError("no dungeon has such a vault")
