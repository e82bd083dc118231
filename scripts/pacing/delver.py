"""One run of the Delve by a bot, on a clock that counts a person's thinking time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from halls_shared.contract import Header, Input, Skill
from halls_shared.delve import inputs
from halls_shared.delve.game import DELVE, DelveRules
from halls_shared.delve.inputs import Verb
from halls_shared.delve.rules import callings
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.entries import Subclass
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Stage
from halls_shared.outcome import Outcome
from halls_shared.simulation import Simulation

THINKING_MS = {
    Verb.CLASS: 8000,
    Verb.PATH: 4000,
    Verb.ATTACK: 2000,
    Verb.SKILL: 2500,
    Verb.USE: 2500,
    Verb.CHOOSE: 8000,
    Verb.BUY: 5000,
    Verb.LEAVE: 5000,
    Verb.WEAR: 5000,
    Verb.SALVAGE: 5000,
    Verb.PICK: 8000,
    Verb.BANK: 8000,
    Verb.ASCEND: 15_000,
}
"""What a person is taken to spend on each decision, its animation included."""

Intention: TypeAlias = Callable[[Run], Input | None]
"""Overrules the bot, where it returns an input."""


@dataclass(frozen=True)
class Played:
    outcome: Outcome
    duration_ms: int
    arrivals_ms: dict[int, int]
    """When each floor was entered."""

    @property
    def floor(self) -> int:
        return self.outcome.value("floor")


def as_class(index: int) -> Intention:
    return lambda run: inputs.pick_class(index) if run.state.stage is Stage.CLASS else None


def as_subclass(subclass: Subclass) -> Intention:
    def intention(run: Run) -> Input | None:
        if run.state.stage is Stage.CLASS:
            return inputs.pick_class([row.id for row in run.content.classes].index(subclass.hero_class))
        offered = callings.on_offer(run) if run.state.stage is Stage.PICK else ()
        return inputs.pick(offered.index(subclass)) if subclass in offered else None

    return intention


def play(
    content: Content,
    seed: int,
    loadout: bytes,
    skill: Skill = Skill.CASUAL,
    intention: Intention | None = None,
    mode: str = "descent",
    place: str = "",
) -> Played:
    header = Header(DELVE.name, mode, DELVE.rules_version, "", seed, loadout, place=place)
    run, rules = Simulation(DELVE, header, content), DelveRules(header, content)
    clock_ms, arrivals_ms = 0, dict[int, int]()
    while not run.is_over:
        move = (intention and intention(rules.bind(run.state))) or rules.bot(run.state, skill)
        run.step(move)
        clock_ms += THINKING_MS[Verb(move[0])]
        arrivals_ms.setdefault(run.state.floor, clock_ms)
    return Played(run.outcome, clock_ms, arrivals_ms)
