"""A practice run of the Hundred Dungeons, drawn by the room's view alone, with no server and no top bar."""

from unittest.mock import patch

from halls_client.dungeons.room.floor import cells_inside
from halls_client.dungeons.room.view import RoomView
from halls_client.ui import CENTER, Label, Screen, Stack, theme
from halls_shared.contract import Header, Skill
from halls_shared.dungeons.game import DUNGEONS, PRACTICE
from halls_shared.dungeons.generator.plans import seed_of
from halls_shared.dungeons.inputs import WAIT, Order, Verb, tick
from halls_shared.dungeons.loadout import standard_loadout
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import TICKS_PER_SECOND
from halls_shared.simulation import Simulation
from tests.support.dungeons import CONTENT


class BareRoom(Screen):
    def __init__(self, driver, number=1):
        super().__init__(driver.stage)
        self.driver, self.fraction, self.sighting, self.caption = driver, 1.0, None, None
        header = Header(DUNGEONS.name, PRACTICE.name, 1, "", seed_of(number), standard_loadout(CONTENT))
        self.simulation = Simulation(DUNGEONS, header, CONTENT)
        self.view = RoomView(self, lambda: self.run)
        driver.stage.reset(self)
        driver.advance(0.3)

    @property
    def run(self):
        return self.simulation.rules.bind(self.simulation.state)

    def build(self):
        return Stack(self.caption and Label(self.caption[0], theme.BADGE).at(*self.caption[1:], CENTER))

    def update(self, dt):
        self.view.update(dt)

    def draw_behind(self, painter):
        self.view.draw(painter, self.fraction, self.sighting)

    def clear(self):
        """Leaves a bare floor."""
        for cell in cells_inside(self.run.room):
            self.run.scene.tiles[cell] = Tile.FLOOR

    def painted(self):
        """Each drawing in a frame, in order, as its short name, its place and how it is drawn."""
        painter, found = self.stage.painter, []

        def sprite(name, x, y, **look):
            assert name in painter.atlas, f"There is no drawing named {name}."
            batch = painter.batches[-1]
            found.append((name.removeprefix("dungeons/"), (x + batch.dx, y + batch.dy), look))

        with (
            patch.object(painter, "sprite", sprite),
            patch.object(painter, "stretch", lambda name, rect, **look: sprite(name, *rect.center, **look)),
            patch.object(painter, "recall", lambda recording, draw, *shown: draw(painter, *shown)),
        ):
            self.stage.paint(self.driver.window.viewport)
        return found

    def drawings(self):
        return [name for name, _, _ in self.painted()]

    def drawn(self, prefix):
        """The first drawing whose name starts so."""
        return next(one for one in self.painted() if one[0].startswith(prefix))

    def picture(self, words, x, y):
        self.caption = (words, x, y)
        self.refresh()
        return self.driver.screenshot()

    def play(self, move=WAIT, ticks=1):
        """Returns the events."""
        happened = []
        for _ in range(ticks):
            happened += (events := self.simulation.step(move))
            self.view.show(events)
            self.stage.update(1 / TICKS_PER_SECOND)
        return happened

    def play_bot(self):
        return self.play(self.simulation.rules.bot(self.simulation.state, Skill.EXPERT))

    def order(self, verb, subject=0):
        return self.play(tick(order=Order(verb, subject)))

    def teleport(self, room):
        """It waits for the fade to end."""
        self.order(Verb.TELEPORT, room)
        self.driver.advance(0.5)
