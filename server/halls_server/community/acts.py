"""One change to the community, within its transaction, with the news that it leaves to be published."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from msgspec.structs import replace

from halls_protocol.community import NoticeKind, Persona
from halls_protocol.messages import PersonaChanged, ProgressChanged, ServerMessage
from halls_server.bus import Post, account_topic
from halls_server.content import HostedContent
from halls_server.economy import Economy, Edit, bonus_of
from halls_server.store import accounts, friends, guilds, notices, progress
from halls_server.store.database import Transaction

_FROM_A_PLAYER = (NoticeKind.FRIEND_ASKED, NoticeKind.RACE_INVITATION, NoticeKind.GUILD_INVITATION)


def persona_of(tx: Transaction, account_id: int) -> Persona:
    account, guild, seat = (
        accounts.get(tx, account_id),
        guilds.of(tx, account_id),
        guilds.seat_of(tx, account_id),
    )
    return Persona(
        account.look,
        progress.honours(tx, account_id),
        tuple(notices.latest(tx, account_id)),
        guild.name if guild else "",
        seat.role if seat else None,
        guild.level if guild else 0,
        has_password=account.password_hash is not None,
    )


@dataclass
class Act:
    tx: Transaction
    content: HostedContent
    economy: Economy
    now_ms: int
    _posts: list[Post] = field(default_factory=list)
    _touched: dict[int, None] = field(default_factory=dict)

    def posts(self) -> list[Post]:
        """Once all is done."""
        personas = (
            Post(account_topic(who), PersonaChanged(persona_of(self.tx, who))) for who in self._touched
        )
        return [*self._posts, *personas]

    def post(self, *posts: Post) -> None:
        self._posts += posts

    def tell(self, account_id: int, news: ServerMessage) -> None:
        self.post(Post(account_topic(account_id), news))

    def touch(self, account_id: int) -> None:
        """Its persona has changed."""
        self._touched[account_id] = None

    def notify(
        self,
        account_id: int,
        kind: NoticeKind,
        sender_id: int | None = None,
        subject: str = "",
        amount: int = 0,
    ) -> None:
        """A request or invitation replaces the sender's last, and never reaches one who has muted them."""
        if sender_id is not None and kind in _FROM_A_PLAYER:
            if sender_id in friends.muted_by(self.tx, account_id):
                return
            notices.withdraw(self.tx, account_id, kind, sender_id)
        notices.add(
            self.tx, account_id, kind, self.now_ms, sender_id=sender_id, subject=subject, amount=amount
        )
        self.touch(account_id)

    @contextmanager
    def editing(self, account_id: int, game: str, reason: str) -> Iterator[Edit]:
        with self.economy.editing(self.tx, account_id, game, self.now_ms, reason) as edit:
            yield edit
        self.tell(account_id, ProgressChanged(edit.stored))

    @contextmanager
    def changing_bonus(self, account_ids: Iterable[int]) -> Iterator[None]:
        """Pays these accounts' idle time at the old bonus first, so that the new one never reaches back."""
        settled = [
            (account_id, self.economy.settle(self.tx, account_id, game, self.now_ms))
            for account_id in account_ids
            for game in self.content.current
        ]
        yield
        for account_id, stored in settled:
            bonus = bonus_of(self.tx, account_id, stored.game)
            self.tell(account_id, ProgressChanged(replace(stored, bonus_permille=bonus)))
            self.touch(account_id)
