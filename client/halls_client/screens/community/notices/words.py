"""What each kind of notice says."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from halls_protocol.community import Notice, NoticeKind
from halls_protocol.records import labelled
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App


class Wording(NamedTuple):
    icon: str
    title: str
    detail: str


_WORDINGS: dict[str, tuple[str, str, str]] = {
    NoticeKind.FRIEND_ASKED: (
        "icon/befriend",
        "{sender} asks to be your friend",
        "They wait for your answer.",
    ),
    NoticeKind.FRIEND_MADE: ("icon/heart", "{sender} is now your friend", "Find them under People."),
    NoticeKind.RACE_INVITATION: (
        "icon/flag",
        "{sender} invites you to a race",
        "The lobby's code is {subject}.",
    ),
    NoticeKind.GUILD_INVITATION: ("icon/guild", "{sender} invites you to a guild", "Its name is {subject}."),
    NoticeKind.GUILD_REMOVED: (
        "icon/guild",
        "You were removed from {subject}",
        "You may join another guild.",
    ),
    NoticeKind.GUILD_LEADER: ("icon/crown", "You now lead {subject}", "Its roles are yours to give."),
    NoticeKind.GUILD_CHALLENGE: (
        "icon/trophy",
        "{sender} has set the guild a challenge",
        "Its code is {subject}.",
    ),
    NoticeKind.SOLD: ("icon/gold", "Sold: {subject}", "You were paid {amount} gold, after the fee."),
    NoticeKind.EXPIRED: (
        "icon/hourglass",
        "Unsold: {subject}",
        "The listing expired, and the goods are back.",
    ),
    NoticeKind.UNCLAIMED: (
        "icon/warning",
        "Unsold: {subject}",
        "Make room, and claim it at the trading post.",
    ),
    NoticeKind.LAPSED: (
        "icon/scales",
        "Your prestige took {listings}",
        "Nothing is carried through a prestige.",
    ),
    NoticeKind.SEASON_ENDED: (
        "icon/season",
        "The season has ended",
        "Your last rank in {game} was {amount}.",
    ),
}
_UNKNOWN = ("icon/help", "A notice from a later release", "Update Halls of Ruin to read it.")


def wording(app: App, notice: Notice) -> Wording:
    icon, title, detail = _WORDINGS.get(notice.kind, _UNKNOWN)
    game = app.session.library.games.get(notice.subject)
    fields = {
        "sender": labelled(notice.sender, notice.is_sender_bot) if notice.sender else "Someone who has left",
        "subject": notice.subject,
        "amount": app.stage.number(notice.amount),
        "listings": counted(notice.amount, "listing"),
        "game": game.title if game else notice.subject,
    }
    return Wording(icon, title.format_map(fields), detail.format_map(fields))
