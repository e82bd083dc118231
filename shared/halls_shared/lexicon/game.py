"""Lexicon Duel as the contract sees it."""

from collections.abc import Sequence
from importlib.resources import files

from halls_shared.contract import Event, Game, Header, Input, Mark, Skill
from halls_shared.lexicon.bot import bot_move
from halls_shared.lexicon.catalog import catalog
from halls_shared.lexicon.ghosts import write_ghost
from halls_shared.lexicon.loadout import write_loadout
from halls_shared.lexicon.marks import mark_of
from halls_shared.lexicon.progress import TROPHY_NAMES, LexiconProgress, public_records
from halls_shared.lexicon.rules.duels import face_ghost
from halls_shared.lexicon.rules.reckoning import outcome_of
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.rules.terms import read_terms
from halls_shared.lexicon.rules.tiles import starting_deck
from halls_shared.lexicon.rules.verbs import play
from halls_shared.lexicon.schema import Content
from halls_shared.lexicon.state import Fighter, State
from halls_shared.modes import Loadout, Mode, Opponent, SeedSource, competitive_modes
from halls_shared.modifiers import listed
from halls_shared.outcome import Outcome

RUN = Mode("run", "Run", SeedSource.FRESH, Loadout.OWN, pays=True)
PRACTICE = Mode("practice", "Practice", SeedSource.CHOSEN, Loadout.STANDARD)
GHOST_DUEL = Mode("duel", "Ghost duel", SeedSource.FRESH, Loadout.STANDARD, opponent=Opponent.CHOSEN)


class LexiconRules:
    def __init__(self, header: Header, content: Content) -> None:
        self.content, self.terms = content, read_terms(header, LEXICON.mode(header.mode), content)

    def bind(self, state: State) -> Run:
        """What the views take. Bind again after each step."""
        return Run(self.terms, self.content, state)

    def start(self) -> State:
        state = State(
            Fighter(self.terms.health, self.terms.health), starting_deck(self.content, self.terms.twists)
        )
        if self.terms.ghost:
            face_ghost(self.bind(state))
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
        return state.elapsed_ms

    def mark(self, state: State) -> Mark:
        """`marks.read_mark` names its parts."""
        return mark_of(self.bind(state))

    def ghost(self, state: State) -> bytes:
        return write_ghost(state)

    def bot(self, state: State, skill: Skill) -> Input:
        return bot_move(self.bind(state), skill)


LEXICON = Game(
    name="lexicon",
    title="Lexicon Duel",
    rules_version=1,
    ticks_per_second=0,
    modes=(RUN, PRACTICE, GHOST_DUEL, *competitive_modes("Lexicon", timed=False)),
    content_folder=files("halls_shared.lexicon") / "content",
    content_type=Content,
    state_type=State,
    run_rules=LexiconRules,
    progress_rules=LexiconProgress,
    standard_loadout=lambda content: write_loadout(),
    modifiers=lambda content: listed(content.modifiers),
    catalog=catalog,
    records=public_records,
    honour_name=lambda content, award: TROPHY_NAMES.get(award.name, ""),
    progress_title="Duels won",
)
