"""Changing one's password, naming the owner's account, and exporting and deleting one's account."""

import gzip
from contextlib import suppress

from halls_protocol import messages as m
from halls_protocol.errors import Code, Failure
from halls_protocol.names import check_new_password, name_key, tidy_name
from halls_server.bus import Post
from halls_server.community import departure
from halls_server.rates import Pace
from halls_server.runs.keeper import SetAside
from halls_server.store import accounts, runs
from halls_server.store.accounts import Account, Player
from halls_server.store.database import Transaction
from halls_server.visit import Answers, Visit
from halls_shared.contract import Refused


async def _own(visit: Visit) -> Account:
    def read(tx: Transaction, player: Player) -> Account:
        accounts.fence(tx, player)
        return accounts.get(tx, player.account_id)

    return await visit.store.transact(read, visit.player)


async def _check_password(visit: Visit, account: Account, password: str) -> None:
    """A saved login is not enough, since it may have been left on someone else's machine."""
    visit.keep_to(Pace.PASSWORDS)
    if account.password_hash and not await visit.services.passwords.matches(password, account.password_hash):
        raise Refused("That is not your password.")


async def change_password(visit: Visit, request: m.ChangePassword) -> m.Done:
    def change(tx: Transaction, player: Player, password_hash: str) -> list[Post]:
        accounts.fence(tx, player)
        accounts.claim_command(tx, player, request.id)
        accounts.set_password(tx, player, password_hash)
        (act := visit.services.act(tx, visit.now_ms)).touch(player.account_id)
        return act.posts()

    account = await _own(visit)
    if account.last_command < request.id:
        check_new_password(request.new)
        await _check_password(visit, account, request.old)
        password_hash = await visit.services.passwords.hash(request.new)
        visit.services.bus.publish_all(await visit.store.transact(change, visit.player, password_hash))
    return m.Done()


async def claim(visit: Visit, request: m.ClaimAccount) -> m.Done:
    def rename(tx: Transaction, player: Player, name: str, password_hash: str | None) -> list[Post]:
        accounts.fence(tx, player)
        accounts.claim_command(tx, player, request.id)
        accounts.rename(tx, player.account_id, name)
        if password_hash is not None:
            accounts.set_password(tx, player, password_hash)
        (act := visit.services.act(tx, visit.now_ms)).touch(player.account_id)
        return act.posts()

    account = await _own(visit)
    if not account.is_owner:
        raise Refused("Only the owner of this world can change their name.")
    if account.last_command < request.id:
        name, password_hash = tidy_name(request.name), None
        await _check_password(visit, account, request.password)
        if account.password_hash is None:
            check_new_password(request.password)
            password_hash = await visit.services.passwords.hash(request.password)
        visit.services.bus.publish_all(await visit.store.transact(rename, visit.player, name, password_hash))
    return m.Done()


async def export(visit: Visit, _: m.ExportAccount) -> m.AccountFile:
    def read(tx: Transaction, player: Player, now_ms: int) -> bytes:
        accounts.fence(tx, player)
        return gzip.compress(
            departure.export(visit.services.act(tx, now_ms), player.account_id), compresslevel=1
        )

    visit.keep_to(Pace.EXPORTS)
    return m.AccountFile(await visit.store.transact(read, visit.player, visit.now_ms))


async def delete(visit: Visit, request: m.DeleteAccount) -> m.Done:
    """Open runs are given up first, so that each race and match ends as it would have."""

    def erase(tx: Transaction, player: Player, now_ms: int) -> list[Post]:
        departure.delete(act := services.act(tx, now_ms), services.races, player)
        return act.posts()

    services, account = visit.services, await _own(visit)
    if name_key(request.name.lstrip("\ufeff")) != name_key(account.name):
        raise Refused(f"Type your name, {account.name}, to confirm.")
    await _check_password(visit, account, request.password)
    for run_id in (await visit.store.transact(runs.open_slots, account.id)).values():
        with suppress(SetAside):
            await services.referee.abandon(visit.player, run_id)
    services.bus.publish_all(await visit.store.transact(erase, visit.player, visit.now_ms))
    services.clock.callLater(0, visit.line.hang_up, Failure(Code.BAD_LOGIN, "This account has been deleted."))
    return m.Done()


ANSWERS: Answers = {
    m.ChangePassword: change_password,
    m.ClaimAccount: claim,
    m.ExportAccount: export,
    m.DeleteAccount: delete,
}
