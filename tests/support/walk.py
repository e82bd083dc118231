"""What each game's part of the tour is made of."""

from typing import ClassVar

from halls_shared.contract import Skill
from tests.support.testbed import ADDRESS, PASSWORD

BOTS = ("Lantern", "Cobweb", "Tallow", "Flint", "Ember", "Gravel", "Moss", "Rook", "Cinder", "Slate", "Wick")
EXTREME_NAMES = ("W" * 19 + "V", "深" * 20, "ש" * 20, *BOTS)
FRAME_SECONDS = 0.08
"""A slow machine's, since most of a walk is waiting."""


class Walk:
    """Each of its `legs` is a generator that stops at each sight, and names it."""

    driver = None
    SHORTCUTS: ClassVar[dict[str, tuple[str, ...]]]
    """For each leg that a brief walk can start at, the sights on it that differ in what they answer to."""

    def __init__(self, testbed, size, *, extreme, brief):
        self.testbed, self.extreme, self.brief = testbed, extreme, brief
        self.window = self.driver(testbed, type(self).__name__, size=size, lessons=True)
        self.window.frame_seconds = FRAME_SECONDS

    def legs(self):
        raise NotImplementedError

    def shortcut(self, leg):
        """That leg alone, after the least that it needs."""
        raise NotImplementedError

    def sign_up(self, name):
        window = self.window
        window.app.join(window.device.log_in(ADDRESS, name, PASSWORD, sign_up=True), ADDRESS, None)
        window.advance_until(lambda: window.app.has_session and window.session.welcome.name == name)
        window.advance(0.3)

    def click(self, *targets, wait_s=0.6):
        for target in targets:
            self.window.click(target)
            self.window.advance(wait_s)

    def escape(self):
        self.window.press("Escape")
        self.window.advance(0.4)

    def entered_run(self):
        window = self.window
        window.screen, window.run = window.top, window.top.run
        return window.run

    def open_challenge(self, game, seed, steps):
        """Bots enter it, and each plays `steps(its number)` inputs."""
        testbed = self.testbed
        code = testbed.create_challenge(game, seed, name="W" * 40 if self.extreme else "Friday night")
        for number, name in enumerate(EXTREME_NAMES if self.extreme else BOTS[:1] if self.brief else BOTS):
            session = testbed.player(name, is_bot=True)
            run = testbed.wait(session.enter_challenge(code))
            self.play_rival(run, 5 if self.brief else steps(number))
            testbed.wait(session.abandon(run))
            session.close()
            testbed.sessions.remove(session)
        return code

    def play_rival(self, run, steps):
        self.testbed.play(run, Skill.CASUAL, steps)
