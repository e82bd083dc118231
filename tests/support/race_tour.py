"""The tour of live races, and of the rivals that each game shows during a run."""

from typing import ClassVar

from halls_client.screens.races.countdown import Countdown
from halls_client.screens.races.lobby import LobbyScreen
from halls_client.screens.races.places import PlacesScreen
from halls_client.screens.run import RunScreen
from halls_client.screens.ways import show_races
from halls_protocol.limits import MAX_RACERS
from halls_shared.arena.game import ARENA
from halls_shared.arena.units import TICKS_PER_SECOND
from halls_shared.contract import Skill
from halls_shared.delve.game import DELVE
from halls_shared.delve.state import Stage
from tests.support.dueling import Dueling, wind
from tests.support.racing import Contender, crowd
from tests.support.walk import BOTS, EXTREME_NAMES, Walk

LOBBY_SECONDS = 3600


class RaceTour(Walk):
    driver = Dueling
    SHORTCUTS: ClassVar = {
        "delve_race": ("races", "race-lobby", "race-countdown", "race-delve", "race-podium"),
    }

    def legs(self):
        return self._delve_race, self._called_off, self._arena_race, self._arena_ghost, self._delve_ghost

    def shortcut(self, leg):
        return getattr(self, f"_{leg}")()

    def __init__(self, testbed, size, *, extreme, brief):
        super().__init__(testbed, size, extreme=extreme, brief=brief)
        self.window.stage.settings.seen_cards += [DELVE.name, ARENA.name]
        self.sign_up("M" * 19 + "R" if extreme else "Aldric")
        names = EXTREME_NAMES[:3] if extreme else BOTS[:1] if brief else BOTS[:3]
        self._rivals = [Contender(testbed, name, is_bot=True) for name in names]

    def _modifiers(self, game):
        offered = game.modifiers(self.window.session.content(game.name))
        return tuple(modifier.id for modifier in (offered if self.extreme else offered[:1]))

    def _join_rivals(self, game):
        host, *guests = self._rivals
        code = host.open(game.name, 30 if self.extreme else 5, modifiers=self._modifiers(game))
        for guest in guests:
            guest.join(code).ready()
        return code

    def _delve_on(self, steps):
        """The bot plays through the screen, and stops in a fight."""
        window, simulation = self.window, self.window.run.simulation
        while not simulation.is_over and (simulation.steps < steps or window.state.stage is not Stage.FIGHT):
            window.screen.act(simulation.rules.bot(simulation.state, Skill.EXPERT))
            self.testbed.advance(0.2)
        window.screen.refresh()
        window.advance(2)

    def _delve_race(self):
        window, testbed = self.window, self.testbed
        self.click("races")
        window.advance(1)
        yield "races-empty"
        code = self._join_rivals(DELVE)
        window.wait_for("Join in")
        yield "races"
        self.click(code)
        yield "race-lobby"
        if self.extreme:
            crowd(testbed, code, [f"{'W' * 18}{number:02}" for number in range(MAX_RACERS - 4)])
            window.advance(0.5)
            yield "race-lobby-full"
        self._rivals[0].ready()
        self.click("ready")
        window.wait_for(Countdown)
        yield "race-countdown"
        window.wait_for(RunScreen)
        run = self.entered_run()
        window.advance(1)
        yield "race-delve-class"
        for number, rival in enumerate(self._rivals):
            rival.play(5 if self.brief else 40 - 14 * number, Skill.CASUAL)
        self._delve_on(3 if self.brief or self.extreme else 18)
        yield "race-delve"
        self.escape()
        yield "race-pause"
        testbed.wait(window.session.abandon(run))
        self._rivals[0].give_up()
        window.wait_for(PlacesScreen)
        yield "race-places"
        testbed.skip(LOBBY_SECONDS)
        window.wait_for("Final places")
        window.advance(1)
        yield "race-podium"

    def _called_off(self):
        self.click("again", "Open a lobby")
        self.window.wait_for(LobbyScreen)
        yield "race-lobby-alone"
        self.testbed.skip(LOBBY_SECONDS)
        self.window.wait_for("called off")
        yield "race-called-off"
        self.click("Leave")

    def _arena_race(self):
        window = self.window
        show_races(window.app, self._join_rivals(ARENA))
        window.wait_for(LobbyScreen)
        self._rivals[0].ready()
        self.click("ready")
        window.wait_for(RunScreen)
        run = self.entered_run()
        for number, rival in enumerate(self._rivals):
            ticks = (22 - 5 * number) * TICKS_PER_SECOND
            wind(self.testbed, rival.take_run(), lambda state, ticks=ticks: state.tick >= ticks, Skill.EXPERT)
        window.play_until(lambda state: state.tick > 14 * TICKS_PER_SECOND and state.foes)
        self._rivals[-1].give_up()
        window.advance(1.2)
        yield "race-arena"
        self.testbed.wait(window.session.abandon(run))
        for rival in self._rivals[:-1]:
            rival.give_up()
        window.wait_for("Final places")
        yield "race-podium-arena"

    def _race_ghost(self, game, play):
        testbed, session = self.testbed, self._rivals[0].session
        code = testbed.create_challenge(game, "ghost")
        ghost = testbed.wait(session.enter_challenge(code))
        play(ghost)
        testbed.wait(session.abandon(ghost))
        self.window.app.play(testbed.wait(self.window.session.enter_challenge(code, ghost=ghost.run_id)))
        self.window.advance(0.4)
        self.entered_run()

    def _arena_ghost(self):
        window, ticks = self.window, 40 * TICKS_PER_SECOND
        self._race_ghost(
            ARENA, lambda run: wind(self.testbed, run, lambda now: now.tick > ticks, Skill.EXPERT)
        )
        window.play_until(lambda state: state.tick > ticks // 2, Skill.CASUAL)
        window.fly(Skill.CASUAL)
        window.advance_until(lambda: window.screen.field.shade.bolts)
        window.advance(0.16)
        window.screen.pilot = None
        yield "ghost-arena"

    def _delve_ghost(self):
        self._race_ghost(DELVE, lambda run: self.testbed.play(run, Skill.CASUAL, 50))
        self._delve_on(20)
        yield "ghost-delve"
        self.escape()
        yield "ghost-pause"
