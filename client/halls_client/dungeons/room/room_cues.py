"""What each change to a room's doors and tiles looks like."""

from functools import singledispatch

from halls_client.dungeons.room.brush import middle
from halls_client.dungeons.room.chamber import Chamber
from halls_client.dungeons.room.doors import SLAM_SECONDS
from halls_client.dungeons.room.flourishes import (
    CHIPS,
    CLOUDS,
    DUST,
    GLITTER,
    PUFF,
    RING,
)
from halls_client.dungeons.room.sounds import SLAM
from halls_client.dungeons.room.tile_looks import GLOWS, SECRETS
from halls_client.ui import theme
from halls_client.ui.showtime import between
from halls_client.ui.theme import Color
from halls_shared.contract import Event
from halls_shared.dungeons import events
from halls_shared.dungeons.tiles import STEPS, Tile
from halls_shared.dungeons.units import TICKS_PER_SECOND

DEBRIS: dict[int, Color] = {
    Tile.POT: (214, 126, 72),
    Tile.BRAMBLE: (90, 150, 70),
    Tile.RUBBLE: (165, 140, 115),
    Tile.PEG: (200, 90, 80),
    Tile.WATER: (200, 240, 255),
    Tile.CRACKING_CLOUD: theme.WHITE,
}
"""The colour of what flies from a tile that is destroyed."""
PUZZLE_PIECES = (*STEPS, Tile.TIMER, Tile.ROCK)


@singledispatch
def cue(event: Event, chamber: Chamber) -> None:
    """The other events are the fight's."""


@cue.register
def _doors_shut(event: events.DoorsShut, chamber: Chamber) -> None:
    props = chamber.props
    delay = max(0, props.run.scene.opens_at - props.run.state.tick) / TICKS_PER_SECOND

    def land() -> None:
        props.shake(5)
        props.stage.audio.play(SLAM)
        for way in chamber.doors.known:
            props.burst(CLOUDS, between(middle(way.cell), middle(way.apron), 0.5), 4, theme.IRON)

    chamber.doors.slam(delay)
    props.tweens.after(delay + SLAM_SECONDS, land)


@cue.register
def _door_opened(event: events.DoorOpened, chamber: Chamber) -> None:
    chamber.doors.open(event.cell, event.was)
    if event.was in SECRETS:
        chamber.props.burst(CHIPS, middle(event.cell), 18)
        chamber.props.burst(CLOUDS, middle(event.cell), 8, theme.IRON)
        chamber.props.shake(4)
    else:
        chamber.props.burst(GLITTER, middle(event.cell), 4 if event.was == Tile.SHUTTER else 14)


@cue.register
def _barred(event: events.Barred, chamber: Chamber) -> None:
    chamber.doors.rattle(event.cell)
    chamber.furniture.jolt(event.cell)


@cue.register
def _solved(event: events.RoomSolved, chamber: Chamber) -> None:
    props = chamber.props
    if (cell := props.run.scene.tiles.find(Tile.CHEST)) >= 0:
        chamber.furniture.jolt(cell)
        props.mark(RING, middle(cell), 1.6, theme.PRESTIGE)
        props.burst(CHIPS, middle(cell), 12)
        props.burst(GLITTER, middle(cell), 16)


@cue.register
def _puzzle_reset(event: events.PuzzleReset, chamber: Chamber) -> None:
    for cell, tile in enumerate(chamber.props.run.scene.tiles):
        if tile in PUZZLE_PIECES:
            chamber.props.mark(RING, middle(cell), 0.7, theme.RED)


@cue.register
def _step_trodden(event: events.StepTrodden, chamber: Chamber) -> None:
    chamber.props.mark(RING, middle(event.cell), 0.9, theme.SUCCESS)


@cue.register
def _tile_changed(event: events.TileChanged, chamber: Chamber) -> None:
    props, at = chamber.props, middle(event.cell)
    chamber.furniture.jolt(event.cell)
    if event.was in DEBRIS:
        props.mark(PUFF, at, 0.8, DEBRIS[event.was])
        props.burst(CHIPS, at, 12, DEBRIS[event.was])
    elif event.now in (Tile.PRESSED_SWITCH, Tile.PRESSED_TIMER):
        props.mark(RING, at, 0.9, theme.SUCCESS)
    elif event.now in (*GLOWS, Tile.SHUT_EYE, Tile.PEDESTAL):
        props.burst(GLITTER, at, 8, GLOWS.get(event.now))


@cue.register
def _rock_pushed(event: events.RockPushed, chamber: Chamber) -> None:
    chamber.furniture.slide(event.cell, event.to)
    x, y = between(middle(event.cell), middle(event.to), 0.4)
    chamber.props.burst(DUST._replace(speed=80), (x, y + 20), 6)
    if chamber.props.run.scene.tiles[event.to] == Tile.SET_ROCK:
        chamber.props.mark(RING, middle(event.to), 1, theme.MANA)


@cue.register
def _chest_opened(event: events.ChestOpened, chamber: Chamber) -> None:
    chamber.furniture.jolt(event.cell)
    chamber.loot.open_chest(event)
