"""The Hundred Dungeons as the contract sees it."""

from collections.abc import Sequence
from importlib.resources import files

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Event, Game, Header, Input, Mark, Refused, Skill
from halls_shared.dungeons.bot.policy import bot_move
from halls_shared.dungeons.catalog import catalog
from halls_shared.dungeons.generator.plans import PLACES, seed_of
from halls_shared.dungeons.loadout import read_loadout, standard_kit, standard_loadout
from halls_shared.dungeons.progress import TROPHY_NAMES, DungeonsProgress, public_records
from halls_shared.dungeons.rules.rooms import opening_state
from halls_shared.dungeons.rules.run import Run, Terms
from halls_shared.dungeons.rules.tick import play
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.scoring import outcome_of, percent_done
from halls_shared.dungeons.site import site_of
from halls_shared.dungeons.state import State
from halls_shared.dungeons.units import TICKS_PER_SECOND, ticks
from halls_shared.modes import Loadout, Mode, SeedSource, competitive_modes
from halls_shared.modifiers import chosen, listed
from halls_shared.outcome import Outcome

QUEST = Mode("quest", "Quest", SeedSource.FIXED, Loadout.OWN, pays=True, places=PLACES)
TRIAL = Mode("trial", "Time trial", SeedSource.FIXED, Loadout.STANDARD, timed=True, board=True, places=PLACES)
WILD = Mode("wild", "Wild dungeon", SeedSource.FRESH, Loadout.STANDARD, timed=True)
PRACTICE = Mode("practice", "Practice", SeedSource.CHOSEN, Loadout.STANDARD)


class DungeonsRules:
    def __init__(self, header: Header, content: Content) -> None:
        if header.ghost:
            raise Refused("The Hundred Dungeons has no duels.")
        mode, loadout, balance = DUNGEONS.mode(header.mode), read_loadout(header.loadout), content.balance
        modifiers = chosen(content.modifiers, header.modifiers, DUNGEONS.title)
        self.content = content
        self.site = site_of(content, header.seed, modifiers)
        self.terms = Terms(
            loadout.kit or standard_kit(content, self.site.dungeon.plan),
            modifiers,
            last_tick=ticks(balance.trial_ms if mode is TRIAL else balance.challenge_ms)
            if mode.timed
            else None,
            has_one_life=mode.timed and mode is not TRIAL,
            allows_hints=not mode.timed,
            allows_debugging=mode is PRACTICE,
        )

    def bind(self, state: State) -> Run:
        """What the views take. Bind again after each step and rollback."""
        site = (
            site_of(self.content, seed_of(state.detour), self.terms.modifiers) if state.detour else self.site
        )
        return Run(self.content, site, self.terms, state)

    def start(self) -> State:
        return opening_state(self.content, self.site, self.terms)

    def step(self, state: State, move: Input) -> Sequence[Event]:
        run = self.bind(state)
        play(run, move)
        return run.events

    def is_over(self, state: State) -> bool:
        return state.ending is not None

    def outcome(self, state: State) -> Outcome:
        return outcome_of(self.bind(state))

    def elapsed_ms(self, state: State) -> int:
        return state.tick * 1000 // TICKS_PER_SECOND

    def mark(self, state: State) -> Mark:
        """The area is the room."""
        hero = state.hero
        health = hero.health * PERMILLE // hero.max_health
        return Mark(percent_done(self.bind(state)), health, state.scene.room, hero.x, hero.y)

    def ghost(self, state: State) -> bytes:
        """These ghosts race by their tracks, and need no record."""
        return b""

    def bot(self, state: State, skill: Skill) -> Input:
        return bot_move(self.bind(state), skill)


DUNGEONS = Game(
    name="dungeons",
    title="The Hundred Dungeons",
    rules_version=1,
    ticks_per_second=TICKS_PER_SECOND,
    modes=(QUEST, TRIAL, WILD, PRACTICE, *competitive_modes("Dungeon", timed=True)),
    content_folder=files("halls_shared.dungeons") / "content",
    content_type=Content,
    state_type=State,
    run_rules=DungeonsRules,
    progress_rules=DungeonsProgress,
    standard_loadout=standard_loadout,
    modifiers=lambda content: listed(content.modifiers),
    catalog=catalog,
    records=public_records,
    honour_name=lambda content, award: TROPHY_NAMES.get(award.name, ""),
    progress_title="Progress, %",
    place_name=lambda content, place: content.campaign.listings[int(place) - 1].name,
)
