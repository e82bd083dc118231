"""What all commands share: the shape of a handler, and the checks on what a client sends."""

from collections.abc import Callable
from typing import TypeAlias

from halls_shared.contract import Command, Refused
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.pack import Content

Handler: TypeAlias = Callable[[Content, Progress, Command], None]
"""Raises `Refused` before changing anything. The progress is settled, so `settled_ms` is the time."""


def number_in(command: Command, low: int, high: int, default: int | None = None) -> int:
    """The command's one option."""
    match command.options:
        case () if default is not None:
            return default
        case (int(number),) if low <= number <= high:
            return number
    raise Refused(f"The command {command.verb!r} takes one number, from {low:,} to {high:,}.")
