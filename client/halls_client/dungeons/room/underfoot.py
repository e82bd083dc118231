"""The flat tiles that change or move: buttons, steps, spikes and each theme's hazard."""

from collections.abc import Callable

from halls_client.dungeons.room.brush import middle
from halls_client.dungeons.room.props import Props
from halls_client.dungeons.room.tile_looks import FLAT
from halls_client.ui import theme
from halls_shared.dungeons.rules.ground import FUSE_TICKS, REGROW_TICKS, SPIKE_CYCLE, SPIKES_UP, SPIKES_WARN
from halls_shared.dungeons.tiles import STEPS, Tile
from halls_shared.dungeons.units import cell_at

SPENT_CAPS = (150, 140, 150)


def draw_underfoot(props: Props) -> None:
    for cell, tile in enumerate(props.run.scene.tiles):
        if tile in FLAT:
            _DRAWERS.get(tile, _plain)(props, FLAT[tile], cell)


def _plain(props: Props, name: str, cell: int) -> None:
    props.brush.put(name, *middle(cell))


def _step(props: Props, name: str, cell: int) -> None:
    run = props.run
    _plain(props, name, cell)
    if run.is_solved or run.scene.tiles[cell] - Tile.STEP_1 < run.scene.steps:
        props.brush.light(*middle(cell), 50, theme.SUCCESS, 0.4)
        _plain(props, "prop/step-lit", cell)


def _timer(props: Props, name: str, cell: int) -> None:
    _plain(props, name, cell)
    if props.run.scene.timer_ends:
        props.brush.light(*middle(cell), 52, theme.SKY, 0.35 + 0.2 * props.sway(0.4))


def _spikes(props: Props, name: str, cell: int) -> None:
    beat, (x, y) = props.run.state.tick % SPIKE_CYCLE, middle(cell)
    if beat >= SPIKES_UP:
        props.brush.put("prop/spikes-up", x, y, flash=0.35 * (beat < SPIKES_UP + 2))
    elif beat >= SPIKES_WARN:
        props.brush.put("prop/spikes-warn", x + props.sway(0.09), y)
    else:
        props.brush.put(name, x, y)


def _spore_caps(props: Props, name: str, cell: int) -> None:
    props.brush.put(name, *middle(cell), 1 + 0.03 * props.sway(2, cell / 7))


def _burst_caps(props: Props, name: str, cell: int) -> None:
    """They swell until they burst, and then grow back from stumps."""
    back_at = next((tick for tick, where, _ in props.run.scene.changes if where == cell), props.tick)
    age = REGROW_TICKS - (back_at - props.tick)
    if age < FUSE_TICKS:
        props.brush.put(name, *middle(cell), 1 + 0.2 * age / FUSE_TICKS + 0.04 * props.sway(0.1))
    else:
        props.brush.put(FLAT[Tile.SPORES], *middle(cell), 0.3 + 0.6 * age / REGROW_TICKS, tint=SPENT_CAPS)


def _stirred(props: Props, name: str, cell: int) -> None:
    """It comes to life under the hero, and now and then by itself."""
    hero = props.run.hero
    life = 1 if cell == cell_at(hero.x, hero.y) else 1.6 * props.sway(3.2, cell * 0.37) - 0.9
    _plain(props, name, cell)
    if life > 0:
        props.brush.put(f"{name}-active", *middle(cell), opacity=life)


def _vent(props: Props, name: str, cell: int) -> None:
    is_roused = any(cell_at(zone.x, zone.y) == cell for zone in props.run.scene.zones)
    props.brush.light(*middle(cell), 46, theme.FIRE, 0.25 + 0.08 * props.sway(1.1, cell / 5))
    props.brush.put(
        f"{name}-active" if is_roused else name, *middle(cell), 1 + 0.04 * is_roused * props.sway(0.1)
    )


def _current(props: Props, name: str, cell: int) -> None:
    """A bright crest runs along it, the way that it flows."""
    is_west, (x, y) = props.run.scene.tiles[cell] == Tile.WEST_CURRENT, middle(cell)
    props.brush.put(name, x, y, 1.01, flip=is_west)
    crest = props.sway(0.9, x / (256 if is_west else -256))
    props.brush.put(f"{name}-active", x, y, 1.01, flip=is_west, opacity=0.5 + 0.5 * crest)


def _cracking(props: Props, name: str, cell: int) -> None:
    x, y = middle(cell)
    props.brush.put(name, x + 1.5 * props.sway(0.08), y)


def _rift(props: Props, name: str, cell: int) -> None:
    x, y = middle(cell)
    drawn_in = 1 - props.spin(0.6) % 1
    props.brush.put(
        "fx/shock", x, y, 0.4 + 2.1 * drawn_in, tint=theme.PRESTIGE, opacity=0.35 * (1 - drawn_in)
    )
    props.brush.put(name, x, y, 1.05, angle=props.spin(-120))
    props.brush.put(f"{name}-active", x, y, 1.05, angle=props.spin(-120), opacity=0.5 + 0.5 * props.sway(1.6))


_DRAWERS: dict[int, Callable[[Props, str, int], None]] = {
    **dict.fromkeys(STEPS, _step),
    **dict.fromkeys((Tile.QUICKSAND, Tile.SLICK, Tile.GLOOM), _stirred),
    **dict.fromkeys((Tile.EAST_CURRENT, Tile.WEST_CURRENT), _current),
    Tile.TIMER: _timer,
    Tile.SPIKES: _spikes,
    Tile.SPORES: _spore_caps,
    Tile.BURST_SPORES: _burst_caps,
    Tile.VENT: _vent,
    Tile.CRACKING_CLOUD: _cracking,
    Tile.RIFT: _rift,
}
