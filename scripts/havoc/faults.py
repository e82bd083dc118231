"""Every kind of fault, and those of them that strike at a moment of their own."""

from collections.abc import Callable
from functools import partial

from halls_server.store import seasons
from havoc.cast import Cast
from havoc.players import Player
from havoc.sockets import End

DAY_S = 86_400
JUMPS_S = (2, 45, 600, 3600, 10 * 3600, 4 * DAY_S)

IN_PASSING = (
    "delay",
    "frame split",
    "message duplicated",
    "answer lost",
    "request held up",
    "late close",
    "crash before a statement",
    "crash between statements",
    "crash before the commit",
    "crash after the commit",
    "power cut",
    "slow disk",
    "disk fills",
    "I/O error",
)
"""The sockets, the disk and the server draw these as they work."""


def _client_end(player: Player) -> End | None:
    return next(reversed(player.launches[-1].ends), None)


def _mute(cast: Cast, player: Player, *, is_upward: bool) -> None:
    if end := _client_end(player):
        (end if is_upward else end.peer).is_mute = True


def _stall(cast: Cast, player: Player) -> None:
    if end := _client_end(player):
        cast.story.luck.choice((end, end.peer)).hold()


def _cut_off(cast: Cast, player: Player) -> None:
    player.launches[-1].device.offline_until_s = cast.story.now_s + cast.story.luck.choice((3, 10, 20, 70))
    _mute(cast, player, is_upward=True)
    _mute(cast, player, is_upward=False)


def _take_over(cast: Cast, player: Player) -> None:
    cast.launch(player, next(device for device in player.devices if device is not player.launches[-1].device))


def _set_client_clock(cast: Cast, player: Player, *, sign: int) -> None:
    player.launches[-1].device.machine.wall_offset_s += sign * cast.story.luck.choice(JUMPS_S)


def _set_server_clock(cast: Cast, player: Player, *, sign: int) -> None:
    cast.server.machine.wall_offset_s += sign * cast.story.luck.choice(JUMPS_S)


def _set_server_clock_near(cast: Cast, moment_s: float) -> None:
    cast.server.machine.wall_offset_s = moment_s + cast.story.luck.uniform(-6, 2) - cast.story.now_s


def _go_to_midnight(cast: Cast, player: Player) -> None:
    _set_server_clock_near(cast, (cast.server.process.seconds() // DAY_S + 1) * DAY_S)


def _go_to_seasons_end(cast: Cast, player: Player) -> None:
    with cast.host.database.transaction(read_only=True) as tx:
        _set_server_clock_near(cast, seasons.present(tx).closes_ms / 1000)


SUDDEN: dict[str, Callable[[Cast, Player], None]] = {
    "half-open towards the server": partial(_mute, is_upward=True),
    "half-open towards the client": partial(_mute, is_upward=False),
    "connection stalls": _stall,
    "outage": _cut_off,
    "client killed": lambda cast, player: player.launches[-1].kill(),
    "client quits": lambda cast, player: player.launches[-1].quit(),
    "second device": _take_over,
    "server killed": lambda cast, player: cast.server.kill(),
    "clean stop": lambda cast, player: cast.story.start(cast.server.stop()),
    "client's clock on": partial(_set_client_clock, sign=1),
    "client's clock back": partial(_set_client_clock, sign=-1),
    "server's clock on": partial(_set_server_clock, sign=1),
    "server's clock back": partial(_set_server_clock, sign=-1),
    "midnight": _go_to_midnight,
    "season's end": _go_to_seasons_end,
    "ban": lambda cast, player: cast.host.ban(player),
    "password reset": lambda cast, player: cast.host.reset_password(player),
    "backup": lambda cast, player: cast.host.back_up(),
}
KINDS = (*IN_PASSING, *SUDDEN)
