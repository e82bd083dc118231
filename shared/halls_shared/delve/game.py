"""The Delve as the contract sees it."""

from collections.abc import Sequence
from importlib.resources import files

import msgspec

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Event, Game, Header, Input, Mark, Refused, Skill
from halls_shared.delve.bot.policy import bot_move
from halls_shared.delve.catalog import catalog
from halls_shared.delve.loadout import read_loadout, standard_loadout
from halls_shared.delve.progress import DelveProgress, Spoils
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.spoils import gold_kept
from halls_shared.delve.rules.verbs import play
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Hero, State
from halls_shared.modes import Loadout, Mode, SeedSource, competitive_modes
from halls_shared.outcome import Outcome, Part
from halls_shared.rng import stream


class DelveRules:
    def __init__(self, header: Header, content: Content) -> None:
        if header.modifiers:
            raise Refused(f"The Delve has no modifier named {header.modifiers[0]!r}.")
        if header.ghost:
            raise Refused("The Delve has no duels.")
        self.seed = header.seed
        self.pays = DELVE.mode(header.mode).pays
        self.content = content
        self.loadout = read_loadout(header.loadout, content)

    def bind(self, state: State) -> Run:
        """What the views take. Bind again after each step."""
        return Run(self.seed, self.content, self.loadout, state, pays=self.pays)

    def start(self) -> State:
        return State(Hero(), stream(self.seed, "dice"))

    def step(self, state: State, move: Input) -> Sequence[Event]:
        run = self.bind(state)
        play(run, move)
        return run.events

    def is_over(self, state: State) -> bool:
        return state.ending is not None

    def outcome(self, state: State) -> Outcome:
        parts: tuple[Part, ...] = (
            Part("floor", "Floor", state.floor, bits=11),
            Part("gold", "Gold earned", state.gold_earned, bits=26),
            Part("rounds", "Rounds", state.rounds, bits=16, fewer_is_better=True),
            Part("level", "Level", state.hero.level),
            Part("kills", "Enemies slain", state.kills),
            Part("bosses", "Bosses slain", len(state.bosses)),
        )
        if self.pays:
            parts += (Part("kept", "Gold kept", gold_kept(self.bind(state), state.ending)),)
        spoils = msgspec.msgpack.encode(Spoils(tuple(state.bosses)))
        return Outcome(state.ending.value if state.ending else "", f"Floor {state.floor}", parts, spoils)

    def elapsed_ms(self, state: State) -> int:
        return state.elapsed_ms

    def mark(self, state: State) -> Mark:
        return Mark(
            state.floor, self.bind(state).health_permille(state.hero) if state.hero.kind else PERMILLE
        )

    def ghost(self, state: State) -> bytes:
        return msgspec.msgpack.encode((self.loadout, state.hero))

    def bot(self, state: State, skill: Skill) -> Input:
        return bot_move(self.bind(state), skill)


DELVE = Game(
    name="delve",
    title="The Delve",
    rules_version=1,
    ticks_per_second=0,
    modes=(
        Mode("descent", "Descent", SeedSource.FRESH, Loadout.OWN, pays=True),
        Mode("practice", "Practice", SeedSource.CHOSEN, Loadout.STANDARD),
        *competitive_modes("Delve", timed=False),
    ),
    content_folder=files("halls_shared.delve") / "content",
    content_type=Content,
    state_type=State,
    run_rules=DelveRules,
    progress_rules=DelveProgress,
    standard_loadout=standard_loadout,
    modifiers=lambda content: (),
    catalog=catalog,
)
