"""Who is online and what they play; friends, mutes and invitations to race."""

from collections.abc import Sequence

from halls_protocol import messages as m
from halls_protocol.community import Bond, NoticeKind, Person
from halls_protocol.limits import MAX_FRIENDS, MAX_LISTED
from halls_server import watching
from halls_server.community.acts import Act
from halls_server.gallery import RUNNING_FOR_MS
from halls_server.store import accounts, challenges, friends, guilds, history, notices, presence, races, runs
from halls_server.store.accounts import Account
from halls_server.store.database import Transaction
from halls_shared.contract import Refused

_BONDS = {
    (False, False): Bond.NONE,
    (True, False): Bond.ASKED,
    (False, True): Bond.ASKING,
    (True, True): Bond.FRIEND,
}


def online(tx: Transaction, viewer_id: int, offset: int, now_ms: int) -> m.People:
    found = presence.page(tx, offset, MAX_LISTED + 1)
    return m.People(tuple(_describe(tx, viewer_id, found[:MAX_LISTED], now_ms)), len(found) > MAX_LISTED)


def acquaintances(tx: Transaction, viewer_id: int, now_ms: int) -> m.People:
    """Those who wait for an answer come first, and then those who are online."""
    known = {*friends.asked_by(tx, viewer_id), *friends.muted_by(tx, viewer_id)}
    known.update(friends.asking(tx, viewer_id)[:MAX_FRIENDS])
    people = _describe(tx, viewer_id, sorted(known), now_ms)
    people.sort(key=lambda one: (one.bond is not Bond.ASKING, not one.is_online, one.name.casefold()))
    return m.People(tuple(people))


def _describe(tx: Transaction, viewer_id: int, account_ids: Sequence[int], now_ms: int) -> list[Person]:
    asked, muted = set(friends.asked_by(tx, viewer_id)), set(friends.muted_by(tx, viewer_id))
    asking = set(friends.asking(tx, viewer_id)) - (muted - asked)
    people = []
    for who in account_ids:
        account, guild, is_online = accounts.get(tx, who), guilds.of(tx, who), presence.is_online(tx, who)
        run_id = history.played_last(tx, who, now_ms - RUNNING_FOR_MS) if is_online else None
        run = None if run_id is None else runs.found(tx, run_id)
        refusal = watching.refusal(tx, viewer_id, run, now_ms) if run else ""
        lobbies = [challenges.get(tx, board_id) for board_id in races.lobbies_of(tx, who, now_ms)]
        people.append(
            Person(
                account.name,
                account.is_bot,
                account.look,
                guild.name if guild else "",
                Bond.SELF if who == viewer_id else _BONDS[who in asked, who in asking],
                who in muted,
                is_online,
                run.terms.header.game if run else "",
                run.terms.header.mode if run else "",
                run.id if run and not refusal else None,
                refusal,
                next((lobby.code for lobby in lobbies if lobby.plan.is_listed), ""),
            )
        )
    return people


def another(tx: Transaction, account: Account, name: str) -> Account:
    other = accounts.called(tx, name)
    if other.id == account.id:
        raise Refused("That is you.")
    if other.house_skill is not None:
        raise Refused(f"{other.name} is one of the server's own bots.")
    return other


def set_friend(act: Act, account: Account, request: m.SetFriend) -> None:
    tx, other = act.tx, another(act.tx, account, request.name)
    asked = friends.asked_by(tx, account.id)
    if request.is_friend and other.id in asked:
        return
    for reader, sender in ((account, other), (other, account)):
        notices.withdraw(tx, reader.id, NoticeKind.FRIEND_ASKED, sender.id)
        act.touch(reader.id)
    if not request.is_friend:
        friends.part(tx, account.id, other.id)
        return
    if len(asked) >= MAX_FRIENDS:
        raise Refused(f"You can have {MAX_FRIENDS} friends at most, counting those whom you have asked.")
    friends.ask(tx, account.id, other.id)
    is_answer = other.id in friends.asking(tx, account.id)
    act.notify(other.id, NoticeKind.FRIEND_MADE if is_answer else NoticeKind.FRIEND_ASKED, account.id)


def set_muted(act: Act, account: Account, request: m.SetMuted) -> None:
    other, muted = another(act.tx, account, request.name), friends.muted_by(act.tx, account.id)
    if request.is_muted and other.id not in muted and len(muted) >= MAX_FRIENDS:
        raise Refused(f"You can mute {MAX_FRIENDS} players at most.")
    friends.set_muted(act.tx, account.id, other.id, request.is_muted)


def invite_to_race(act: Act, account: Account, request: m.InviteToRace) -> None:
    other, lobbies = another(act.tx, account, request.name), races.lobbies_of(act.tx, account.id, act.now_ms)
    if not lobbies:
        raise Refused("Open or join a lobby first.")
    if not presence.is_online(act.tx, other.id):
        raise Refused(f"{other.name} is not online.")
    act.notify(other.id, NoticeKind.RACE_INVITATION, account.id, challenges.get(act.tx, lobbies[0]).code)


def dismiss(act: Act, account: Account, request: m.DismissNotices) -> None:
    notices.dismiss(act.tx, account.id, request.notices)
    act.touch(account.id)
