"""Signing up and logging in: by password, by an earlier login's token, or by the data folder's secret."""

import secrets
from collections import Counter
from hashlib import sha256

from halls_protocol.address import is_loopback
from halls_protocol.errors import Code, Failure
from halls_protocol.messages import Credentials, Login, OwnerLogin, Resume, Welcome
from halls_protocol.names import check_new_password, name_key, tidy_name
from halls_protocol.reactor import Clock, now_ms
from halls_server.community.acts import persona_of
from halls_server.config import Config
from halls_server.economy import Economy
from halls_server.passwords import Passwords
from halls_server.rates import Buckets, Rate
from halls_server.store import accounts, admission, letters, progress, runs
from halls_server.store.accounts import Player
from halls_server.store.database import Transaction
from halls_server.store.store import Store

PASSWORDS_AT_ONCE = 128
"""From one address, so that a room full of players can sign up together."""
GUESSES_PER_NAME = Rate(burst=10, per_second=1 / 30)
"""From one address, so that a stranger cannot lock a player out."""
OWNER_NAME = "Adventurer"


class Logins:
    def __init__(
        self,
        clock: Clock,
        store: Store,
        economy: Economy,
        passwords: Passwords,
        owner_secret: str,
        config: Config,
        paced: bool,
    ) -> None:
        self.admitted = 0
        self._is_invite_only = config.sign_up == "invite-only"
        self._clock = clock
        self._store = store
        self._economy = economy
        self._passwords = passwords
        self._owner_secret = owner_secret
        self._paced = paced
        self._attempts = Buckets(Rate(PASSWORDS_AT_ONCE, config.limits.logins_per_second))
        self._guesses = Buckets(GUESSES_PER_NAME)

    async def admit(self, credentials: Credentials, address: str) -> Welcome:
        welcome = await self._admit(credentials, address)
        self.admitted += 1
        return welcome

    async def _admit(self, credentials: Credentials, address: str) -> Welcome:
        match credentials:
            case Login():
                account_id = await self._check_password(credentials, address)
                return await self._store.transact_at_leisure(self._log_in, account_id, credentials.device)
            case OwnerLogin():
                is_right = secrets.compare_digest(credentials.secret.encode(), self._owner_secret.encode())
                if not (is_right and is_loopback(address)):
                    raise Failure(Code.BAD_LOGIN, "That is not the secret of this server's data folder.")
                return await self._store.transact_at_leisure(self._log_in_owner, credentials.device)
            case Resume():
                return await self._store.transact_at_leisure(self._resume, credentials)

    def tidy(self) -> None:
        self._attempts.forget_full(self._clock.seconds())
        self._guesses.forget_full(self._clock.seconds())

    async def _check_password(self, login: Login, address: str) -> int:
        name = tidy_name(login.name)
        guess, now_s = (address, name_key(name)), self._clock.seconds()
        if not self._guesses.take(guess, now_s) or (self._paced and not self._attempts.take(address, now_s)):
            raise Failure(Code.TOO_FAST, "Too many attempts to log in: wait a minute and try again.")
        account = await self._store.transact_at_leisure(accounts.named, name)
        password_hash = None
        if account is None:
            if not login.sign_up:
                raise Failure(Code.BAD_LOGIN, f"No account here is named {name}: sign up to make one.")
            await self._check_invited(login)
            check_new_password(login.password)
            password_hash = await self._passwords.hash(login.password)
            account = await self._store.transact_at_leisure(self._sign_up, name, password_hash, login.is_bot)
        if account.password_hash is None or not (
            account.password_hash == password_hash
            or await self._passwords.matches(login.password, account.password_hash)
        ):
            taken = f"The name {name} is taken, and that is the wrong password for it."
            raise Failure(Code.BAD_LOGIN, taken if login.sign_up else f"Wrong password for {name}.")
        self._guesses.refill(guess)
        return account.id

    async def _check_invited(self, login: Login) -> None:
        if self._is_invite_only:
            key = await self._store.transact_at_leisure(admission.sign_up_key)
            if not secrets.compare_digest(login.key.encode(), key.encode()):
                cause = "That invite is out of date" if login.key else "This server is invite-only"
                raise Failure(
                    Code.BAD_LOGIN, f"{cause}: ask its host for the whole invite, and join by that."
                )

    # Each of these runs within a transaction.

    def _sign_up(self, tx: Transaction, name: str, password_hash: str, is_bot: bool) -> accounts.Account:
        """Someone else may have taken the name while the password was being hashed."""
        return accounts.named(tx, name) or accounts.get(
            tx, accounts.create(tx, name, password_hash, is_bot, now_ms(self._clock))
        )

    def _log_in_owner(self, tx: Transaction, device: str) -> Welcome:
        if (owner := accounts.owner(tx)) is not None:
            return self._log_in(tx, owner.id, device)
        name = accounts.free_name(tx, OWNER_NAME)
        return self._log_in(tx, accounts.create(tx, name, None, False, now_ms(self._clock)), device)

    def _resume(self, tx: Transaction, resume: Resume) -> Welcome:
        holder = accounts.token_holder(tx, _token_hash(resume.token))
        if holder is None:
            raise Failure(Code.BAD_LOGIN, "The saved login is no longer valid: log in with your password.")
        account_id, device = holder
        if resume.epoch is None:
            return self._log_in(tx, account_id, device, resume.token)
        return self._welcome(tx, Player(account_id, resume.epoch), resume.token)

    def _log_in(self, tx: Transaction, account_id: int, device: str, token: str | None = None) -> Welcome:
        token = token or secrets.token_urlsafe(32)
        return self._welcome(tx, accounts.take_over(tx, account_id, device, _token_hash(token)), token)

    def _welcome(self, tx: Transaction, player: Player, token: str) -> Welcome:
        account, now = accounts.get(tx, player.account_id), now_ms(self._clock)
        if barred := accounts.bar(account):
            raise barred
        # A sale or a guild's new bonus will have settled some of the time away already.
        earned = progress.idle_income_since(tx, account.id, account.seen_ms)
        edits = self._economy.visit(tx, player, now)
        for edit in edits:
            earned.setdefault(edit.stored.game, Counter()).update(edit.idle_income)
        return Welcome(
            account_id=account.id,
            name=account.name,
            token=token,
            epoch=player.epoch,
            device_epoch=account.device_epoch,
            now_ms=now,
            away_ms=max(0, now - account.seen_ms),
            progress=tuple(edit.stored for edit in edits),
            earned={game: dict(income) for game, income in earned.items()},
            open_runs=tuple(runs.open_slots(tx, account.id).values()),
            unread_letters=letters.unread(tx, account.id),
            is_watchable=account.is_watchable,
            persona=persona_of(tx, account.id),
        )


def _token_hash(token: str) -> str:
    """Tokens are stored hashed, so that a copy of the database logs nobody in."""
    return sha256(token.encode()).hexdigest()
