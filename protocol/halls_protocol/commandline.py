"""What `halls` and `halls-server` share: one-line errors, JSON output and the common options."""

import io
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import click

from halls_protocol.home import Home
from halls_shared.contract import AnyGame, Refused
from halls_shared.registry import GAMES


class Program(click.Group):
    """Ends with one line and exit status 1, not a traceback, when the fault is not the program's."""

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (Refused, OSError) as error:
            raise click.ClickException(printable(str(error))) from error


def printable(text: str) -> str:
    """Text from elsewhere, with nothing in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def print_json(document: Mapping[str, object]) -> None:
    click.echo(json.dumps(document))


@contextmanager
def progress_bar(description: str, total: int | None) -> Iterator[Callable[[], None]]:
    """Shows a bar on standard error, if that is a terminal, and yields the function that advances it."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield partial(bar.advance, bar.add_task(description, total=total))


class GameChoice(click.Choice[str]):
    def __init__(self) -> None:
        super().__init__([game.name for game in GAMES], case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> AnyGame:  # type: ignore[override]
        name = super().convert(value.strip(), param, ctx)
        return next(game for game in GAMES if game.name == name)


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")
data_option = click.option(
    "--data",
    "home",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="HALLS_DATA",
    callback=lambda _context, _option, root: Home(root.absolute()) if root else Home.default(),
    help="The data folder. By default $HALLS_DATA, or the platform's folder for it.",
)
