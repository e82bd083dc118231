"""A walk through every screen by real play, on the testbed. It stops at each sight, and names it."""

from tests.support.arena_tour import ArenaTour
from tests.support.delve_tour import DelveTour

WALKS = {"delve": DelveTour, "arena": ArenaTour}


class Tour:
    def __init__(self, testbed, size, *, extreme=False, brief=False, games=tuple(WALKS)):
        """`extreme` takes names and amounts to their limits. `brief` takes the shortest way to each sight."""
        self.testbed, self.window = testbed, None
        self._walks = (WALKS[game](testbed, size, extreme=extreme, brief=brief) for game in games)

    def __iter__(self):
        for walk in self._walks:
            self.window = walk.window
            for leg in walk.legs():
                for sight in leg():
                    self.window.send("on_mouse_leave", 0, 0)
                    self.window.advance()
                    yield sight
            self.window.app.close()
