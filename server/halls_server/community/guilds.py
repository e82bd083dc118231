"""Founding, joining, running and leaving a guild."""

from halls_protocol import messages as m
from halls_protocol.community import Guild, Member, NoticeKind
from halls_protocol.limits import MAX_LISTED
from halls_protocol.names import MAX_GUILD_NAME_LENGTH, tidy_name
from halls_server.community.acts import Act
from halls_server.community.people import another
from halls_server.store import accounts, friends, guilds, notices, presence, seasons
from halls_server.store.accounts import Account
from halls_server.store.database import Transaction
from halls_server.store.guilds import Seat
from halls_shared.amounts import saturate
from halls_shared.community.guilds import (
    LEVEL_PRICES,
    MAX_INVITATIONS,
    MAX_MEMBERS,
    Power,
    Role,
    next_price,
    why_not,
    why_not_remove,
)
from halls_shared.contract import Refused


def own_seat(tx: Transaction, account_id: int, power: Power | None = None) -> Seat:
    if (seat := guilds.seat_of(tx, account_id)) is None:
        raise Refused("You are in no guild.")
    if power and (reason := why_not(seat.role, power)):
        raise Refused(reason)
    return seat


def page(tx: Transaction, account_id: int) -> m.GuildPage:
    invitations = tuple(guilds.inviting(tx, account_id, MAX_LISTED))
    if (guild := guilds.of(tx, account_id)) is None:
        return m.GuildPage(None, invitations)
    season = seasons.present(tx).number
    members = tuple(_member(tx, seat, season) for seat in guilds.seats(tx, guild.id))
    invited = tuple(accounts.get(tx, who).name for who in guilds.invited(tx, guild.id))
    return m.GuildPage(Guild(guild.name, guild.treasury, guild.level, members, invited), invitations)


def _member(tx: Transaction, seat: Seat, season: int) -> Member:
    who, points = accounts.get(tx, seat.account_id), sum(seasons.points(tx, season, seat.account_id).values())
    is_online = presence.is_online(tx, who.id)
    return Member(
        who.name, who.is_bot, who.look.title, seat.role, seat.joined_ms, seat.given, points, is_online
    )


def standings(tx: Transaction, account_id: int | None, request: m.GetGuildStandings) -> m.GuildStandings:
    season, guild = request.season or seasons.present(tx).number, guilds.of(tx, account_id)
    rows = seasons.guild_page(tx, season, request.offset, MAX_LISTED + 1)
    own = seasons.guild_row(tx, season, guild.id) if guild else None
    return m.GuildStandings(tuple(rows[:MAX_LISTED]), len(rows) > MAX_LISTED, own)


def _announce(act: Act, guild_id: int) -> None:
    for seat in guilds.seats(act.tx, guild_id):
        act.tell(seat.account_id, m.GuildChanged())


def _check_is_free(tx: Transaction, account: Account) -> None:
    if guild := guilds.of(tx, account.id):
        raise Refused(f"Leave {guild.name} first.")


def found(act: Act, account: Account, request: m.FoundGuild) -> None:
    name = tidy_name(request.name, MAX_GUILD_NAME_LENGTH)
    _check_is_free(act.tx, account)
    if guilds.named(act.tx, name):
        raise Refused(f"There is a guild named {name} already.")
    _seat(act, account, guilds.create(act.tx, name, act.now_ms), Role.LEADER)


def _seat(act: Act, account: Account, guild_id: int, role: Role) -> None:
    with act.changing_bonus([account.id]):
        guilds.put_seat(act.tx, Seat(account.id, guild_id, role, act.now_ms, 0))
    _announce(act, guild_id)


def invite(act: Act, account: Account, request: m.InviteToGuild) -> None:
    tx = act.tx
    guild = guilds.get(tx, own_seat(tx, account.id, Power.INVITE).guild_id)
    other, invited = another(tx, account, request.name), guilds.invited(tx, guild.id)
    if not request.is_invited:
        _uninvite(act, guild, other.id)
    elif guilds.of(tx, other.id) == guild:
        raise Refused(f"{other.name} is in the guild already.")
    elif len(invited) >= MAX_INVITATIONS:
        raise Refused(f"The guild has {MAX_INVITATIONS} invitations out: withdraw one first.")
    elif other.id not in invited and account.id not in friends.muted_by(tx, other.id):
        guilds.invite(tx, guild.id, other.id)
        act.notify(other.id, NoticeKind.GUILD_INVITATION, account.id, guild.name)
    _announce(act, guild.id)


def _uninvite(act: Act, guild: guilds.Guild, account_id: int) -> bool:
    notices.withdraw_about(act.tx, account_id, NoticeKind.GUILD_INVITATION, guild.name)
    act.touch(account_id)
    return guilds.uninvite(act.tx, guild.id, account_id)


def answer(act: Act, account: Account, request: m.AnswerInvitation) -> None:
    guild = guilds.named(act.tx, request.guild.lstrip("\ufeff"))
    if guild is None or not _uninvite(act, guild, account.id):
        raise Refused("You have no invitation from that guild.")
    if not request.is_accepted:
        _announce(act, guild.id)
        return
    _check_is_free(act.tx, account)
    if len(guilds.seats(act.tx, guild.id)) >= MAX_MEMBERS:
        raise Refused(f"{guild.name} is full: it has {MAX_MEMBERS} members.")
    _seat(act, account, guild.id, Role.MEMBER)


def leave(act: Act, account: Account, request: m.LeaveGuild) -> None:
    unseat(act, own_seat(act.tx, account.id))


def unseat(act: Act, seat: Seat) -> None:
    tx, guild = act.tx, guilds.get(act.tx, seat.guild_id)
    _announce(act, guild.id)
    with act.changing_bonus([seat.account_id]):
        guilds.unseat(tx, seat.account_id)
    if not (left := guilds.seats(tx, guild.id)):
        for account_id in guilds.invited(tx, guild.id):
            _uninvite(act, guild, account_id)
        guilds.end(tx, guild.id)
    elif seat.role is Role.LEADER:
        _crown(act, left[0])


def _crown(act: Act, seat: Seat) -> None:
    guilds.put_seat(act.tx, seat._replace(role=Role.LEADER))
    act.notify(seat.account_id, NoticeKind.GUILD_LEADER, subject=guilds.get(act.tx, seat.guild_id).name)


def _fellow(tx: Transaction, account: Account, own: Seat, name: str) -> Seat:
    other = another(tx, account, name)
    if (seat := guilds.seat_of(tx, other.id)) is None or seat.guild_id != own.guild_id:
        raise Refused(f"{other.name} is not in your guild.")
    return seat


def remove(act: Act, account: Account, request: m.RemoveMember) -> None:
    own = own_seat(act.tx, account.id, Power.REMOVE)
    seat = _fellow(act.tx, account, own, request.name)
    if reason := why_not_remove(own.role, seat.role):
        raise Refused(reason)
    unseat(act, seat)
    act.notify(seat.account_id, NoticeKind.GUILD_REMOVED, subject=guilds.get(act.tx, own.guild_id).name)


def set_role(act: Act, account: Account, request: m.SetRole) -> None:
    own = own_seat(act.tx, account.id, Power.APPOINT)
    seat = _fellow(act.tx, account, own, request.name)
    if request.role is Role.LEADER:
        guilds.put_seat(act.tx, own._replace(role=Role.OFFICER))
        _crown(act, seat)
    else:
        guilds.put_seat(act.tx, seat._replace(role=request.role))
    act.touch(account.id)
    act.touch(seat.account_id)
    _announce(act, own.guild_id)


def donate(act: Act, account: Account, request: m.Donate) -> None:
    seat = own_seat(act.tx, account.id)
    guild, (game, trade) = guilds.get(act.tx, seat.guild_id), act.content.trade()
    wanted = sum(LEVEL_PRICES[guild.level :]) - guild.treasury
    if not 0 < request.amount <= wanted:
        raise Refused(
            f"Give from 1 to {wanted:,}, which buys every level." if wanted else "The guild needs no more."
        )
    with act.editing(account.id, game, "donation") as edit:
        edit.rules.take(edit.progress, trade.currency, request.amount)
    guilds.save(act.tx, guild._replace(treasury=guild.treasury + request.amount))
    guilds.put_seat(act.tx, seat._replace(given=saturate(seat.given + request.amount)))
    _announce(act, guild.id)


def raise_bonus(act: Act, account: Account, request: m.RaiseGuildBonus) -> None:
    guild = guilds.get(act.tx, own_seat(act.tx, account.id, Power.SPEND).guild_id)
    if (price := next_price(guild.level)) is None:
        raise Refused("The guild's bonus is at its highest.")
    if request.level != guild.level + 1:
        raise Refused(f"The guild's bonus is at level {guild.level}, so the next is {guild.level + 1}.")
    if price > guild.treasury:
        raise Refused(f"The treasury needs {price - guild.treasury:,} more.")
    with act.changing_bonus(seat.account_id for seat in guilds.seats(act.tx, guild.id)):
        guilds.save(act.tx, guild._replace(treasury=guild.treasury - price, level=guild.level + 1))
    _announce(act, guild.id)
