"""The Arena as the contract sees it."""

from collections.abc import Sequence
from importlib.resources import files

import msgspec

from halls_shared.amounts import PERMILLE
from halls_shared.arena.bot.policy import STYLES, bot_move
from halls_shared.arena.catalog import catalog
from halls_shared.arena.inputs import set_runes
from halls_shared.arena.loadout import acceleration, read_loadout, standard_loadout
from halls_shared.arena.progress import ArenaProgress, Spoils, honour_name, public_records
from halls_shared.arena.rules.prestige import essence_bonus, essence_found
from halls_shared.arena.rules.run import Run, Terms
from halls_shared.arena.rules.spells import forge
from halls_shared.arena.rules.tick import play
from halls_shared.arena.rules.waves import announce
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.state import State
from halls_shared.arena.twists import twisted
from halls_shared.arena.units import FINE, TICKS_PER_SECOND, ticks
from halls_shared.contract import Event, Game, Header, Input, Mark, Refused, Skill
from halls_shared.modes import Loadout, Mode, SeedSource, competitive_modes
from halls_shared.modifiers import chosen, listed
from halls_shared.outcome import Outcome, Part
from halls_shared.wording import counted


class ArenaRules:
    def __init__(self, header: Header, content: Content) -> None:
        if header.ghost:
            raise Refused("The Arena has no duels.")
        mode, loadout = ARENA.mode(header.mode), read_loadout(header.loadout, content)
        last_tick = ticks(content.balance.timed_run_ms) if mode.timed else None
        self.content = twisted(content, chosen(content.modifiers, header.modifiers, ARENA.title))
        self.terms = Terms(
            header.seed, loadout, acceleration(content, loadout.prestiges), mode.pays, last_tick
        )

    def bind(self, state: State) -> Run:
        """What the views take. Bind again after a rollback."""
        return Run(self.content, self.terms, state)

    def start(self) -> State:
        mage = self.content.balance.mage
        spell = forge(self.content, self.terms.loadout, {}, mage.runes)
        run = self.bind(State(spell, mage.health, mana=0, phase_ends=0))
        run.gain_mana(spell.powers.starting_mana * FINE)
        announce(run)
        return run.state

    def step(self, state: State, move: Input) -> Sequence[Event]:
        run = Run(self.content, self.terms, state)
        play(run, move)
        return run.events

    def is_over(self, state: State) -> bool:
        return state.ending is not None

    def outcome(self, state: State) -> Outcome:
        run, tally = self.bind(state), state.tally
        parts: tuple[Part, ...] = (
            Part("waves", "Waves cleared", tally.cleared, bits=12),
            Part("kills", "Enemies slain", tally.kills, bits=20),
            Part("health", "Health left", state.health, bits=20),
            Part("combinations", "Combinations", len(state.found)),
            Part("golems", "Golems slain", tally.golems),
            Part("champions", "Champions slain", tally.champions),
        )
        if self.terms.pays:
            parts += (
                Part("essence", "Essence found", essence_found(run)),
                Part("bonus", "Essence bonus", essence_bonus(run, state.ending)),
            )
        feats = tuple(name for name in state.reached if self.content.milestone[name].is_feat)
        spoils = msgspec.msgpack.encode(Spoils(tuple(state.found), feats))
        headline = counted(tally.cleared, "wave")
        return Outcome(state.ending.value if state.ending else "", headline, parts, spoils)

    def elapsed_ms(self, state: State) -> int:
        return state.tick * 1000 // TICKS_PER_SECOND

    def mark(self, state: State) -> Mark:
        """Progress is kills and the area is the wave. `x` counts casts, and `y` holds the runes."""
        health = state.health * PERMILLE // self.content.balance.mage.health
        return Mark(
            state.tally.kills, health, state.wave, state.tally.casts, set_runes(state.spell.runes).subject
        )

    def ghost(self, state: State) -> bytes:
        """The Arena's ghosts race by their tracks, and need no record."""
        return b""

    def bot(self, state: State, skill: Skill) -> Input:
        return bot_move(self.bind(state), STYLES[skill])


ARENA = Game(
    name="arena",
    title="Spellforge Arena",
    rules_version=1,
    ticks_per_second=TICKS_PER_SECOND,
    modes=(
        Mode("trial", "Trial", SeedSource.FRESH, Loadout.OWN, pays=True),
        Mode("practice", "Practice", SeedSource.CHOSEN, Loadout.STANDARD),
        *competitive_modes("Arena", timed=True),
    ),
    content_folder=files("halls_shared.arena") / "content",
    content_type=Content,
    state_type=State,
    run_rules=ArenaRules,
    progress_rules=ArenaProgress,
    standard_loadout=standard_loadout,
    modifiers=lambda content: listed(content.modifiers),
    catalog=catalog,
    records=public_records,
    honour_name=honour_name,
    progress_title="Enemies slain",
)
