"""The Delve as the contract sees it."""

from collections.abc import Sequence
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from halls_shared.contract import Event, Game, Header, Input, Mark, Refused, Skill
from halls_shared.delve.bot.policy import bot_move
from halls_shared.delve.catalog import catalog
from halls_shared.delve.ghosts import champion_of, flaw_in, read_ghost, write_ghost
from halls_shared.delve.homecoming import Spoils
from halls_shared.delve.loadout import read_loadout, standard_loadout
from halls_shared.delve.marks import mark_of
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.rules.duels import start_duel
from halls_shared.delve.rules.run import Run, Terms
from halls_shared.delve.rules.spoils import gold_kept
from halls_shared.delve.rules.verbs import play
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Ending, Fighter, Hero, State
from halls_shared.modes import Loadout, Mode, Opponent, SeedSource, competitive_modes
from halls_shared.modifiers import chosen, listed
from halls_shared.outcome import Outcome, Part
from halls_shared.rng import stream
from halls_shared.wording import counted


class DelveRules:
    def __init__(self, header: Header, content: Content) -> None:
        mode, loadout = DELVE.mode(header.mode), read_loadout(header.loadout, content)
        is_duel = mode.opponent is Opponent.CHOSEN
        if loadout.hero and not is_duel:
            raise Refused("Only a duel starts with a stored hero.")
        if loadout.hero and (flaw := flaw_in(loadout.hero, content)):
            raise Refused(f"The loadout's hero has {flaw} that this content does not allow.")
        self.content, self.duellist = content, loadout.hero
        self.terms = Terms(
            header.seed,
            replace(loadout, upgrades=loadout.hero.upgrades) if loadout.hero else loadout,
            chosen(content.modifiers, header.modifiers, DELVE.title),
            read_ghost(header.ghost, content),
            is_duel,
            mode.pays,
        )

    def bind(self, state: State) -> Run:
        """What the views take. Bind again after each step."""
        return Run(self.terms, self.content, state)

    def start(self) -> State:
        state = State(Hero(), stream(self.terms.seed, "dice"))
        if self.duellist:
            start_duel(self.bind(state), self.duellist)
        return state

    def step(self, state: State, move: Input) -> Sequence[Event]:
        run = self.bind(state)
        play(run, move)
        return run.events

    def is_over(self, state: State) -> bool:
        return state.ending is not None

    def outcome(self, state: State) -> Outcome:
        if self.terms.is_duel:
            return _duel_outcome(self.bind(state))
        parts: tuple[Part, ...] = (
            Part("floor", "Floor", state.floor, bits=11),
            Part("gold", "Gold earned", state.gold_earned, bits=26),
            Part("rounds", "Rounds", state.rounds, bits=16, fewer_is_better=True),
            Part("level", "Level", state.hero.level),
            Part("kills", "Enemies slain", state.kills),
            Part("bosses", "Bosses slain", len(state.bosses)),
        )
        if self.terms.pays:
            parts += (Part("kept", "Gold kept", gold_kept(self.bind(state), state.ending)),)
        hero = champion_of(state, self.terms.loadout, self.content) if state.ending else None
        spoils = msgspec.msgpack.encode(Spoils(tuple(state.bosses), hero))
        return Outcome(state.ending.value if state.ending else "", f"Floor {state.floor}", parts, spoils)

    def elapsed_ms(self, state: State) -> int:
        return state.elapsed_ms

    def mark(self, state: State) -> Mark:
        """Progress is the floor and the area is the stage. `x` is the class, from 1, and `y` the gold earned.

        `marks.read_mark` names them.
        """
        return mark_of(self.bind(state))

    def ghost(self, state: State) -> bytes:
        return write_ghost(self.duellist or champion_of(state, self.terms.loadout, self.content))

    def bot(self, state: State, skill: Skill) -> Input:
        return bot_move(self.bind(state), skill)


_DUEL_HEADLINES = {Ending.WON: "Won in {}", Ending.DIED: "Lost in {}", Ending.FLED: "Yielded after {}"}


def _duel_outcome(run: Run) -> Outcome:
    """Only a win takes all of the rival's health, so every win outscores every loss."""
    state, rounds = run.state, counted(run.state.rounds, "round")

    def percent_left(fighter: Fighter) -> int:
        return -(-fighter.health * 100 // run.max_health(fighter))

    rival_left = 0 if state.ending is Ending.WON else max(map(percent_left, state.enemies), default=100)
    parts = (
        Part("dealt", "Rival's health taken, %", 100 - rival_left, bits=7),
        Part("health", "Your health left, %", percent_left(run.hero) if run.hero.kind else 100, bits=7),
        Part("rounds", "Rounds", state.rounds, bits=16, fewer_is_better=True),
    )
    if state.ending is None:
        return Outcome("", f"Round {max(1, state.round)}", parts)
    return Outcome(state.ending.value, _DUEL_HEADLINES[state.ending].format(rounds), parts)


DUEL = Mode("duel", "Duel", SeedSource.FRESH, Loadout.OWN, opponent=Opponent.CHOSEN)
DELVE = Game(
    name="delve",
    title="The Delve",
    rules_version=1,
    ticks_per_second=0,
    modes=(
        Mode("descent", "Descent", SeedSource.FRESH, Loadout.OWN, pays=True, opponent=Opponent.DRAWN),
        Mode("practice", "Practice", SeedSource.CHOSEN, Loadout.STANDARD),
        DUEL,
        *competitive_modes("Delve", timed=False),
    ),
    content_folder=files("halls_shared.delve") / "content",
    content_type=Content,
    state_type=State,
    run_rules=DelveRules,
    progress_rules=DelveProgress,
    standard_loadout=standard_loadout,
    modifiers=lambda content: listed(content.modifiers),
    catalog=catalog,
    progress_title="Floor",
)
