"""A hall for the tests' own game, which shows how little the shell needs and keeps its tests quick."""

from halls_client.hall import Emblem, Epilogue, Glance, Hall, Lesson, Purse
from halls_client.screens.base import AppScreen
from halls_client.screens.run import RunScreen
from halls_client.screens.watching.view import View
from halls_client.ui import TOP_RIGHT, Action, Button, Column, Label, Stack, theme
from halls_shared.contract import Command
from tests.support.sprint import SPRINT, STRAIGHT

STEP = Action("sprint.step", "Step", "S")
LEAP = Action("sprint.leap", "Leap", "L")


class Track(AppScreen):
    def build(self):
        return Column(
            Button("Jog", self.jog, disabled=self.busy), Button("Buy boots", self.buy, disabled=self.busy)
        )

    def jog(self):
        self.ask(self.session.start_run("sprint", "jog"), self.app.play)

    def buy(self):
        self.ask(self.session.apply("sprint", Command("buy", "boots")))


class Sprinting(RunScreen):
    actions = (STEP,)
    redraws = 0

    def build(self):
        tick = Label(lambda: f"Tick {self.run.simulation.state.tick}")
        card = self.rival_card()
        return Stack(tick.at(20, 20), card and card.at(20, 60), self.status_corner().at(1260, 20, TOP_RIGHT))

    def on_action(self, action):
        self.play(STRAIGHT)

    def on_rollback(self):
        self.redraws += 1


class Spectacle(View):
    resets = 0

    def build(self, badge):
        tick = Label(lambda: f"Tick {self.playback.simulation.state.tick}")
        return Stack(tick.at(20, 20), badge.at(1260, 20, TOP_RIGHT))

    def reset(self):
        self.resets += 1


def _glance(session):
    rate = session.content("sprint").balance.coins_per_hour
    purse = Purse("coins", session.progress("sprint").coins, rate, "Coins roll in by themselves.")
    return Glance("Mind the rocks", "Dodge a rock.", purse, "delve/hero/rogue", "delve/portrait/rogue")


SPRINT_HALL = Hall(
    game=SPRINT,
    door="hub/door/dungeons",
    color=theme.GREEN,
    icon="icon/speed",
    home_name="Track",
    home_screen=Track,
    run_screen=Sprinting,
    view=Spectacle,
    actions=(STEP, LEAP),
    lessons=(Lesson("icon/flee", "Run", "Keep going, and steer round the rocks.", (STEP,)),),
    glance=_glance,
    holding=lambda session, holding: Emblem(holding.capitalize(), "icon/gold"),
    award=lambda session, award: Emblem("First rock", "icon/trophy"),
    epilogue=lambda run: Epilogue("The end", "The road stops here.", run.result.outcome.ending == "finished"),
)
