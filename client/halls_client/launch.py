"""Opens the game. pyglet keeps the main thread, and Twisted's reactor runs in one more."""

from __future__ import annotations

import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any

from halls_client.net.child import ChildServer
from halls_client.net.profile import Profile
from halls_client.net.reactor_thread import running
from halls_protocol.address import Address
from halls_protocol.home import Home
from halls_protocol.replay import Replay
from halls_shared.contract import Refused
from halls_shared.library import Library

if TYPE_CHECKING:
    from halls_client.net.client import Client
    from halls_client.net.session import Session
    from halls_client.ui import Stage
    from halls_client.ui.atlas import Atlas
    from halls_client.ui.window import Window

NO_SCREEN = "There is no screen to open the game on. `halls demo` plays a challenge without one."
NO_SCREEN_TO_WATCH = "There is no screen to show the replay on. `halls verify` prints its result without one."
NO_OPENGL = (
    "The game needs OpenGL 3.3 ({}). Update the graphics driver; on Debian or Ubuntu, "
    "run `sudo apt install libgl1 libgl1-mesa-dri libfontconfig1`."
)
LOG_BYTES = 256 * 1024

log = logging.getLogger(__name__)


def open_window(home: Home, address: Address | None) -> None:
    """Plays in the own world, or at `address`, until the player quits."""
    _require_screen(NO_SCREEN)
    interrupted, child = _interruption(), ChildServer(home)
    if address is None:
        child.start_unless_hosted()  # It comes up while Twisted, the window and the drawings load.

    from twisted.internet import reactor

    from halls_client.net.client import Client
    from halls_client.net.doorway import EVERY_INTERFACE

    listen = os.environ.get("HALLS_LISTEN", "").strip() or EVERY_INTERFACE
    with ExitStack() as stack:
        client = stack.enter_context(closing(Client(reactor, home, child=child, listen=listen)))
        _log_to(client.profile.folder / "client.log")
        stack.enter_context(running(reactor))
        start = address or stack.enter_context(closing(client.solo()))
        _play(client, start, interrupted)


def open_viewer(home: Home, replay: Replay, library: Library) -> None:
    """Shows a replay, which `library` has verified, until the player quits."""
    _require_screen(NO_SCREEN_TO_WATCH)
    interrupted, folder = _interruption(), Profile(home).folder
    _log_to(folder / "client.log")
    atlas = _atlas("ui/")

    from halls_client.halls import HALLS
    from halls_client.screens.watching.viewer import file_viewer

    with _staged(folder, atlas, interrupted, NO_SCREEN_TO_WATCH) as (window, stage):
        stage.push(file_viewer(stage, HALLS, replay, library))
        window.run(stage)


def _play(client: Client, start: Session | Address, interrupted: Event) -> None:
    atlas = _atlas("ui/", "hub/")

    from halls_client.app import App
    from halls_client.halls import HALLS

    with (
        _staged(client.profile.folder, atlas, interrupted, NO_SCREEN) as (window, stage),
        closing(App(stage, client, HALLS)) as app,
    ):
        if isinstance(start, Address):
            app.start_at(start)
        else:
            app.start_in_own_world(start)
        window.run(stage)


def _require_screen(no_screen: str) -> None:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise Refused(no_screen)


def _interruption() -> Event:
    interrupted = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: interrupted.set())
    return interrupted


def _atlas(*first_needed: str) -> Atlas:
    """Those drawings load while the screens are imported."""
    from halls_client.ui.atlas import Atlas

    atlas = Atlas()
    atlas.read_ahead(*first_needed)
    return atlas


@contextmanager
def _staged(folder: Path, atlas: Atlas, interrupted: Event, no_screen: str) -> Iterator[tuple[Window, Stage]]:
    from halls_client.audio.speakers import Speakers
    from halls_client.settings import SettingsFile
    from halls_client.ui import Stage

    window, settings = _window(no_screen), SettingsFile(folder / "settings.json")
    with closing(Speakers(folder / "sounds", settings.values)) as speakers:
        stage = Stage(window, settings, speakers, atlas)
        stage.on_tick.append(lambda _: window.quit() if interrupted.is_set() else None)
        yield window, stage


def _window(no_screen: str) -> Window:
    try:
        from halls_client.ui.window import Window

        return Window("Halls of Ruin")
    except Exception as error:
        # pyglet has no common base for these, and some of them exist on one platform only.
        log.exception("The window did not open")
        if type(error).__name__ == "NoSuchDisplayException":
            raise Refused(no_screen) from error
        cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
        raise Refused(NO_OPENGL.format(cause)) from error


def _log_to(path: Path) -> None:
    from twisted.logger import STDLibLogObserver, globalLogBeginner

    handler = RotatingFileHandler(path, maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8", delay=True)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], format="%(asctime)s %(name)s: %(message)s")
    observer: Any = STDLibLogObserver()
    globalLogBeginner.beginLoggingTo([observer], redirectStandardIO=False)
