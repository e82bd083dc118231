"""One visit to one room: all its parts, in the order that they are painted."""

from itertools import chain
from operator import itemgetter

from halls_client.dungeons.room import bosses, lighting, zones
from halls_client.dungeons.room.brush import Camera, floor_of
from halls_client.dungeons.room.doors import Doors
from halls_client.dungeons.room.finale import Finale
from halls_client.dungeons.room.floor import BASINS_ONLY, paint_basins, paint_floor
from halls_client.dungeons.room.foes import Foes
from halls_client.dungeons.room.furniture import Furniture
from halls_client.dungeons.room.ghost import Ghost
from halls_client.dungeons.room.hero import Hero
from halls_client.dungeons.room.loot import Loot
from halls_client.dungeons.room.masonry import paint_masonry
from halls_client.dungeons.room.props import Props
from halls_client.dungeons.room.shots import Shots
from halls_client.dungeons.room.underfoot import draw_underfoot
from halls_client.ui import Painter, Recording, Screen
from halls_shared.community.cosmetics import Look
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.state import Ending

MOTES_PER_SECOND = 7


class Chamber:
    def __init__(self, screen: Screen, run: Run, bottom: float, look: Look) -> None:
        self.props = props = Props(screen, run, Camera.framing(run.room, bottom), look)
        self.doors, self.furniture, self.foes = Doors(props), Furniture(props), Foes(props)
        self.hero, self.ghost = Hero(props), Ghost(props)
        self.shots, self.loot = Shots(props, self.hero), Loot(props, self.hero)
        self.finale = Finale(props, self.loot)
        self._masonry, self._floor, self._basins = Recording(), Recording(), Recording()

    @property
    def _is_won(self) -> bool:
        return self.props.run.state.ending is Ending.CLEARED

    def follow(self, run: Run) -> None:
        self.props.run = run
        for part in (self.hero, self.foes, self.shots, self.loot):
            part.follow()

    def update(self, dt: float) -> None:
        props = self.props
        props.update(dt)
        props.effects.drift(
            props.ambience.motes, props.camera.rect(floor_of(props.run.room)), MOTES_PER_SECOND, dt
        )

    def draw_masonry(self, painter: Painter) -> None:
        props = self.props
        painter.recall(
            self._masonry, paint_masonry, props.camera, props.theme, props.run.room, self.doors.known
        )

    def draw_lit(self, painter: Painter, *, has_hero: bool) -> None:
        """All that the dark can hide."""
        props, camera, room = self.props, self.props.camera, self.props.run.room
        self.draw_masonry(painter)
        painter.recall(self._floor, paint_floor, camera, props.theme, room)
        painter.recall(
            self._basins, paint_basins, camera, room, bytes(props.run.scene.tiles).translate(BASINS_ONLY)
        )
        draw_underfoot(props)
        self.doors.draw()
        lighting.draw_torchlight(props)
        lighting.draw_torches(props)
        self.foes.draw_auras()
        self._draw_warnings(painter)
        self.ghost.draw()
        standing = chain(
            self.furniture.standing(),
            self.loot.standing(),
            () if self._is_won else self.foes.standing(),
            [(self.hero.position[1], self.hero.draw)] if has_hero else (),
        )
        for _, draw in sorted(standing, key=itemgetter(0)):
            draw()
        if has_hero and bosses.hides_hero(props.run):
            with painter.layer(opacity=0.55):
                self.hero.draw()
        if not room.is_dark:
            lighting.draw_shafts(props)

    def draw_through_dark(self, painter: Painter, depth: float) -> None:
        """Flames and threats, once more."""
        with painter.layer(opacity=depth):
            self.props.brush.light(*self.hero.chest, 210, lighting.TORCHLIGHT, 0.13)
            lighting.draw_torchlight(self.props)
            lighting.draw_torches(self.props)
            self.foes.draw_threats()
        with painter.layer(opacity=0.6 * depth):
            self._draw_warnings(painter)

    def draw_bright(self, painter: Painter) -> None:
        """All that shines by itself."""
        self.foes.draw_dying()
        if not self._is_won:
            self.shots.draw()
            self.shots.draw_bolts()
        self.finale.draw()
        self.props.marks.draw(painter)
        self.loot.draw_trophy()
        self.ghost.draw_plate()
        self.props.effects.draw(painter)

    def _draw_warnings(self, painter: Painter) -> None:
        props = self.props
        if not self._is_won and (props.run.scene.zones or props.run.scene.foes):
            with painter.layer(clip=props.camera.rect(floor_of(props.run.room))):
                zones.draw_warnings(props)
                self.foes.draw_footings()
            zones.draw_bombs(props)
