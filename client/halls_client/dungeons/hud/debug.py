"""The debug overlay: the grid, what collides, what each enemy is doing, and where the run is."""

from halls_client.dungeons.hud import look, minimap
from halls_client.dungeons.room.view import RoomView
from halls_client.ui import LEFT, Painter, Rect, theme
from halls_client.ui.theme import Color
from halls_shared.codes import seed_code
from halls_shared.dungeons.rules.missiles import SHOT_RADIUS
from halls_shared.dungeons.rules.run import HERO_RADIUS, Run
from halls_shared.dungeons.rules.walking import HALF
from halls_shared.dungeons.tiles import SOLID
from halls_shared.dungeons.units import ROW, TILE, cell_at, centre

STYLE = look.TAG.colored(theme.WHITE).outlined()
FACTS = Rect(minimap.FRAME.x, minimap.FRAME.bottom + 6, minimap.FRAME.width, 124)


def draw_debug(painter: Painter, run: Run, view: RoomView) -> None:
    def around(x: int, y: int, reach: int) -> Rect:
        (left, top), (right, bottom) = (
            view.to_canvas(x - reach, y - reach),
            view.to_canvas(x + reach, y + reach),
        )
        return Rect(left, top, right - left, bottom - top)

    room, scene, hero = run.room, run.scene, run.hero
    for cell in (row * ROW + column for row in range(room.height + 2) for column in range(room.width + 2)):
        box = around(*centre(cell), TILE // 2)
        painter.fill(box._replace(width=1), theme.WHITE, 0.3)
        painter.fill(box._replace(height=1), theme.WHITE, 0.3)
        if SOLID[scene.tiles[cell]]:
            painter.fill(box, theme.RED, 0.18)
    _outline(painter, around(hero.x, hero.y, HALF), theme.MANA)
    painter.stretch("dungeons/fx/warning", around(hero.x, hero.y, HERO_RADIUS), tint=theme.MANA)
    for x, y in [(shot.x, shot.y) for shot in scene.shots] + [(bolt.x, bolt.y) for bolt in scene.bolts]:
        _outline(painter, around(x, y, SHOT_RADIUS), theme.WARNING)
    for foe in scene.foes:
        breed = run.site.breeds[foe.kind]
        box, behaviour = around(foe.x, foe.y, breed.radius), breed.creature.phases[foe.phase].behaviour
        painter.stretch("dungeons/fx/warning", box, tint=theme.GOLD)
        painter.text(f"{behaviour}: {foe.stance.name.lower()}", box.center[0], box.bottom + 8, STYLE)
        painter.text(f"{foe.kind} {foe.health}/{breed.health}", box.center[0], box.bottom + 22, STYLE)
    _draw_facts(painter, run)


def _outline(painter: Painter, box: Rect, color: Color) -> None:
    for x, y in ((box.x, box.y), (box.right - 1, box.bottom - 1)):
        painter.fill(Rect(x, box.y, 1, box.height), color)
        painter.fill(Rect(box.x, y, box.width, 1), color)


def _draw_facts(painter: Painter, run: Run) -> None:
    dungeon, room, hero = run.site.dungeon, run.room, run.hero
    lines = (
        f"Seed {seed_code(dungeon.seed)}",
        f"Room {room.index} (0 to {len(dungeon.rooms) - 1}), {room.width} by {room.height}",
        f"Trial: {room.trial}",
        f"Prize: {room.prize or 'none'}",
        f"Hero at {hero.x}, {hero.y}, cell {cell_at(hero.x, hero.y)}",
        f"Tick {run.state.tick}",
    )
    painter.panel("ui/tooltip", FACTS)
    for index, line in enumerate(lines):
        place = Rect(FACTS.x + 10, FACTS.y + 8 + 18 * index, FACTS.width - 20, 18)
        painter.text_in(line, place, look.TAG.colored(theme.TEXT), LEFT)
