"""A whole dungeon from a seed and a plan."""

from halls_shared.dungeons.generator.maze import build_maze
from halls_shared.dungeons.generator.rooms import Builder
from halls_shared.dungeons.layout import Dungeon, Plan
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.schema.world import NO_TWIST, Twist
from halls_shared.dungeons.tiles import Tile
from halls_shared.rng import stream


def generate(content: Content, seed: int, plan: Plan, twist: Twist = NO_TWIST) -> Dungeon:
    numbers = content.balance.tiers[plan.tier - 1 if plan.number else 0]
    owned = [content.weapon[name] for name in (*plan.weapons, plan.new_weapon) if name]
    secret_door = Tile.CRACK if any(weapon.tiles[Tile.CRACK] for weapon in owned) else Tile.HOLLOW
    maze = build_maze(seed, plan, numbers, content.balance.loops, secret_door)
    rooms = (
        Builder(content, maze, node, stream(seed, "room", node.index)).build(twist) for node in maze.nodes
    )
    return Dungeon(seed, plan, tuple(rooms), tuple(maze.doors), numbers.spine, tuple(maze.errands))
