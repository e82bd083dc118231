"""Readies, one a frame, the drawings and words that a dungeon will want, so that no door is a hitch."""

from collections.abc import Iterator
from string import digits

from halls_client.cosmetics.skins import dressed
from halls_client.dungeons.room import flourishes
from halls_client.dungeons.room.ambience import AMBIENCE
from halls_client.dungeons.room.brush import COARSE, FINE, Camera
from halls_client.dungeons.room.furniture import furnishings
from halls_client.dungeons.room.guidance import CLOCK_STYLE
from halls_client.dungeons.room.lighting import DARKNESS, LAMP_RADIUS
from halls_client.dungeons.room.props import NUMBER_SIZE, WORD_SIZE
from halls_client.dungeons.room.tile_looks import FLAT
from halls_client.ui import Stage, Warmup
from halls_client.ui.effects import floater_style
from halls_shared.dungeons.rules.run import Run

_ALWAYS = ("hero/", "door/", "prop/", "fx/", "held/", "shot/", "item/", "map/lock")
_DOORS = tuple(f"door/{wall}-{leaf}" for wall in ("north", "side") for leaf in ("open", "shut"))
_FITTINGS = (*_DOORS, "prop/torch", "prop/flame", "fx/light", "fx/shadow", "held/sword")
NEAREST_ROOMS = 8
_FIGURES = " ".join(digits + "+-.¼½¾")


def rehearse(stage: Stage, run: Run, bottom: float, skin: str) -> Warmup:
    dungeon, plan, atlas = run.site.dungeon, run.site.dungeon.plan, stage.atlas
    kinds = dict.fromkeys(kind for room in dungeon.rooms for kind, _ in room.foes if kind != plan.body)
    prefixes = (
        f"{plan.theme}/",
        *(f"enemy/{kind}" for kind in kinds),
        *_ALWAYS,
        *(f"boss/{plan.body}", f"aura/{plan.aspect}", f"aspect/{plan.aspect}"),
    )
    atlas.read_ahead(*(f"dungeons/{prefix}" for prefix in prefixes))
    scales = {Camera.framing(room, bottom).scale for room in dungeon.rooms}
    names = [name for prefix in prefixes for name in atlas.names(f"dungeons/{prefix}")]
    if skin:
        atlas.read_ahead("pattern/dungeons/")
        names = [dressed(name, skin) if name.startswith("dungeons/hero/") else name for name in names]
    sprays = (*flourishes.SPRAYS, AMBIENCE[plan.theme].motes)
    drawings = [
        *_of_nearest_rooms(run, bottom),
        *((spray.sprite, spray.size / atlas.size(spray.sprite)[0]) for spray in sprays),
        *((mark.sprite, mark.scale) for mark in flourishes.MARKS),
        ("ui/disc", 2),
        *(("dungeons/fx/slash", scale * COARSE) for scale in scales),
        *((DARKNESS, 2 * LAMP_RADIUS * scale / atlas.size(DARKNESS)[0]) for scale in scales),
        *((name, scale) for name in names for scale in (min(scales), max(scales) * FINE)),
    ]
    texts = [
        (_FIGURES, floater_style(NUMBER_SIZE)),
        (f"{_FIGURES} Blocked", floater_style(WORD_SIZE)),
        (_FIGURES, CLOCK_STYLE),
    ]
    return Warmup(stage.painter, drawings=drawings, texts=texts)


def _of_nearest_rooms(run: Run, bottom: float) -> Iterator[tuple[str, float]]:
    """A quick player is through several doors before the rest have had their turn."""
    here, dungeon = run.room, run.site.dungeon
    rooms = sorted(dungeon.rooms, key=lambda room: abs(room.column - here.column) + abs(room.row - here.row))
    for room in rooms[:NEAREST_ROOMS]:
        scale, tiles = Camera.framing(room, bottom).scale * FINE, set(room.tiles)
        looks = (*FLAT.items(), *furnishings(dungeon.plan.theme, room).items())
        for name in (*_FITTINGS, *(name for tile, name in looks if tile in tiles)):
            yield f"dungeons/{name}", scale
