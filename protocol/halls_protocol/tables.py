"""Tables for the terminal."""

from collections.abc import Iterable, Sequence

from halls_protocol.commandline import printable


def print_table(title: str, columns: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Cells are plain text, whatever markup or control characters a player's name holds."""
    from rich import box  # A solo game's server starts sooner without these.
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_header=any(columns))
    for column in columns:
        table.add_column(Text(column), overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    Console().print(Text(printable(title), style="bold"), table)
