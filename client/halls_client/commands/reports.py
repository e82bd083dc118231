"""Results and standings as the commands print them: as JSON, or as tables."""

from collections.abc import Iterable, Mapping, Sequence

from halls_protocol.commandline import print_json
from halls_protocol.records import Standing, labelled
from halls_protocol.replay import Claim
from halls_protocol.tables import print_table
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


def report(as_json: bool, title: str, outcome: Outcome, result: Mapping[str, object]) -> None:
    if as_json:
        print_json(result)
        return
    parts = [(part.label, part.figure) for part in outcome.parts]
    facts = [(key.replace("_", " ").capitalize(), value) for key, value in result.items()]
    ending = f", {outcome.ending}" if outcome.ending else ""
    print_table(f"{title}: {outcome.headline}{ending}", ("", ""), [*parts, *facts])


def print_standings(title: str, rows: Sequence[Standing]) -> None:
    cells = [(r.rank, labelled(r.name, r.is_bot), r.headline, r.score, r.run_id) for r in rows]
    print_table(
        title if rows else f"{title}: nobody has finished yet",
        ("Rank", "Name", "Result", "Score", "Run"),
        cells,
    )
