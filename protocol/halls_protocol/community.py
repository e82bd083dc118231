"""The records of the community's messages: people, notices, chat, guilds, listings and seasons."""

from enum import StrEnum

from msgspec import Struct

from halls_shared.community.cosmetics import Honour, Look
from halls_shared.community.guilds import Role


class Circle(StrEnum):
    """Whom to rank. Within a circle, ranks count from its own first."""

    EVERYONE = "everyone"
    FRIENDS = "friends"
    GUILD = "guild"


class Bond(StrEnum):
    """What another player is to the one who asks."""

    NONE = "none"
    FRIEND = "friend"
    ASKED = "asked"
    """By the one who asks."""
    ASKING = "asking"
    SELF = "self"


class Person(Struct, frozen=True):
    name: str
    is_bot: bool
    look: Look
    guild: str
    bond: Bond
    is_muted: bool
    is_online: bool
    game: str = ""
    mode: str = ""
    """Both empty unless they are online and in a run."""
    run_id: int | None = None
    """Set if the asker may watch it."""
    refusal: str = ""
    """Why the asker may not."""
    race: str = ""
    """The code of a listed lobby that they wait in."""


class NoticeKind(StrEnum):
    FRIEND_ASKED = "friend_asked"
    FRIEND_MADE = "friend_made"
    RACE_INVITATION = "race_invitation"
    """The subject is the lobby's code."""
    GUILD_INVITATION = "guild_invitation"
    """The subject of this and the next two is the guild's name."""
    GUILD_REMOVED = "guild_removed"
    GUILD_LEADER = "guild_leader"
    GUILD_CHALLENGE = "guild_challenge"
    """The subject is its code."""
    SOLD = "sold"
    """The subject names the goods, and the amount is what the seller was paid."""
    EXPIRED = "expired"
    """The goods are back."""
    UNCLAIMED = "unclaimed"
    """They have expired, and wait at the post for want of room."""
    LAPSED = "lapsed"
    """A prestige has taken so many listings."""
    SEASON_ENDED = "season_ended"
    """The subject is a game, and the amount the account's last rank on its ladder."""


class Notice(Struct, frozen=True):
    id: int
    kind: str
    """A `NoticeKind`, or one from a later release."""
    at_ms: int
    sender: str
    subject: str
    amount: int
    is_sender_bot: bool = False


class Persona(Struct, frozen=True):
    """What an account is beside its games."""

    look: Look = Look()
    honours: tuple[Honour, ...] = ()
    notices: tuple[Notice, ...] = ()
    """Those not yet dismissed, the newest first."""
    guild: str = ""
    role: Role | None = None
    guild_level: int = 0
    has_password: bool = True
    """The solo player's account has none until one is set."""


class Channel(StrEnum):
    HALL = "hall"
    GUILD = "guild"


class ChatLine(Struct, frozen=True):
    id: int
    at_ms: int
    name: str
    is_bot: bool
    title: str
    """A cosmetic's id."""
    text: str


class Member(Struct, frozen=True):
    name: str
    is_bot: bool
    title: str
    role: Role
    joined_ms: int
    given: int
    points: int
    """Of this season."""
    is_online: bool


class Guild(Struct, frozen=True):
    """As its members see it."""

    name: str
    treasury: int
    level: int
    members: tuple[Member, ...]
    """By role, and then by seniority, which is the order of succession."""
    invited: tuple[str, ...]


class GuildRow(Struct, frozen=True):
    """What anyone may know of a guild."""

    name: str
    members: int
    level: int
    points: int = 0
    rank: int = 0


class ListingStatus(StrEnum):
    OPEN = "open"
    UNCLAIMED = "unclaimed"
    """Expired, and still in escrow because the seller had no room."""
    SOLD = "sold"
    RETURNED = "returned"
    LAPSED = "lapsed"


class Listing(Struct, frozen=True):
    id: int
    game: str
    seller: str
    is_seller_bot: bool
    holding: str
    name: str
    amount: int
    price: int
    """For the whole lot."""
    expires_ms: int
    status: ListingStatus


class ListingOrder(StrEnum):
    NEWEST = "newest"
    CHEAPEST = "cheapest"
    """By the price of one."""


class Season(Struct, frozen=True):
    number: int
    opens_ms: int
    closes_ms: int


class SeasonResult(Struct, frozen=True):
    """A season that has ended, and how the asker did in it."""

    season: Season
    champions: dict[str, str]
    """By game, the first player on each ladder."""
    best_guild: str
    own_ranks: dict[str, int]
    own_points: int
