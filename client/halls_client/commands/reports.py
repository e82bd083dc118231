"""Results and standings as the commands print them: as JSON, or as tables."""

from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from halls_protocol.commandline import print_json, printable
from halls_protocol.records import Standing
from halls_protocol.replay import Claim
from halls_shared.codes import seed_code
from halls_shared.contract import Header
from halls_shared.outcome import Outcome


def result_json(header: Header, claim: Claim) -> dict[str, object]:
    return {
        "game": header.game,
        "seed": seed_code(header.seed),
        "score": claim.score,
        "steps": claim.steps,
        "digest": claim.digest.hex(),
    }


def standings_json(rows: Iterable[Standing]) -> list[dict[str, object]]:
    return [
        {
            "rank": row.rank,
            "name": row.name,
            "score": row.score,
            "run_id": row.run_id,
            "headline": row.headline,
            "bot": row.is_bot,
        }
        for row in rows
    ]


def print_table(title: str, columns: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Cells are plain text, whatever markup or control characters a player's name holds."""
    table = Table(box=box.SIMPLE_HEAD, show_header=any(columns))
    for column in columns:
        table.add_column(Text(column), overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    Console().print(Text(printable(title), style="bold"), table)


def report(as_json: bool, title: str, outcome: Outcome, result: Mapping[str, object]) -> None:
    if as_json:
        print_json(result)
        return
    parts = [(part.label, f"{part.value:,}") for part in outcome.parts]
    facts = [(key.replace("_", " ").capitalize(), value) for key, value in result.items()]
    ending = f", {outcome.ending}" if outcome.ending else ""
    print_table(f"{title}: {outcome.headline}{ending}", ("", ""), [*parts, *facts])


def print_standings(title: str, rows: Sequence[Standing]) -> None:
    cells = [(r.rank, r.name + (" (bot)" if r.is_bot else ""), r.headline, r.score, r.run_id) for r in rows]
    print_table(
        title if rows else f"{title}: nobody has finished yet",
        ("Rank", "Name", "Result", "Score", "Run"),
        cells,
    )
