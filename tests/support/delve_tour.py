"""The tour of the shell and the Delve."""

from typing import ClassVar

from halls_client.delve.hall import DELVE_HALL
from halls_client.screens.result import ResultScreen
from halls_shared.amounts import MAX_AMOUNT
from halls_shared.contract import Skill
from halls_shared.delve import inputs
from halls_shared.delve.game import DELVE
from halls_shared.delve.modes import DUEL
from halls_shared.delve.state import Stage as Phase
from tests.support.delving import Delving
from tests.support.playing import play_out
from tests.support.testbed import ADDRESS, PASSWORD
from tests.support.walk import BOTS, Walk

SEED = "tour 3"


class DelveTour(Walk):
    driver = Delving
    SHORTCUTS: ClassVar = {
        "first-launch": ("hub-new", "town-first", "how-to-play", "class", "result-first-death"),
        "settings": ("settings", "rebind"),
        "join": ("servers-refused", "servers"),
        "challenge": ("challenge-confirm", "fight-blow", "shop", "event-outcome", "loot-rarity-0"),
        "flight": ("pack", "log", "flee", "pause", "result-challenge", "standings"),
        "duel": ("town-duels", "duel"),
        "trouble": ("outage", "displaced", "welcome-back"),
    }

    def legs(self):
        return (
            self._first_launch,
            self._settings,
            self._join,
            self._challenge,
            self._duel,
            self._trouble,
        )

    def shortcut(self, leg):
        window = self.window
        if leg != "first-launch":
            window.stage.settings.seen_cards.append(DELVE.name)
        if leg in ("challenge", "flight", "duel", "trouble"):
            self._open_challenge()
            self.sign_up(self.name)
            window.give("delve", "gold", 2600)
        return getattr(self, f"_{leg.replace('-', '_')}")()

    @property
    def name(self):
        return "W" * 20 if self.extreme else "Adventurer 2"

    def _open_challenge(self):
        self.open_challenge(DELVE, SEED, lambda number: 140 - 9 * number)

    def _bot_moves(self, skill):
        """Has the screen play the bot's moves, and stops after each is played."""
        simulation = self.window.run.simulation
        while not simulation.is_over:
            self.window.screen.act(simulation.rules.bot(simulation.state, skill))
            self.window.screen.refresh()
            yield simulation.state

    def _first_launch(self):
        window = self.window
        yield "hub-new"
        self.click("The Delve")
        yield "town-first"
        self.click("Descend")
        yield "how-to-play"
        self.click("Got it")
        self.entered_run()
        yield "class"
        for _ in self._bot_moves(Skill.IDLE):
            window.settle()
        window.wait_for(ResultScreen)
        window.advance(4)
        yield "result-first-death"
        self.click("hub")

    def _settings(self):
        self.click("Settings")
        yield "settings"
        self.click("Space")
        yield "rebind"
        self.escape()
        self.escape()

    def _join(self):
        window = self.window
        self._open_challenge()
        self.click("Servers", "address")
        window.paste(ADDRESS.invite)
        for field, text in (("name", BOTS[0]), ("password", "not the password")):
            self.click(field)
            window.type(text)
        self.click("submit")
        yield "servers-refused"
        for field, text in (("name", self.name), ("password", PASSWORD)):
            self.click(field)
            window.press("A", command=True)
            window.type(text)
        self.click("submit", wait_s=1)
        window.give("delve", "gold", MAX_AMOUNT - 10**6 if self.extreme else 2600)
        self.click("Servers")
        yield "servers"
        self.escape()

    def _challenge(self):
        window = self.window
        self.click("spotlight")
        yield "challenge-confirm"
        self.click("Begin")
        self.entered_run()
        seen = set()
        for state in self._bot_moves(Skill.EXPERT):
            if state.round > 1 and len(state.enemies) > 1 and "blow" not in seen:
                seen.add("blow")
                window.advance(0.3)
                yield "fight-blow"
            window.settle()
            if window.screen.director.awaits_reader:
                yield from _once(seen, "event-outcome")
                window.press("Space")
                window.settle()
            if state.stage is not Phase.OVER and (sight := _sight(window, state)) not in seen:
                window.advance(0.2 if self.brief else 2.5)
                yield from _once(seen, sight)
            if _is_deep(state) and "dialogs" not in seen:
                seen.add("dialogs")
                yield from self._dialogs()
        yield from self._result()

    def _flight(self):
        """The bot plays unseen to beyond the first boss, and flees from there."""
        self.click("spotlight", "Begin")
        run = self.entered_run()
        while not _is_deep(run.simulation.state):
            self.testbed.play(run, Skill.EXPERT, 1)
        run.rollbacks += 1
        self.window.settle()
        yield from self._dialogs()
        self.window.screen.act(inputs.flee())
        yield from self._result()

    def _result(self):
        window = self.window
        window.wait_for(ResultScreen)
        window.advance(4)
        yield "result-challenge"
        self.click("standings")
        yield "standings"
        window.app.go_to_hub()
        window.advance(2)
        yield "hub"

    def _dialogs(self):
        for key, name in (("B", "pack"), ("L", "log"), ("F", "flee"), ("Escape", "pause")):
            self.window.press(key)
            self.window.advance(0.4)
            yield name
            self.escape()

    def _duel(self):
        window, testbed = self.window, self.testbed
        name = "W" * 19 + "X" if self.extreme else "Marrow"
        other = testbed.player(name, is_bot=self.extreme)
        for session in (other, window.session):
            play_out(testbed, testbed.wait(session.start_run("delve", "descent")), Skill.CASUAL)
        other.close()
        testbed.wait(window.session.start_run("delve", DUEL.name, opponent=name))
        window.app.enter(DELVE_HALL)
        window.advance(0.6)
        self.click("Resume duel")
        yield "town-duels"
        self.click("Continue the duel")
        self.entered_run()
        yield "duel"
        window.press("F")
        window.advance(0.4)
        yield "duel-yield"
        self.escape()
        for _ in self._bot_moves(Skill.EXPERT):
            pass
        window.advance(1.5)
        yield "duel-ending"
        window.wait_for(ResultScreen)
        window.advance(2)
        yield "result-duel"
        window.app.go_to_hub()
        window.advance(0.6)

    def _trouble(self):
        window, testbed = self.window, self.testbed
        window.begin(seed=SEED)
        window.device.network.go_down()
        testbed.advance(68)
        window.advance(2)
        yield "outage"
        window.device.network.come_back()
        window.advance(8)
        testbed.player(self.name, device="elsewhere").close()
        window.advance(1)
        yield "displaced"
        testbed.skip(5 * 3600)
        self.click("Play here", wait_s=2)
        yield "welcome-back"


def _is_deep(state):
    return state.floor > 12 and state.stage is Phase.PATHS


def _once(seen, name):
    if name not in seen:
        seen.add(name)
        yield name


def _sight(window, state):
    route = window.screen.sight.route
    if state.stage is Phase.FIGHT:
        if state.floor == route.boss_floor:
            return f"boss-{route.backdrop.rpartition('/')[2]}-phase-{max(e.phase for e in state.enemies) + 1}"
        return f"fight-{route.backdrop.rpartition('/')[2]}-{len(state.enemies)}"
    if state.stage is Phase.LOOT:
        return f"loot-rarity-{state.drops[0].rarity}"
    return f"event-{state.event}" if state.stage is Phase.EVENT else str(state.stage)
