"""Long lists, which the server gives by the page."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from halls_client.errands import Work
from halls_client.screens.base import AppScreen
from halls_client.screens.feed import LATEST_SECONDS, Feed
from halls_client.ui import CENTER, Align, Button, Label, Row, Widget, theme
from halls_protocol.limits import MAX_LISTED

FIRST_PAGE = "This is the first page."
LAST_PAGE = "This is the last page."


class ListPage(Protocol):
    @property
    def has_more(self) -> bool: ...


P = TypeVar("P", bound=ListPage)


class Pages(Feed[P]):
    """A list with the newest first. `ask_page` is given the offset."""

    def __init__(
        self, screen: AppScreen, ask_page: Callable[[int], Work[P]], every_seconds: float = LATEST_SECONDS
    ) -> None:
        super().__init__(screen, lambda: ask_page(self.offset), every_seconds)
        self.offset = 0

    def restart(self) -> None:
        """For when it has become another list."""
        self._turn_to(0)

    def pager(self, back: str = "Newer", on: str = "Older") -> Widget | None:
        """None while one page holds it all."""
        has_more = self.value is not None and self.value.has_more
        if not (has_more or self.offset):
            return None
        turn = partial(Button, size=14, width=96)
        newer, older = (partial(self._turn_to, self.offset + way * MAX_LISTED) for way in (-1, 1))
        return Row(
            turn(back, newer, disabled=None if self.offset else FIRST_PAGE, key="newer"),
            Label(f"Page {self.offset // MAX_LISTED + 1:,}", theme.STRONG, anchor=CENTER, width=84),
            turn(on, older, disabled=None if has_more else LAST_PAGE, key="older"),
            justify=Align.CENTER,
        )

    def _turn_to(self, offset: int) -> None:
        self.offset, self.value = offset, None
        self.ask_anew()
