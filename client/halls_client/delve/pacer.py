"""A rival on the same seed: a pale hero who keeps to the back of the stage, and a marker on the route."""

from halls_client.cosmetics.effects import play_death
from halls_client.cosmetics.skins import DRAWN_FOR_HEIGHT, dressed
from halls_client.cosmetics.titles import title_of
from halls_client.delve.theatre.ghostly import draw_ghost
from halls_client.delve.theatre.props import Props
from halls_client.delve.track import FLOOR_STYLE, TRACK_STEP, stop_place, track_floors
from halls_client.screens.races.cards import short_name
from halls_client.screens.races.rivalry import Sighting
from halls_client.ui import Painter, Recording, Rect, draw_bar, theme
from halls_shared.amounts import PERMILLE, clamp
from halls_shared.delve.marks import read_mark
from halls_shared.delve.views.route import Route

BEHIND, LEFTMOST_X = 190, 100
FEET_Y, SCALE = 408, 0.58
TAG_Y, TAG_WIDTH = 214, 106
NAME_STYLE = theme.BADGE.sized(13).colored(theme.GHOST)


class Pacer:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._tag, self._marker = Recording(), Recording()
        self._seen: Sighting | None = None

    def draw_hero(self, painter: Painter, sighting: Sighting) -> None:
        props, there = self._props, read_mark(sighting.mark, self._props.content)
        if there.hero_class is None:
            return
        x, opacity = round(max(LEFTMOST_X, props.hero.x - BEHIND)), 0.35 if sighting.has_ended else 0.7
        if sighting.fell_since(self._seen):
            play_death(props.effects, sighting.look.death, x, FEET_Y, DRAWN_FOR_HEIGHT * SCALE)
        self._seen, art = sighting, dressed(there.hero_class.art, sighting.look.skin)
        draw_ghost(painter, props.stage, art, x, FEET_Y, flip=False, scale=SCALE, opacity=opacity)
        painter.recall(self._tag, _paint_tag, x, sighting)

    def draw_marker(self, painter: Painter, route: Route, sighting: Sighting) -> None:
        floors = track_floors(route)
        floor = read_mark(sighting.goal, self._props.content).floor
        nearest = clamp(floor, floors[0], floors[-1])
        x, y = stop_place(route, nearest)
        beyond = (floor > nearest) - (floor < nearest)
        painter.recall(
            self._marker, _paint_marker, x, y, floor, beyond, floor in (route.floor, route.boss_floor)
        )


def _paint_tag(painter: Painter, x: float, sighting: Sighting) -> None:
    name, title = (
        short_name(sighting.name, sighting.is_bot, NAME_STYLE, TAG_WIDTH),
        title_of(sighting.look.title),
    )
    painter.text(name, x, TAG_Y - 34 * bool(title), NAME_STYLE)
    painter.text(title, x, TAG_Y - 19, NAME_STYLE.colored(theme.PARCHMENT))
    health = sighting.mark.health_permille / PERMILLE
    draw_bar(painter, Rect(x - 36, TAG_Y + 10, 72, 9), health, theme.GHOST)


def _paint_marker(painter: Painter, x: float, y: float, floor: int, beyond: int, is_shared: bool) -> None:
    """On its stop, at the shoulder of the hero or the boss, or off the end of the track with its number."""
    radius = 12 if beyond or is_shared else 18
    if beyond:
        x += beyond * TRACK_STEP * 0.62
        painter.text(str(floor), x, y + 31, FLOOR_STYLE.colored(theme.GHOST))
    elif is_shared:
        x, y = x + 22, y - 12
    rect = Rect(x - radius, y - radius, 2 * radius, 2 * radius)
    painter.glow(x, y, 2 * radius, theme.GHOST, 0.5)
    painter.picture("ui/disc", rect, tint=theme.PANEL)
    painter.picture("ui/ring", rect, tint=theme.GHOST)
    painter.picture("icon/ghost", rect.inset(radius * 0.3, radius * 0.3))
