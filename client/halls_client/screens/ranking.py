"""Moving about in standings or a ladder: the top, one's own place, the pages between, and finding a name."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from halls_client.errands import Work
from halls_client.screens.base import AppScreen
from halls_client.screens.feed import Feed
from halls_client.screens.paging import FIRST_PAGE, LAST_PAGE
from halls_client.screens.refusals import NO_NAME
from halls_client.screens.standings import Placed
from halls_client.ui import Button, Picker, Row, TextField, Widget
from halls_protocol.community import Circle
from halls_protocol.names import MAX_NAME_LENGTH, name_key


class RankedPage(Protocol):
    @property
    def rows(self) -> Sequence[Placed]: ...
    @property
    def own(self) -> Placed | None: ...


P = TypeVar("P", bound=RankedPage)
R = TypeVar("R", bound=Placed)


def with_own(rows: Sequence[R], own: R | None) -> list[R]:
    """The player's own row is on every page, above it or below."""
    return sorted([*rows, own], key=lambda row: row.rank) if own and own not in rows else list(rows)


def name_field(on_submit: Callable[[], object], placeholder: str = "A player's name") -> TextField:
    """With room for stray spaces, which the server drops."""
    return TextField(
        placeholder=placeholder, max_length=2 * MAX_NAME_LENGTH, on_submit=on_submit, grow=1, key="player"
    )


class Ranking(Feed[P]):
    """`ask_page` is given an offset, a number of rows, and a name to put in the middle or none.

    It reads whom to rank from `among`.
    """

    def __init__(
        self, screen: AppScreen, ask_page: Callable[[int, int, str], Work[P]], page_rows: int
    ) -> None:
        super().__init__(screen, lambda: ask_page(self._offset, page_rows, self._around))
        self._ask_page, self._page_rows = ask_page, page_rows
        self._offset, self._around = 0, ""
        self.among = Circle.EVERYONE
        self._name = name_field(self._find, "Find a player")
        self._name.height = 36

    def is_sought(self, row: Placed) -> bool:
        return name_key(row.name) == name_key(self._around)

    def circle_picker(self) -> Widget:
        """The guild is on offer only to its members."""
        has_guild = self._screen.session.persona.guild or self.among is Circle.GUILD
        circles = {
            circle: circle.capitalize() for circle in Circle if has_guild or circle is not Circle.GUILD
        }
        return Picker(circles, self.among, self._narrow, tooltip="Whom to rank", key="circle")

    def controls(self, total: int) -> Widget:
        rows = self.value.rows if self.value else ()
        offset = rows[0].rank - 1 if rows else self._offset
        is_placed = self.value is not None and self.value.own is not None
        no_higher = None if offset or self.error else FIRST_PAGE
        no_lower = None if offset + self._page_rows < total else LAST_PAGE
        button = partial(Button, size=14, height=36)
        return Row(
            button("Top", self._show, disabled=no_higher, key="top"),
            button(
                "Around me",
                partial(self._show, around=self._screen.session.welcome.name),
                disabled=None if is_placed else "You have no place here yet.",
                key="around-me",
            ),
            button("Higher", partial(self._show, offset - self._page_rows), disabled=no_higher, key="higher"),
            button("Lower", partial(self._show, offset + self._page_rows), disabled=no_lower, key="lower"),
            self._name,
            button(
                "", self._find, icon="icon/search", size=16, tooltip="Find that player", key="find-player"
            ),
            gap=5,
        )

    def _narrow(self, among: Circle) -> None:
        self.among = among
        self._show()

    def _show(self, offset: int = 0, around: str = "") -> None:
        self._offset, self._around = max(0, offset), around
        self.ask_anew()

    def _find(self) -> None:
        """Asked aside, so that a name which is not there leaves the page as it was."""

        def found(page: P) -> None:
            self.value, self._name.text = page, ""
            self._show(around=name)

        if name := self._name.text.strip():
            self._screen.ask(self._ask_page(0, self._page_rows, name), found)
        else:
            self._screen.stage.refuse(NO_NAME)
