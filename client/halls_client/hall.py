"""What a game gives the window. Its folder builds one `Hall`, and `halls.py` lists it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from halls_client.net.live_run import LiveRun
from halls_client.net.session import Session
from halls_client.ui import Action, Screen, Widget
from halls_client.ui.theme import Color
from halls_shared.contract import AnyGame, Award, Command, Mark

if TYPE_CHECKING:
    from halls_client.app import App
    from halls_client.net.playback import Playback
    from halls_client.screens.base import AppScreen
    from halls_client.screens.run import RunScreen
    from halls_client.screens.watching.view import View


class Emblem(NamedTuple):
    """How a holding or an award is shown."""

    name: str
    art: str
    caption: str = ""
    """What sort of award it is, where its name does not say."""
    note: str = ""
    """What an award is for."""


class Trophy(NamedTuple):
    name: str
    art: str
    task: str

    @property
    def emblem(self) -> Emblem:
        return Emblem(self.name, self.art, "Trophy", f"{self.task}.")


class Purse(NamedTuple):
    holding: str
    amount: int
    per_hour: int
    idle_note: str
    """A sentence on where the idle income comes from, and its limit, or else on what the holding is for."""


class Glance(NamedTuple):
    """What the hub shows of an account's progress."""

    caption: str
    """A few words under the door, such as `Deepest floor 22`."""
    goal: str
    """What to aim for next, in a short sentence."""
    purse: Purse
    figure: str
    portrait: str


class Lesson(NamedTuple):
    """One row of the how-to-play card. The keys now bound to `actions` are drawn beside it."""

    art: str
    title: str
    text: str
    actions: tuple[Action, ...] = ()


class Remark(NamedTuple):
    """A line on what became of something."""

    art: str
    text: str
    is_loss: bool = False


class Epilogue(NamedTuple):
    """How the result screen tells of a run."""

    title: str
    text: str
    is_triumph: bool
    figure: str | None = None
    """A drawing that is anchored at its feet."""
    backdrop: str = "hub/backdrop"
    pay_note: str = ""
    """A sentence on how the ending bore on the pay."""
    celebration: Callable[[App, Callable[[], None]], Screen] | None = None
    """A screen to show first, which is given the way on to the result."""
    remarks: tuple[Remark, ...] = ()
    has_fallen: bool = False
    """Whether the hero lies dead, so that a gravestone belongs there."""
    is_grave: bool = False
    """Whether the figure is a gravestone already."""


class Sequel(NamedTuple):
    """The result's main button, where playing the same mode again is not what should follow."""

    text: str
    icon: str
    act: Callable[[], object]


class FreshStart(NamedTuple):
    """How a player erases their progress in a game, and a sentence each on what goes and what stays."""

    command: Command
    erases: str
    keeps: str


class Ware(NamedTuple):
    """How the trading post shows a holding."""

    name: str
    caption: str
    art: str
    color: Color
    """Of its name and its frame."""
    fill: Color
    sheet: Callable[[], Widget]
    """All that there is to know of it, as in the game's own tooltips."""
    appraisal: Callable[[], Sequence[Widget]] = tuple
    """What it would be worth to the account that looks at it."""


class Market(NamedTuple):
    """What the trading post needs beside the game's `trade`."""

    kinds: Mapping[str, str]
    """What to call each kind of goods."""
    ware: Callable[[Session, str], Ware]
    lapse: str
    """A sentence on what takes an account's listings away."""
    parting: Callable[[Session, str, int], str] = lambda session, holding, amount: ""
    """A warning, if the account has plans for what it is about to list."""


def late(path: str) -> Callable[..., Any]:
    """Stands for `module:name`, which is imported at its first call. The hub would wait for every game's."""
    return lambda *arguments: resolve_name(path)(*arguments)


@dataclass(frozen=True, eq=False)
class Hall:
    game: AnyGame
    door: str
    color: Color
    """Of the door's ribbon and glow."""
    icon: str
    home_name: str
    """What a button that leads to the home screen says."""
    home_screen: Callable[[App], Screen]
    run_screen: Callable[[App, LiveRun], RunScreen]
    view: Callable[[Screen, Playback, str], View]
    """Shows a replay or a live run in the viewer. It takes what `View` does."""
    actions: tuple[Action, ...]
    lessons: tuple[Lesson, ...]
    glance: Callable[[Session], Glance]
    holding: Callable[[Session, str], Emblem]
    award: Callable[[Session, Award], Emblem]
    epilogue: Callable[[LiveRun], Epilogue]
    """Of a run that has its `result`, which may have been abandoned at any step."""
    figure_scale: float = 1
    """Brings the figures of its glance and epilogues to the height of a Delve hero."""
    racer_figure: Callable[[Session, Mark], str | None] = lambda session, mark: None
    """How a racer who has come to that mark stands on a podium, if not as the figure of the glance."""
    why_not_duel: Callable[[Session], str] = lambda session: ""
    """What the account must do before it can duel, if anything."""
    why_not_enter: Callable[[Session, str], str] = lambda session, mode: ""
    """What the account must do before it can play a mode's boards, if anything."""
    sequel: Callable[[AppScreen, LiveRun], Sequel | None] = lambda screen, run: None
    away_reports: Callable[[Session], Sequence[Emblem]] = lambda session: ()
    """What each source of idle income did during the absence that the session began with, as its `note`."""
    endings: Mapping[str, str] = field(default_factory=dict)
    """How to tell of someone's run by its outcome's `ending`, where that word alone will not do."""
    fresh_start: FreshStart | None = None
    market: Callable[[], Market] | None = None
    """For a game that has a `trade`."""
    trophies: Callable[[Session], Mapping[str, Trophy]] = lambda session: {}
    """Those that stand in the Delve's town, by the name of their award."""
