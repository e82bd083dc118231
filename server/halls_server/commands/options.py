"""What the commands share: where a world is, times as a host types them, reports and the audit log."""

import getpass
import os
import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import wraps
from pathlib import Path
from typing import Any

import click

from halls_protocol.commandline import data_option, print_json, printable
from halls_protocol.home import Home
from halls_server.store import audit_log
from halls_server.store.database import Transaction
from halls_server.world import World
from halls_shared.contract import Refused

_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
LAST_MS = int(datetime(9000, 1, 1, tzinfo=UTC).timestamp() * 1000)
"""Any time up to this one can be printed in any zone."""


def wall_ms() -> int:
    return int(datetime.now(UTC).timestamp() * 1000)


def _span_ms(text: str) -> int | None:
    span = re.fullmatch(r"\+?(\d{1,6})\s*([mhdw])", text.strip().lower())
    return span and timedelta(**{_UNITS[span[2]]: int(span[1])}) // timedelta(milliseconds=1)


class Span(click.ParamType[int]):
    """A length of time such as `90m`, in milliseconds."""

    name = "span"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        return _span_ms(value) or self.fail(f"{value!r} is not a span such as 90m, 36h or 2d.", param, ctx)


class Moment(click.ParamType[int]):
    """An ISO 8601 time, in UTC unless it says otherwise; `now`; or a span from now. In Unix milliseconds."""

    name = "time"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        text = value.strip().upper()
        if (span_ms := 0 if text == "NOW" else _span_ms(text)) is not None:
            return wall_ms() + span_ms
        try:
            moment = datetime.fromisoformat(text)
        except ValueError:
            self.fail(f"{value!r} is not a time such as 2030-01-31T18:00 or +36h.", param, ctx)
        return max(0, int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1000))


def in_world(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command `--data` and `--database`, as its first argument."""

    @data_option
    @click.option(
        "--database",
        metavar="URL",
        help="postgresql://USER@HOST/NAME or sqlite:///PATH. By default halls.db in the data folder.",
    )
    @wraps(command)
    def located(home: Home, database: str | None, **options: Any) -> None:
        command(World(home, database), **options)

    return located


def new_file(path: Path) -> Path:
    if path.exists():
        raise Refused(f"{path} exists already: name another file, or delete it.")
    if not path.parent.is_dir():
        raise Refused(f"There is no folder {path.parent}.")
    return path


def report(as_json: bool, sentence: str, /, **facts: object) -> None:
    if as_json:
        print_json(facts)
    else:
        click.echo(printable(sentence))


def put_on_record(tx: Transaction, subject: str, detail: str = "") -> None:
    """The command under way, in the audit log."""
    context = click.get_current_context()
    action = context.command_path.removeprefix(context.find_root().command_path).strip()
    audit_log.add(tx, audit_log.Entry(wall_ms(), *map(printable, (_actor(), action, subject, detail))))


def _actor() -> str:
    try:
        return os.environ.get("SUDO_USER") or getpass.getuser()
    except (KeyError, OSError):
        return "unknown"  # A container's user may have no name.
