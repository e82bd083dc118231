"""Pillars, water, pits, spikes, hazards and pots, laid out with a builder's symmetry."""

from collections.abc import Callable

from halls_shared.dungeons.generator.draft import Draft
from halls_shared.dungeons.schema.world import Hazard, Motif, Theme
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import ROW

_POINT_HAZARDS = {Hazard.SPORES: Tile.SPORES, Hazard.VENT: Tile.VENT, Hazard.RIFT: Tile.RIFT}
_PATCH_HAZARDS = {
    Hazard.QUICKSAND: Tile.QUICKSAND,
    Hazard.SLICK: Tile.SLICK,
    Hazard.CLOUD: Tile.CLOUD,
    Hazard.GLOOM: Tile.GLOOM,
}


def furnish(draft: Draft, theme: Theme) -> None:
    motifs = draft.luck.shuffled(theme.motifs)[: 1 + (draft.width * draft.height >= 63)]
    for motif in dict.fromkeys(motifs):
        _MOTIFS[motif](draft, theme)
    set_pots(draft)


def set_pots(draft: Draft) -> None:
    corners = draft.luck.shuffled(draft.mirrored([ROW + 1]))[: draft.luck.between(1, 3)]
    for corner in corners:
        beside = corner + (1 if corner % ROW == 1 else -1)
        draft.try_put([corner, beside][: draft.luck.between(1, 2)], Tile.POT)


def _spot(draft: Draft) -> int:
    """In the top left quarter, off the walls."""
    luck = draft.luck
    return luck.between(2, max(2, draft.height // 2 - 1)) * ROW + luck.between(
        2, max(2, draft.width // 2 - 1)
    )


def _patch(draft: Draft) -> list[int]:
    """A block in the middle, two at the sides, or one in a corner."""
    width, height, luck = draft.width, draft.height, draft.luck
    top = luck.between(3, max(3, height // 2))
    shapes = (
        draft.mirrored(
            draft.box(max(3, width // 2 - luck.between(0, 1)), top, (width + 1) // 2, (height + 1) // 2)
        ),
        draft.mirrored(draft.box(2, top, 2 + (width >= 10), (height + 1) // 2)),
        draft.mirrored(draft.box(1, 1, max(2, width // 3), 2))[luck.below(4) :: 4],
    )
    return luck.pick(shapes)


def _pillars(draft: Draft, theme: Theme) -> None:
    spot = _spot(draft)
    row = [spot, spot + 2] if spot % ROW + 2 < draft.width // 2 and draft.luck.below(2) else [spot]
    draft.try_put(draft.mirrored(row), Tile.PILLAR)


def _pool(draft: Draft, theme: Theme) -> None:
    draft.try_put(_patch(draft), Tile.WATER)


def _chasm(draft: Draft, theme: Theme) -> None:
    if draft.width >= 9 and draft.luck.below(2):
        column = draft.luck.pick((3, draft.width - 2))
        bridge = range((draft.height + 1) // 2 - 1, (draft.height + 1) // 2 + 2)
        cleft = [cell for cell in draft.box(column, 1, column, draft.height) if cell // ROW not in bridge]
        draft.try_put(cleft, Tile.PIT)
    else:
        draft.try_put(_patch(draft), Tile.PIT)


def _spikes(draft: Draft, theme: Theme) -> None:
    spot = _spot(draft)
    draft.try_put(draft.mirrored([spot, spot + draft.luck.pick((1, ROW))]), Tile.SPIKES)


def lay_hazard(draft: Draft, theme: Theme) -> None:
    if theme.hazard in _POINT_HAZARDS:
        points = draft.mirrored([_spot(draft)])
        draft.try_put(points[::3] if theme.hazard is Hazard.RIFT else points, _POINT_HAZARDS[theme.hazard])
    elif theme.hazard in _PATCH_HAZARDS:
        for _ in range(2):
            draft.try_put(_patch(draft), _PATCH_HAZARDS[theme.hazard])
    else:
        row = _spot(draft) // ROW
        for line, tile in ((row, Tile.EAST_CURRENT), (draft.height + 1 - row, Tile.WEST_CURRENT)):
            draft.try_put(draft.box(2, line, draft.width - 1, line), tile)


_MOTIFS: dict[Motif, Callable[[Draft, Theme], None]] = {
    Motif.PILLARS: _pillars,
    Motif.POOL: _pool,
    Motif.CHASM: _chasm,
    Motif.SPIKES: _spikes,
    Motif.HAZARD: lay_hazard,
}
