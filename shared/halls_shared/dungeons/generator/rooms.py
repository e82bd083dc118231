"""One room of the maze: its trial, its size, its furniture, its chest and its enemies."""

from halls_shared.dungeons.generator import interiors, puzzles
from halls_shared.dungeons.generator.draft import Draft
from halls_shared.dungeons.generator.maze import Maze, Node
from halls_shared.dungeons.grid import as_set, cells_of, grown, members
from halls_shared.dungeons.layout import ENTRANCE, Exit, Prize, Room, Trial, door_cell
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.schema.weapons import Weapon
from halls_shared.dungeons.schema.world import Twist
from halls_shared.dungeons.tiles import UNDONE, Tile, table
from halls_shared.dungeons.units import ROW, stride
from halls_shared.rng import Stream

WIDEST, TALLEST = 12, 9
"""A taller room would have to be drawn too small."""
SMALLEST, SMALLEST_FIGHT = 5, 7
TILES_PER_FOE = 12
TRIALS = (
    (Trial.AMBUSH, 4),
    (Trial.WEAPON, 4),
    (Trial.ROCKS, 3),
    (Trial.LEVERS, 2),
    (Trial.STEPS, 1),
    (Trial.TIMERS, 1),
)
QUIET_CHANCE = 120
GUARD_CHANCE = 600
_FAR_REACHING = table([Tile.VENT, Tile.RIFT])


class Builder:
    def __init__(self, content: Content, maze: Maze, node: Node, luck: Stream) -> None:
        self.content = content
        self.maze = maze
        self.plan = maze.plan
        self.numbers = content.balance.tiers[self.plan.tier - 1]
        self.theme = content.theme[self.plan.theme]
        self.node = node
        self.luck = luck
        self.prize = self._choose_prize()
        self.trial = self._choose_trial()
        self.weapons = self._choose_weapons() if self.trial is Trial.WEAPON else []
        is_quiet = node.is_closed_off or node.index == ENTRANCE or luck.chance(QUIET_CHANCE)
        self.has_foes = self.trial is Trial.AMBUSH or (
            self.trial in (Trial.NONE, Trial.WEAPON) and not is_quiet
        )

    def _choose_prize(self) -> Prize | None:
        """Every dead end holds something."""
        node = self.node
        if node.prize or len(node.doors) > 1 or node.index < self.maze.numbers.spine:
            return node.prize
        ammo = [Prize(ammo) for name in self.plan.weapons if (ammo := self.content.weapon[name].ammo)]
        return self.luck.pick([Prize.COINS, Prize.COINS, Prize.COINS, Prize.POTION, *ammo])

    def _choose_trial(self) -> Trial:
        node = self.node
        if node.index == self.maze.numbers.spine - 1:
            return Trial.BOSS
        if node.tests_new_weapon:
            return Trial.WEAPON
        if self.prize in (Prize.WEAPON, Prize.BOSS_KEY):
            return Trial.AMBUSH
        is_guarded = self.prize and not node.is_closed_off and self.luck.chance(GUARD_CHANCE)
        return (
            self.luck.weighted(TRIALS)
            if node.is_gate or node.index in self.maze.errands or is_guarded
            else Trial.NONE
        )

    def _choose_weapons(self) -> list[Weapon]:
        if self.node.tests_new_weapon and self.plan.new_weapon:
            return [self.content.weapon[self.plan.new_weapon]]
        both = [self.content.weapon[name] for name in self.luck.shuffled(self.plan.weapons)[:2]]
        return both if self.luck.below(self.plan.tier) and puzzles.width_for(both) <= WIDEST else both[:1]

    def _choose_size(self) -> tuple[int, int]:
        luck = self.luck
        if self.trial is Trial.BOSS:
            return WIDEST, TALLEST
        if self.node.index == ENTRANCE:
            return WIDEST - 1, SMALLEST_FIGHT
        if self.trial is Trial.NONE and not self.has_foes:
            return luck.between(SMALLEST, 9), luck.between(SMALLEST, SMALLEST_FIGHT)
        least = 9 if self.trial is not Trial.NONE else SMALLEST_FIGHT
        width = max(luck.between(least, WIDEST), luck.between(least, WIDEST), puzzles.width_for(self.weapons))
        return width, luck.between(SMALLEST_FIGHT, TALLEST)

    def build(self, twist: Twist) -> Room:
        node, (width, height) = self.node, self._choose_size()
        exits = []
        for door in node.doors:
            beyond = sum(door.rooms) - node.index
            side = self.maze.nodes[beyond].spot - node.spot
            exits.append(Exit(door, side, door_cell(width, height, side), beyond))
        draft = Draft(width, height, [way.side for way in exits], self.luck)
        self._furnish(draft)
        for way in exits:
            draft.put([way.cell], way.door.tile)
        needed = [tile for tile in (*UNDONE, Tile.CRACK, Tile.RUBBLE) if tile in draft.tiles]
        is_plain = self.trial in (Trial.NONE, Trial.AMBUSH) and self.has_foes
        return Room(
            node.index,
            node.spot % ROW - 1,
            node.spot // ROW - 1,
            width,
            height,
            bytes(draft.tiles),
            tuple(exits),
            self.trial,
            self.prize,
            is_dark=is_plain and self.luck.chance(self.theme.darkness),
            is_secret=node.is_secret,
            needs=tuple(weapon.id for weapon in self.weapons),
            pushes=draft.pushes,
            timer_ticks=draft.timer_ticks * (2 if twist.is_slick else 1),
            supply=self.luck.pick(list(members(draft.walkable() & ~as_set(draft.aprons)))),
            ammo=tuple(
                weapon.ammo
                for weapon in self.content.weapons
                if weapon.ammo and any(weapon.tiles[tile] for tile in needed)
            ),
            hazards=tuple(members(cells_of(bytes(draft.tiles), _FAR_REACHING))),
            foes=self._place_foes(draft, twist.extra_foes),
        )

    def _furnish(self, draft: Draft) -> None:
        is_puzzle = self.trial not in (Trial.NONE, Trial.AMBUSH, Trial.BOSS)
        if self.prize:
            middle = (draft.height + 1) // 2 * ROW + (draft.width + 1) // 2
            chest = ROW + self.luck.pick((1, draft.width)) if is_puzzle else middle
            draft.put([chest], Tile.CHEST)
            draft.keep_round(chest)
        match self.trial:
            case Trial.ROCKS:
                self._lay_rocks(draft)
            case Trial.LEVERS:
                puzzles.lay_levers(draft, self.numbers)
            case Trial.STEPS:
                puzzles.lay_steps(draft, self.numbers)
            case Trial.TIMERS:
                puzzles.lay_timers(draft, stride(self.content.balance.hero.speed))
            case Trial.WEAPON:
                puzzles.lay_weapon_puzzles(draft, self.weapons)
            case Trial.BOSS:
                draft.try_put(draft.mirrored([ROW + 1]), Tile.POT)
            case _ if self.node.index == ENTRANCE:
                draft.try_put(draft.mirrored([2 * ROW + 3]), Tile.PILLAR)
                interiors.set_pots(draft)
            case _:
                interiors.furnish(draft, self.theme)

    def _lay_rocks(self, draft: Draft) -> None:
        bare = bytes(draft.tiles)
        while not draft.pushes:
            draft.tiles[:] = bare
            puzzles.lay_rocks(draft, self.numbers)

    def _place_foes(self, draft: Draft, extra: int) -> tuple[tuple[str, int], ...]:
        """None starts within two steps of a door."""
        if self.trial is Trial.BOSS:
            return ((self.plan.body, (draft.height + 1) // 2 * ROW + (draft.width + 1) // 2),)
        if not self.has_foes:
            return ()
        kinds = [name for name in self.theme.enemies if self.content.creature[name].tier <= self.plan.tier]
        wanted = self.luck.between(*self.numbers.foes) + {Trial.AMBUSH: 1, Trial.WEAPON: -1}.get(
            self.trial, 0
        )
        cells = list(members(draft.walkable() & ~grown(grown(as_set(draft.aprons)))))
        count = min(wanted + extra, draft.width * draft.height // TILES_PER_FOE, len(cells))
        return tuple((self.luck.pick(kinds), cells.pop(self.luck.below(len(cells)))) for _ in range(count))
