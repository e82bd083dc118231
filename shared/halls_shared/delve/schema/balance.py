"""The figures of `balance.json`. Factors, shares and chances are per mille."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

from msgspec import Meta

from halls_shared.amounts import PERMILLE
from halls_shared.delve.schema.effects import Stat
from halls_shared.schema import (
    NOT_EMPTY,
    SHORT,
    Amount,
    Chance,
    Count,
    Factor,
    Few,
    Growth,
    Positive,
    Record,
    Share,
    require,
)


class FloorKind(StrEnum):
    COMBAT = auto()
    EVENT = auto()
    SHOP = auto()
    REST = auto()
    ELITE = auto()
    BOSS = auto()
    MYSTERY = auto()


class Bracket(Record, frozen=True):
    """The odds from one floor on."""

    from_floor: Positive
    battle_chance: Chance
    """That every path of a floor is a fight."""
    combat: Positive
    elite: Amount
    event: Amount
    shop: Amount
    rest: Amount
    mystery: Amount
    group_weights: tuple[Positive, Amount, Amount]
    """Of one, two and three enemies."""


class Assurance(Record, frozen=True):
    """A pity timer: the event is on some path of every so many stretches from boss to boss."""

    refers: ClassVar = {"event": "events"}
    event: str
    from_floor: Positive
    every: Few = 1


class Floors(Record, frozen=True):
    refers: ClassVar = {"shrine": "events", "rest": "events", "portal": "events", "vault": "events"}
    boss_every: Positive
    shop_every: Annotated[int, Meta(ge=3, le=100)]
    shrine_floor: Positive
    third_path_chance: Chance
    ambush_chance: Chance
    portals_from: Positive
    shrine: str
    rest: str
    portal: str
    vault: str
    assured: Annotated[tuple[Assurance, ...], SHORT]
    brackets: Annotated[tuple[Bracket, ...], NOT_EMPTY]

    def __post_init__(self) -> None:
        require(
            self.boss_every % self.shop_every == 0 == self.shrine_floor % self.shop_every,
            "`boss_every` and `shrine_floor` must be multiples of `shop_every`, to leave room for the shops",
        )
        starts = [bracket.from_floor for bracket in self.brackets]
        require(starts[0] == 1 and starts == sorted(starts), "`brackets` must start at floor 1 and go down")


class Heroes(Record, frozen=True):
    refers: ClassVar = {"potion": "consumables"}
    stats: dict[Stat, Amount]
    """A class's own figures replace these."""
    level_growth: dict[Stat, Chance]
    first_level_xp: Positive
    xp_per_level: Positive
    potion: str
    max_supply: Annotated[int, Meta(ge=1, le=99)]
    talent_levels: tuple[Positive, Positive, Positive]
    """At which each depth of a subclass's tree opens."""


class Rank(Record, frozen=True):
    health: Factor
    attack: Factor
    reward: Factor


class Wall(Record, frozen=True):
    """Enemies grow by this factor for each floor past its own, as far as the next wall."""

    past_floor: Amount
    growth: Growth


class Enemies(Record, frozen=True):
    health: Positive
    attack: Positive
    health_per_floor: Chance
    attack_per_floor: Chance
    walls: Annotated[tuple[Wall, ...], Meta(min_length=1, max_length=8)]
    xp: Amount
    xp_per_floor: Amount
    group_size: tuple[Share, Share, Share]
    """The strength of each of one, two and three enemies."""
    elite: Rank
    boss: Rank

    def __post_init__(self) -> None:
        starts = [wall.past_floor for wall in self.walls]
        require(starts == sorted(starts), "`walls` must go down")


class Rivals(Record, frozen=True):
    """The Rival Adventurer."""

    refers: ClassVar = {"event": "events", "prize_rarity": "rarities"}
    event: str
    chance: Chance
    """That one waits between one boss and the next."""
    from_floor: Positive
    rank: Rank
    floors_per_item: Positive
    """A rival brings one item, and one more for each so many floors."""
    prize_rarity: str


class Duels(Record, frozen=True):
    lead_kept: Chance
    """How much of a lead in Health, Attack or Defense the handicap leaves."""
    per_edge: Chance
    """The Health and Attack that a hero is given for each affix or blessing that the other has more."""
    edges_per_trait: Count
    """How many affixes a subclass, a talent or a unique item counts as."""
    defense_limit: Factor
    """Per mille of the Defense that halves damage."""
    fewest_blows: Positive
    most_blows: Positive
    """Health is set so that a hero stands about this many plain attacks."""
    potions: Count
    collapse_round: Annotated[int, Meta(ge=1, le=500)]
    """After this round the ceiling falls on both."""

    def __post_init__(self) -> None:
        require(self.fewest_blows <= self.most_blows, "`fewest_blows` must not be above `most_blows`")


class Combat(Record, frozen=True):
    refers: ClassVar = {"basic_move": "moves", "overheal_status": "statuses"}
    basic_move: str
    overheal_status: str
    overheal_limit: Share
    overtime_share: Share
    """The health that each second past a floor's time limit costs."""
    flawless_share: Share
    defense_base: Positive
    defense_per_floor: Amount
    stun_immunity_turns: Few
    phase_thresholds: tuple[Share, Share]
    collapse_round: Annotated[int, Meta(ge=1, le=500)]
    """After this round the ceiling falls on the hero, ever harder, so that no fight is endless."""
    collapse_share: Annotated[int, Meta(ge=5, le=1000)]


class Drops(Record, frozen=True):
    refers: ClassVar = dict.fromkeys(
        ("pity_rarity", "elite_rarity", "boss_rarity", "set_rarity", "mythic_rarity"), "rarities"
    )
    rarity_chances: Annotated[tuple[Chance, ...], NOT_EMPTY]
    luck_bonus: Chance
    """How much each point of luck widens the odds of all but the commonest."""
    pity_drops: Positive
    pity_shops: Positive
    pity_rarity: str
    """One comes within so many drops, and is for sale within so many shops."""
    elite_rarity: str
    boss_rarity: str
    set_rarity: str
    set_chance: Chance
    mythic_rarity: str
    """It drops as the rarity below until a perk opens it."""
    key_chance: Chance
    """That a boss of the Halls carries a Dungeon Key."""
    combat_chance: Chance
    power_per_floor: Chance

    def __post_init__(self) -> None:
        require(sum(self.rarity_chances) == PERMILLE, "`rarity_chances` must add up to 1000")


class Economy(Record, frozen=True):
    gold: Positive
    gold_per_floor: Chance
    flee_keep: Chance
    portal_keep: Factor
    item_price: Factor
    salvage_share: Chance
    floors_per_material: Positive
    """A common item breaks into one material, and one more for each so many floors."""
    shop_items: Annotated[int, Meta(ge=0, le=4)]
    shop_supplies: Annotated[int, Meta(ge=0, le=4)]
    welcome_gold: Amount
    """A gift after the first descent, which seldom brings home the price of an upgrade."""


class Prestige(Record, frozen=True):
    floor: Positive
    """From which a run earns points, and so lets the player ascend."""
    points_divisor: Positive
    """A run earns its floor squared, over this."""
    hero_growth: Factor
    """Of Health and Attack, compounded by each prestige."""
    gold: Amount
    enemies: Amount
    """With `gold`, added by each prestige."""


class Dungeons(Record, frozen=True):
    refers: ClassVar = {"halls": "dungeons", "abyss": "dungeons", "weekly": "dungeons"}
    halls: str
    abyss: str
    weekly: str
    daily_mutators: Few


class Balance(Record, frozen=True):
    floors: Floors
    heroes: Heroes
    enemies: Enemies
    rivals: Rivals
    duel: Duels
    combat: Combat
    drops: Drops
    economy: Economy
    prestige: Prestige
    dungeons: Dungeons
    standard_upgrades: dict[str, Amount]
    """The levels that challenges lend to everyone."""
