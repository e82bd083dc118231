"""The inbox: what others have done to the player's ghosts, and the ways to answer."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.hall import Hall
from halls_client.net.session import News
from halls_client.screens.base import AppScreen
from halls_client.screens.entry import PAUSE_TERMS
from halls_client.screens.page import Page
from halls_client.screens.paging import Pages
from halls_client.screens.parts import Name, heading, time_ago
from halls_client.screens.ranked.letters import VERDICT_COLORS, particulars, subject
from halls_client.screens.ranked.matches import RULES, call_out, find_match, match_under_way, why_not_call_out
from halls_client.screens.ways import watch_run
from halls_client.ui import (
    CENTER,
    Button,
    Card,
    Column,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    Widget,
    confirm,
    theme,
)
from halls_protocol.messages import GetInbox, Inbox, MarkRead, Unread
from halls_protocol.records import Letter, LetterKind, Verdict
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App

EMPTY = (
    "No letters yet. Play a run to its end and it leaves a ghost. When someone meets it, you hear of it here."
)
NEW_SEED = "a ranked match against their ghost, on a seed that is new to you"
GAUNTLET_TERMS = "If they have no such ghost, your run becomes a gauntlet for them to take up."


class InboxScreen(Page, AppScreen):
    """Letters stay marked as new while it is open, and have been read once it is left."""

    title = "Inbox"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages: Pages[Inbox] = Pages(self, lambda offset: self.session.ask(GetInbox(offset)))
        self._newest_seen = 0

    def panels(self) -> list[Widget]:
        pages, unread = self._pages, self.session.unread_letters
        letters = pages.value.letters if pages.value else ()
        title = heading(
            "icon/letter",
            counted(unread, "new letter") if unread else "Letters",
            pages.pager(),
            Button("Mark all read", self._mark_read, icon="icon/check", size=14) if unread else None,
        )
        title.height = 36
        cards = pages.scroll_list(
            [self._card(letter) for letter in letters], empty=EMPTY, grow=1, key=pages.offset
        )
        return [Panel(title, cards, padding=(26, 20), grow=1)]

    def on_news(self, news: News) -> None:
        if isinstance(news, Unread):
            self._pages.ask_anew()

    def on_close(self) -> None:
        self._mark_read()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._pages.update()
        if self._pages.value and self._pages.value.letters:
            self._newest_seen = max(self._newest_seen, self._pages.value.letters[0].id)

    def _mark_read(self) -> None:
        if self.session.unread_letters and self._newest_seen:
            self.app.errands.forget(self.session.ask(MarkRead(self._newest_seen)))

    def _card(self, letter: Letter) -> Widget:
        hall = self.app.halls.get(letter.game)
        when = time_ago(self.session.server_now_ms, letter.at_ms)
        about = Row(
            None if letter.is_read else Label("New", theme.CAPTION.sized(14), color=theme.GOLD),
            Label(particulars(letter), theme.SMALL.sized(15)),
            Label(
                f"{hall.game.title if hall else letter.game}  ·  {when}", theme.SMALL, color=theme.SECONDARY
            ),
            gap=14,
        )
        words = Column(
            Name(subject(letter), theme.STRONG.sized(18), color=theme.PARCHMENT), about, gap=2, grow=1
        )
        line = Row(
            Picture(hall.icon if hall else "icon/help", 40),
            words,
            _stakes(letter),
            *([self._replay(letter), self._answer(letter, hall)] if hall else []),
            gap=12,
        )
        return Card(
            line, accent=None if letter.is_read else theme.BRASS, padding=(16, 10), key=("letter", letter.id)
        )

    def _replay(self, letter: Letter) -> Widget:
        is_secret = letter.kind is LetterKind.GAUNTLET and not letter.is_answered
        return Button(
            "Replay",
            partial(watch_run, self, letter.sender.run_id),
            icon="icon/eye",
            size=15,
            height=40,
            disabled="Take it up first: its replay would give away the seed." if is_secret else self.busy,
            key=("replay", letter.id),
        )

    def _answer(self, letter: Letter, hall: Hall) -> Widget:
        button = partial(Button, icon="icon/swords", size=15, width=160, height=40, key=("answer", letter.id))
        if letter.kind is LetterKind.DUEL and hall.game.duel_mode:
            duel = partial(call_out, self, hall, letter.sender.name)
            return button("Duel back", duel, disabled=why_not_call_out(self, hall))
        verb = {None: "Take it up", Verdict.LOST: "Revenge"}.get(letter.verdict, "Rematch")
        reason = "Finish the match that is under way first." if match_under_way(self, hall) else None
        if letter.is_answered:
            verb, reason = "Answered", "You have answered that letter already."
        look = Look.PLAIN if letter.verdict is Verdict.WON else Look.PRIMARY
        return button(
            verb, partial(self._ask_first, letter, hall, verb), look=look, disabled=reason, sound=None
        )

    def _ask_first(self, letter: Letter, hall: Hall, verb: str) -> None:
        terms = [
            f"You play {NEW_SEED}. {RULES}",
            "" if letter.kind is LetterKind.GAUNTLET else GAUNTLET_TERMS,
            PAUSE_TERMS if hall.game.ranked_mode.timed else "",
        ]
        begin = partial(find_match, self, hall, letter.id)
        confirm(self.stage, f"{verb}?", " ".join(filter(None, terms)), "Begin", begin, danger=False)


def _stakes(letter: Letter) -> Widget | None:
    if letter.verdict is None:
        return None
    color, change = VERDICT_COLORS[letter.verdict], letter.rating_change
    return Column(
        Label(letter.verdict.capitalize(), theme.HEADING.sized(17), color=color, anchor=CENTER),
        Label("Unrated" if change is None else f"{change:+,} rating", theme.CAPTION.sized(14), anchor=CENTER),
        gap=0,
        width=96,
    )
