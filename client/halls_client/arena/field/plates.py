"""What floats over an enemy: its health, its ailments and, for a boss, its name and weakness."""

from halls_client.arena.field.figures import Figure
from halls_client.arena.field.props import Props
from halls_client.ui import Painter, Rect, theme
from halls_shared.arena.rules.foes import is_winding_up

NAME_STYLE = theme.BADGE.colored(theme.PARCHMENT)
WARNING_STYLE = theme.BADGE.sized(16).colored(theme.DANGER)
WEAKNESS_SCALE = 0.4
BOSS_BAR, COMMON_BAR, SMALL_BAR = (116, 12), (54, 9), (38, 8)
HEADROOM = 26
"""A boss at its gate has its head under the top bar, and its plate is kept this far below that."""


def draw_plate(painter: Painter, props: Props, figure: Figure) -> None:
    foe, build, (x, y), now = figure.foe, figure.build, figure.place, props.state.tick
    if build.is_missile:
        return
    width, height = BOSS_BAR if figure.is_boss else COMMON_BAR if build.stride else SMALL_BAR
    top = max(y - build.height / 2 - height - 8, props.floor.y + (HEADROOM if figure.is_boss else 4))
    bar = Rect(x - width / 2, top, width, height)
    middle = top + height / 2
    if build.stride or foe.health < foe.max_health:
        _draw_health(painter, bar, foe.health / foe.max_health, figure.lately_health / foe.max_health)
    if figure.weakness and (figure.is_boss or foe.id == props.state.lock):
        painter.sprite("ui/disc", bar.x - 14, middle, scale=0.45, tint=theme.INK, opacity=0.85)
        painter.sprite(f"arena/element/{figure.weakness}", bar.x - 14, middle, scale=WEAKNESS_SCALE)
    at = bar.right + 11
    if foe.hexed_until > now:
        painter.sprite("arena/fx/hex-mark", at, middle, zoom=0.8 + 0.08 * props.sway(0.7))
        at += 22
    if foe.slowed_until > now:
        painter.sprite("arena/fx/snowflake", at, middle, zoom=0.75)
    if foe.acts_at and is_winding_up(props.arena, foe):
        abilities = figure.enemy.abilities
        props.label(painter, f"{abilities[foe.acts % len(abilities)].name}!", x, top - 12, WARNING_STYLE)
    elif figure.is_boss:
        props.label(painter, figure.enemy.name, x, top - 11, NAME_STYLE)


def _draw_health(painter: Painter, bar: Rect, share: float, lately: float) -> None:
    """Not `draw_bar`, whose slices are worked out anew at each place that a bar moves to."""
    x, y, width, height = bar.x + 1.5, bar.y + 1.5, bar.width - 3, bar.height - 3
    painter.stretch("ui/bar-fill", bar, tint=theme.INK)
    if lately > share + 0.01:
        painter.stretch("ui/bar-fill", Rect(x, y, width * lately, height), tint=theme.PARCHMENT)
    painter.stretch("ui/bar-fill", Rect(x, y, max(2, width * share), height), tint=theme.RED)
