"""`halls-server challenge`: scheduling challenges, and ruling on them."""

import secrets
from collections.abc import Callable

import click

from halls_protocol.commandline import GameChoice, json_option, print_json
from halls_protocol.limits import MAX_ATTEMPTS
from halls_protocol.names import MAX_TITLE_LENGTH, tidy_name
from halls_protocol.tables import print_table
from halls_server import times
from halls_server.boards import hosting, standings
from halls_server.commands.options import LAST_MS, Moment, Span, in_world, put_on_record, report, wall_ms
from halls_server.store import challenges, entries
from halls_server.store.challenges import Board, Plan
from halls_server.store.database import Transaction
from halls_server.world import World
from halls_shared.codes import SEED_BITS, seed_from_text
from halls_shared.contract import AnyGame, Refused

WEEK_MS = 7 * 86_400_000


@click.group()
def challenge() -> None:
    """Run shared-seed challenges. A running server follows each change within seconds."""


@challenge.command()
@click.option("--game", type=GameChoice(), required=True)
@click.option("--seed", default="", help="A seed code or any text. By default one that nobody knows.")
@click.option("--name", help="What players see it as.")
@click.option("--opens", type=Moment(), default="now", help="ISO 8601 (UTC by default), or a span: +2h.")
@click.option("--closes", type=Moment(), help="By default a week after it opens.")
@click.option("--attempts", type=click.IntRange(1, MAX_ATTEMPTS), default=1, show_default=True)
@click.option("--modifier", "modifiers", metavar="ID", multiple=True, help="Give it once for each.")
@click.option("--sealed", is_flag=True, help="Keep others' replays hidden until the close.")
@click.option("--unlisted", is_flag=True, help="Only those who have its code find it.")
@json_option
@in_world
def create(
    world: World,
    game: AnyGame,
    seed: str,
    name: str | None,
    opens: int,
    closes: int | None,
    attempts: int,
    modifiers: tuple[str, ...],
    sealed: bool,
    unlisted: bool,
    as_json: bool,
) -> None:
    """Make a challenge, and print its code."""
    closes = _bounded(opens + WEEK_MS if closes is None else closes)
    if closes <= max(opens, wall_ms()):
        raise Refused("A challenge must close after it opens, and in the future.")
    content = world.content()
    seed = seed.strip()
    seed_number = seed_from_text(seed) if seed else secrets.randbits(SEED_BITS)
    header = content.standard_header(game, game.challenge_mode.name, seed_number)
    title = tidy_name(name or f"{game.title} challenge", MAX_TITLE_LENGTH)
    if not world.is_shared and world.is_new:
        click.echo(f"No server has run here yet: making a new world in {world.home.root}", err=True)
    with world.database() as database, database.transaction() as tx:
        content.store_current(tx)
        header = content.modified(tx, header, modifiers)
        plan = Plan(
            title, header, opens, closes, attempts, sealed, is_listed=not unlisted, is_seed_chosen=bool(seed)
        )
        board = challenges.create(tx, plan)
        put_on_record(tx, board.code, title)
    report(as_json, board.code, code=board.code)


@challenge.command("list")
@click.option("--all", "with_closed", is_flag=True, help="Those that have closed too.")
@json_option
@in_world
def list_them(world: World, with_closed: bool, as_json: bool) -> None:
    """List the challenges and live races that have not closed, the unlisted ones too."""
    with world.existing_database() as database, database.transaction(read_only=True) as tx:
        rows = [_row(tx, board) for board in challenges.closing_after(tx, 0 if with_closed else wall_ms())]
    if as_json:
        print_json({"challenges": rows})
    else:
        keys = ("code", "name", "game", "status", "closes_at", "entrants")
        title = "Challenges" if rows else "There are no such challenges"
        print_table(
            title,
            [key.removesuffix("_at").capitalize() for key in keys],
            ([row[key] for key in keys] for row in rows),
        )


@challenge.command()
@click.argument("code")
@click.option("--undo", is_flag=True, help="Open the replays again to those who have spent their attempts.")
@json_option
@in_world
def seal(world: World, code: str, undo: bool, as_json: bool) -> None:
    """Keep others' replays hidden until the close."""
    done = "is no longer sealed" if undo else "is sealed"
    _rule(world, as_json, done, lambda tx: hosting.seal(tx, code, wall_ms(), sealed=not undo))


@challenge.command()
@click.argument("code")
@click.option("--closes", type=Moment(), help="ISO 8601 (UTC by default), or a span from now.")
@click.option("--by", type=Span(), help="A span, such as 90m or 2d, to add to its close.")
@json_option
@in_world
def extend(world: World, code: str, closes: int | None, by: int | None, as_json: bool) -> None:
    """Move the close later, for attempts under way too."""
    if (closes is None) == (by is None):
        raise click.UsageError("Give either --closes or --by.")

    def move(tx: Transaction) -> Board:
        closes_ms = closes or (standings.find(tx, code, as_host=True).plan.closes_ms or 0) + (by or 0)
        return hosting.extend(tx, code, _bounded(closes_ms), wall_ms())

    _rule(world, as_json, "is extended", move)


@challenge.command()
@click.argument("code")
@json_option
@in_world
def close(world: World, code: str, as_json: bool) -> None:
    """Close it now, for good. Unfinished attempts are scored where they stand."""
    _rule(world, as_json, "is closed", lambda tx: hosting.close(tx, code, wall_ms()))


@challenge.command()
@click.argument("code")
@click.argument("name")
@click.option("--undo", is_flag=True, help="Put the player's best run back.")
@json_option
@in_world
def disqualify(world: World, code: str, name: str, undo: bool, as_json: bool) -> None:
    """Take a player off the standings, and keep them out. It works after the close too."""
    ruling = hosting.reinstate if undo else hosting.disqualify
    done = f"has {name.strip()} back" if undo else f"has disqualified {name.strip()}"
    _rule(world, as_json, done, lambda tx: ruling(tx, code, name))


def _rule(world: World, as_json: bool, done: str, ruling: Callable[[Transaction], Board]) -> None:
    with world.existing_database() as database, database.transaction() as tx:
        row = _row(tx, ruling(tx))
        sentence = f"{row['name']} ({row['code']}) {done}. Its close: {row['closes_at'] or 'none'}."
        put_on_record(tx, str(row["code"]), sentence)
    report(as_json, sentence, **row)


def _row(tx: Transaction, board: Board) -> dict[str, object]:
    """With the keys of the web's data, where it has the same fact."""
    plan = board.plan
    return {
        "code": board.code,
        "name": plan.name,
        "game": plan.header.game,
        "mode": plan.header.mode,
        "status": times.status(plan, wall_ms()).value,
        "opens_at": times.iso(plan.opens_ms),
        "closes_at": plan.closes_ms and times.iso(plan.closes_ms),
        "attempts": plan.attempts,
        "modifiers": list(plan.header.modifiers),
        "is_sealed": plan.sealed,
        "is_listed": plan.is_listed,
        "entrants": entries.count(tx, board.id),
    }


def _bounded(moment_ms: int) -> int:
    if moment_ms > LAST_MS:
        raise Refused("A challenge must close before the year 9000.")
    return moment_ms
