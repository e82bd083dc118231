"""A walk through every screen by real play, on the testbed. It stops at each sight, and names it."""

from tests.support.arena_tour import ArenaTour
from tests.support.contests_tour import ContestsTour
from tests.support.delve_tour import DelveTour
from tests.support.depths_tour import DepthsTour
from tests.support.dungeon_run_tour import DungeonRunTour
from tests.support.dungeons_tour import DungeonsTour
from tests.support.hosting_tour import HostingTour
from tests.support.lexicon_tour import LexiconContestsTour, LexiconTour
from tests.support.looks_tour import LooksTour
from tests.support.market_tour import MarketTour
from tests.support.meta_tour import MetaTour
from tests.support.race_tour import RaceTour
from tests.support.social_tour import SocialTour
from tests.support.town_tour import TownTour
from tests.support.watch_tour import WatchTour

WALKS = {
    "delve": DelveTour,
    "town": TownTour,
    "depths": DepthsTour,
    "meta": MetaTour,
    "arena": ArenaTour,
    "lexicon": LexiconTour,
    "lexicon-contests": LexiconContestsTour,
    "dungeon-run": DungeonRunTour,
    "dungeons": DungeonsTour,  # It leaves the server with shrunken dungeons.
    "contests": ContestsTour,
    "races": RaceTour,
    "social": SocialTour,
    "watch": WatchTour,
    "looks": LooksTour,
    "hosting": HostingTour,
    "market": MarketTour,
}


class Tour:
    def __init__(self, testbed, size, *, extreme=False, walks=tuple(WALKS)):
        """`extreme` takes names and amounts to their limits."""
        self.testbed, self.window = testbed, None
        self._walks = (WALKS[name](testbed, size, extreme=extreme, brief=False) for name in walks)

    def __iter__(self):
        for walk in self._walks:
            self.window = walk.window
            for leg in walk.legs():
                for sight in leg():
                    self.window.send("on_mouse_leave", 0, 0)
                    self.window.advance()
                    yield sight
            self.window.app.close()


def go_to(testbed, game, sight):
    """The window at one of the walk's `SHORTCUTS`, reached by the shortest way."""
    walk = WALKS[game](testbed, (1280, 720), extreme=False, brief=True)
    leg = next(leg for leg, sights in walk.SHORTCUTS.items() if sight in sights)
    assert sight in walk.shortcut(leg), f"the way did not pass {sight}"
    return walk.window
