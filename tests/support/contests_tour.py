"""The tour of the menus of competition, in the Delve, whose runs are the cheapest to play."""

from typing import ClassVar

from halls_client.screens.result import ResultScreen
from halls_client.screens.run import RunScreen
from halls_protocol.messages import GetInbox
from halls_shared.contract import Skill
from halls_shared.delve.game import DELVE
from tests.support.playing import Playing, play_out, post_score
from tests.support.walk import BOTS, EXTREME_NAMES, Walk

SKILLS = (Skill.CASUAL, Skill.IDLE, Skill.IDLE)


class ContestsTour(Walk):
    driver = Playing
    SHORTCUTS: ClassVar = {
        "challenges": ("challenge-form",),
        "search": ("match-finding",),
        "ranked": ("ladder", "duels", "inbox"),
    }

    def __init__(self, testbed, size, *, extreme, brief):
        super().__init__(testbed, size, extreme=extreme, brief=brief)
        self.window.stage.settings.seen_cards.append(DELVE.name)
        self.name, self.rival = ("W" * 19 + "A", "霧" * 20) if extreme else ("Aldric", "Mirelle")

    def legs(self):
        return self._challenges, self._ghosts, self._ranked, self._unfinished

    def shortcut(self, leg):
        if leg == "ranked":
            self.sign_up(self.name)
        return getattr(self, f"_{leg}")()

    def _finish(self, skill=Skill.IDLE):
        """The bot plays the run on show to its end, unseen."""
        window = self.window
        play_out(self.testbed, window.wait_for(RunScreen).run, skill)
        window.wait_for(ResultScreen)
        window.advance(0 if self.brief else 2.5)

    def _challenges(self):
        window = self.window
        self.sign_up(self.name)
        if not self.brief:
            play_out(self.testbed, self.testbed.wait(window.session.start_run(DELVE.name, "daily")))
        self.click("challenges", wait_s=1)
        yield "challenges"
        self.click("make")
        window.type("W" * 40 if self.extreme else "Glass and blood")
        self.click("seed", wait_s=0)
        window.type("moonlight")
        for modifier in DELVE.modifiers(window.session.content(DELVE.name))[: None if self.extreme else 1]:
            self.click(window.find(("modifier", modifier.id)), wait_s=0)
        self.click("attempts")
        yield "challenge-form"
        self.click("make", wait_s=4)
        yield "challenge-made"

    def _ghosts(self):
        window, code = self.window, self.window.clipboard
        for number, name in enumerate(EXTREME_NAMES if self.extreme else BOTS):
            post_score(self.testbed, name, code, 5 if self.extreme else 36 - 2 * number, is_bot=True)
        self.click("play", "Begin")
        self._finish()
        self.click("standings", wait_s=1)
        yield "challenge-board"
        self.click("player", wait_s=0)
        window.type(BOTS[-2])
        self.click("find-player")
        yield "challenge-found"
        window.press("Enter")
        window.advance(0.4)
        yield "challenge-row"
        self.escape()
        self.click("ghosts")
        yield "challenge-ghosts"
        self.click("race-leader", "Begin")
        self._finish()
        yield "result-ghost-race"
        self.click("make")
        yield "challenge-from-run"
        window.app.go_to_hub()

    def _search(self):
        self.window.device.network.delay_s = 0.5
        self.click("ranked")
        yield "ladder-loading"
        self.click("match")
        yield "match-finding"

    def _ranked(self):
        window, testbed = self.window, self.testbed
        if not self.brief:
            yield from self._search()
            window.device.network.delay_s = 0
            self._finish(Skill.IDLE)
            yield "result-match"
            self.click("hub")
        rival = testbed.player(self.rival)
        for session in (window.session, rival):
            play_out(testbed, testbed.wait(session.start_run(DELVE.name, "descent")))
        self.click("ranked")
        window.wait_for("Top")
        yield "ladder"
        self.click("Duels")
        yield "duels"
        self.click(window.find(("rival", self.rival)))
        self._finish()
        yield "result-duel"
        self.click("hub")
        self._answer_duels(rival)
        window.advance(0.3)
        yield "hub-letters"
        self.click("inbox", wait_s=0.6 if self.brief else 5)
        yield "inbox"
        self.click("Take it up")
        yield "inbox-question"
        window.app.go_to_hub()

    def _answer_duels(self, rival):
        """Two answers meet the player's two ghosts. The third finds none that is new, and is a gauntlet."""
        testbed, session = self.testbed, self.window.session
        play_out(testbed, testbed.wait(rival.start_run(DELVE.name, "duel", opponent=self.name)))
        if self.brief:
            return
        for _ in range(2):
            play_out(testbed, testbed.wait(session.start_run(DELVE.name, "duel", opponent=self.rival)))
        for letter, skill in zip(testbed.wait(rival.ask(GetInbox())).letters, SKILLS, strict=True):
            play_out(testbed, testbed.wait(rival.start_match(DELVE.name, letter=letter.id)), skill)

    def _unfinished(self):
        window, session = self.window, self.window.session
        for mode in ("descent", "weekly", "practice"):
            self.testbed.wait(session.start_run(DELVE.name, mode))
        self.testbed.wait(session.start_match(DELVE.name))
        window.advance(1)
        yield "hub-unfinished"
        self.click("1 more")
        yield "unfinished-runs"
