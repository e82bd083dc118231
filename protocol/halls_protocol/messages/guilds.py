"""Guilds. Every change is followed by `GuildChanged` to all members."""

from halls_protocol.community import Guild, GuildRow
from halls_protocol.messages.base import Count, Done, Reply, Request, ServerMessage, Text
from halls_shared.community.guilds import Role


class GuildPage(Reply, frozen=True):
    guild: Guild | None
    invitations: tuple[GuildRow, ...]


class GetGuild(Request[GuildPage], frozen=True):
    """The asker's own, and those that have invited them."""


class GuildStandings(Reply, frozen=True):
    rows: tuple[GuildRow, ...]
    has_more: bool
    own: GuildRow | None


class GetGuildStandings(Request[GuildStandings], frozen=True):
    """By the season points that members earned while they belonged. It needs no account."""

    offset: Count = 0
    season: Count = 0
    """Zero for the present one."""


class FoundGuild(Request[Done], frozen=True):
    name: Text


class InviteToGuild(Request[Done], frozen=True):
    name: Text
    is_invited: bool = True


class AnswerInvitation(Request[Done], frozen=True):
    guild: Text
    is_accepted: bool = True


class LeaveGuild(Request[Done], frozen=True):
    """A leader is followed by the next in the order of members. The last to leave ends the guild."""


class RemoveMember(Request[Done], frozen=True):
    name: Text


class SetRole(Request[Done], frozen=True):
    """Making another the leader makes oneself an officer."""

    name: Text
    role: Role


class Donate(Request[Done], frozen=True):
    """In the trading post's currency. Nothing is ever paid out of a treasury."""

    amount: Count


class RaiseGuildBonus(Request[Done], frozen=True):
    level: Count
    """The one that is being bought, so that two officers who both mean to buy it buy it once."""


class GuildChanged(ServerMessage, frozen=True):
    pass
