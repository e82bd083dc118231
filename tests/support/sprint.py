"""Sprint, a tiny 30 Hz game: change lanes to dodge rocks.

It shows that the contract and the server fit a real-time game, and has one mode of each kind.
"""

from pathlib import Path

import msgspec
from msgspec import Struct

from halls_shared.amounts import clamp, saturate
from halls_shared.contract import DUEL_WON, Award, Departure, Event, Game, Mark, Modifier, Refused, Skill
from halls_shared.modes import Loadout, Mode, Opponent, SeedSource
from halls_shared.outcome import Outcome, Part
from halls_shared.rng import stream
from halls_shared.vetting import vet_sizes

LEFT, STRAIGHT, RIGHT = (-1,), (0,), (1,)
HOUR_MS = 3_600_000
AWAY_CAP_MS = 8 * HOUR_MS
DODGE_PERMILLE = {Skill.IDLE: 0, Skill.CASUAL: 800, Skill.EXPERT: 1000}


class Balance(Struct, frozen=True):
    length_ticks: int
    lanes: int
    row_ticks: int
    lives: int
    coins_per_hour: int
    boots_cost: int


class Content(Struct, frozen=True):
    balance: Balance


class Runner(Struct):
    lives: int
    tick: int = 0
    lane: int = 0
    dodged: int = 0


class Crashed(Event, frozen=True):
    lane: int


def rock_lane(balance, seed, row):
    return stream(seed, "rock", row).below(balance.lanes)


class SprintRun:
    def __init__(self, header, content):
        if len(header.loadout) != 1:
            raise Refused("The loadout is one byte: the pairs of boots.")
        if set(header.modifiers) - {"frail"} or len(header.ghost) > 1:
            raise Refused("Sprint has no such modifier or ghost.")
        self.seed = header.seed
        self.balance = content.balance
        self.lives = self.balance.lives + header.loadout[0] - len(header.modifiers)
        self.to_beat = header.ghost[0] if header.ghost and header.mode == "duel" else None

    def start(self):
        return Runner(self.lives)

    def step(self, state, move):
        if move not in (LEFT, STRAIGHT, RIGHT):
            raise Refused("Steer left, right or straight on.")
        state.lane = clamp(state.lane + move[0], 0, self.balance.lanes - 1)
        state.tick += 1
        row, phase = divmod(state.tick, self.balance.row_ticks)
        if phase:
            return []
        if state.lane != rock_lane(self.balance, self.seed, row):
            state.dodged += 1
            return []
        state.lives -= 1
        return [Crashed(state.lane)]

    def is_over(self, state):
        return state.lives <= 0 or state.tick >= self.balance.length_ticks

    def outcome(self, state):
        ending = "" if not self.is_over(state) else "finished" if state.lives else "crashed"
        if ending and self.to_beat is not None and state.dodged > self.to_beat:
            ending = DUEL_WON
        parts = (Part("dodged", "Rocks dodged", state.dodged, 20), Part("lives", "Lives", state.lives, 9))
        return Outcome(ending, f"{state.dodged} rocks", parts)

    def elapsed_ms(self, state):
        return state.tick * 1000 // 30

    def mark(self, state):
        return Mark(state.dodged, max(state.lives, 0) * 1000 // self.lives, x=state.lane)

    def ghost(self, state):
        return bytes([min(state.dodged, 255)])

    def bot(self, state, skill):
        row = state.tick // self.balance.row_ticks + 1
        in_the_way = state.lane == rock_lane(self.balance, self.seed, row)
        if in_the_way and stream(self.seed, "bot", row).chance(DODGE_PERMILLE[skill]):
            return LEFT if state.lane else RIGHT
        return STRAIGHT


class Purse(Struct):
    settled_ms: int
    seen_ms: int
    version: int = 1
    coins: int = 0
    coin_fraction: int = 0
    boots: int = 0


class SprintProgress:
    def __init__(self, content):
        self.balance = content.balance

    def new(self, now_ms):
        return Purse(now_ms, now_ms)

    def load(self, document):
        purse = msgspec.json.decode(document, type=Purse)
        if purse.version > 1:
            raise Refused("This progress is from a later version.")
        return purse

    def vet(self, purse, now_ms):
        vet_sizes(purse)

    def settle(self, purse, now_ms, bonus_permille):
        paid_ms = max(0, min(now_ms, purse.seen_ms + AWAY_CAP_MS) - purse.settled_ms)
        earned = purse.coin_fraction + paid_ms * self.balance.coins_per_hour * (1000 + bonus_permille)
        coins, purse.coin_fraction = divmod(earned, HOUR_MS * 1000)
        purse.coins = saturate(purse.coins + coins)
        purse.settled_ms = max(purse.settled_ms, now_ms)

    def attend(self, purse, now_ms):
        purse.seen_ms = max(purse.seen_ms, now_ms)

    def apply(self, purse, command, now_ms, luck):
        if (command.verb, command.target) != ("buy", "boots"):
            raise Refused("Only boots are for sale.")
        self.take(purse, "coins", self.balance.boots_cost)
        purse.boots += 1

    def begin(self, purse, mode, choices):
        boots = purse.boots if mode.pays else 0
        purse.boots -= boots
        return Departure(bytes([boots]))

    def reward(self, purse, outcome):
        self.give(purse, "coins", outcome.value("dodged"))
        return [Award("trophy", "first-rock")] if outcome.value("dodged") else []

    def holdings(self, purse):
        return {"coins": purse.coins, "boots": purse.boots}

    def give(self, purse, holding, amount):
        setattr(purse, holding, saturate(getattr(purse, holding) + amount))

    def take(self, purse, holding, amount):
        if getattr(purse, holding) < amount:
            raise Refused(f"You have too few {holding}.")
        self.give(purse, holding, -amount)


SPRINT = Game(
    name="sprint",
    title="Sprint",
    rules_version=1,
    ticks_per_second=30,
    modes=(
        Mode("jog", "Jog", SeedSource.FRESH, Loadout.OWN, pays=True, opponent=Opponent.DRAWN),
        Mode("practice", "Practice", SeedSource.CHOSEN, Loadout.STANDARD),
        Mode("race", "Race", SeedSource.CHOSEN, Loadout.STANDARD, attempts=1, timed=True, board=True),
        Mode("weekly", "Weekly", SeedSource.WEEKLY, Loadout.OWN, attempts=2, pays=True, board=True),
        Mode("trial", "Time trial", SeedSource.FIXED, Loadout.STANDARD, board=True, places=("hill", "dale")),
        Mode("daily", "Daily", SeedSource.DAILY, Loadout.STANDARD, attempts=1, board=True),
        Mode("heat", "Heat", SeedSource.LOBBY, Loadout.STANDARD, attempts=1, timed=True, board=True),
        Mode("ranked", "Ranked", SeedSource.GHOST, Loadout.BORROWED),
        Mode("duel", "Duel", SeedSource.FRESH, Loadout.OWN, opponent=Opponent.CHOSEN),
    ),
    content_folder=Path(__file__).with_name("sprint_content"),
    content_type=Content,
    state_type=Runner,
    run_rules=SprintRun,
    progress_rules=SprintProgress,
    records=lambda purse: (Part("boots", "Pairs of boots", purse.boots),),
    standard_loadout=lambda content: b"\0",
    modifiers=lambda content: [Modifier("frail", "Frail", "One life fewer.")],
    catalog=lambda content, seed: [
        {"row": row, "rock": rock_lane(content.balance, seed, row)} for row in range(1, 11)
    ],
)
