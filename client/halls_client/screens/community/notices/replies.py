"""What can be done about a notice in one click."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from halls_client.screens.base import AppScreen
from halls_client.screens.community import ways
from halls_client.screens.ways import show_challenges, show_races
from halls_client.ui import Tone
from halls_protocol import messages as m
from halls_protocol.community import Notice, NoticeKind


class Reply(NamedTuple):
    verb: str
    act: Callable[[], object]


def dismiss(screen: AppScreen, *notices: Notice) -> None:
    asking = screen.session.ask(m.DismissNotices(tuple(notice.id for notice in notices)))
    screen.app.errands.run(asking, lambda _: None, lambda refusal: screen.stage.refuse(str(refusal)))


def replies(screen: AppScreen, notice: Notice) -> list[Reply]:
    """The likeliest first. Each one also takes the notice away."""
    app, sender, subject = screen.app, notice.sender, notice.subject

    def answer(verb: str, request: m.Request[m.Done], told: str = "") -> Reply:
        def done(_: m.Done) -> None:
            if told:
                screen.stage.toast(told, tone=Tone.SUCCESS)

        return Reply(verb, lambda: screen.ask(screen.session.ask(request), done))

    def way(verb: str, show: Callable[[], object]) -> list[Reply]:
        def go() -> None:
            dismiss(screen, notice)
            show()

        return [Reply(verb, go)]

    post = way("Trading post", partial(ways.show_post, app))
    table: dict[str, list[Reply]] = {
        NoticeKind.FRIEND_ASKED: [
            answer("Accept", m.SetFriend(sender), f"{sender} is now your friend"),
            answer("Decline", m.SetFriend(sender, is_friend=False)),
        ],
        NoticeKind.FRIEND_MADE: way("Profile", partial(ways.show_profile, app, sender)) if sender else [],
        NoticeKind.RACE_INVITATION: way("Join", partial(show_races, app, subject)),
        NoticeKind.GUILD_INVITATION: [
            answer("Join", m.AnswerInvitation(subject), f"Welcome to {subject}"),
            answer("Decline", m.AnswerInvitation(subject, is_accepted=False)),
        ],
        NoticeKind.GUILD_REMOVED: way("Guilds", partial(ways.show_guild, app)),
        NoticeKind.GUILD_LEADER: way("Guild", partial(ways.show_guild, app)),
        NoticeKind.GUILD_CHALLENGE: way("See it", partial(show_challenges, app, subject)),
        NoticeKind.SOLD: post,
        NoticeKind.EXPIRED: post,
        NoticeKind.UNCLAIMED: post,
        NoticeKind.SEASON_ENDED: way("Season", partial(ways.show_season, app)),
    }
    return table.get(notice.kind, [])
