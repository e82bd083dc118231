"""The Delve as the contract sees it."""

from collections.abc import Sequence
from importlib.resources import files

from halls_shared.contract import Event, Game, Header, Input, Mark, Skill
from halls_shared.delve.account.trade import TRADE
from halls_shared.delve.bot.policy import bot_move
from halls_shared.delve.catalog import catalog
from halls_shared.delve.ghosts import champion_of, write_ghost
from halls_shared.delve.loadout import standard_loadout
from halls_shared.delve.marks import mark_of
from halls_shared.delve.modes import MODES, billing
from halls_shared.delve.progress import DelveProgress, honour_name, public_records
from halls_shared.delve.rules.duels import start_duel
from halls_shared.delve.rules.outfitter import Outfitter
from halls_shared.delve.rules.reckoning import outcome_of
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.terms import read_terms
from halls_shared.delve.rules.verbs import play
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Hero, State
from halls_shared.modifiers import listed
from halls_shared.outcome import Outcome
from halls_shared.rng import stream


class DelveRules:
    def __init__(self, header: Header, content: Content) -> None:
        self.content, self.terms = content, read_terms(header, DELVE.mode(header.mode), content)
        self.duellist = self.terms.loadout.hero
        self._outfitter = Outfitter(self.terms, content)

    def bind(self, state: State) -> Run:
        """What the views take. Bind again after each step."""
        return Run(self.terms, self.content, state, self._outfitter)

    def start(self) -> State:
        state = State(Hero(worn=list(self.terms.worn)), stream(self.terms.seed, "dice"))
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
        return outcome_of(self.bind(state))

    def elapsed_ms(self, state: State) -> int:
        return max(state.elapsed_ms, state.seconds * 1000) if state.seconds else state.elapsed_ms

    def mark(self, state: State) -> Mark:
        """Progress is the floor and the area is the stage. `x` is the class, from 1, and `y` the gold earned.

        `marks.read_mark` names them.
        """
        return mark_of(state, self.content, self._outfitter)

    def ghost(self, state: State) -> bytes:
        if self.terms.site.dungeon:
            return b""
        return write_ghost(self.duellist or champion_of(state, self.terms.loadout, self.content))

    def bot(self, state: State, skill: Skill) -> Input:
        return bot_move(self.bind(state), skill)


DELVE = Game(
    name="delve",
    title="The Delve",
    rules_version=1,
    ticks_per_second=0,
    modes=MODES,
    content_folder=files("halls_shared.delve") / "content",
    content_type=Content,
    state_type=State,
    run_rules=DelveRules,
    progress_rules=DelveProgress,
    standard_loadout=standard_loadout,
    modifiers=lambda content: listed(content.modifiers),
    catalog=catalog,
    progress_title="Floor",
    billing=billing,
    records=public_records,
    honour_name=honour_name,
    trade=TRADE,
)
