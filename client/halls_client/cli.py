"""`halls`: the game, and the commands that play and check it with no screen.

Each command imports what it needs as it runs, so that the window opens sooner and the rest never load pyglet.
"""

import os
import secrets
from pathlib import Path

import click

from halls_protocol.address import Address
from halls_protocol.commandline import (
    GameChoice,
    Program,
    data_option,
    json_option,
    print_json,
    progress_bar,
)
from halls_protocol.home import Home
from halls_protocol.names import MAX_PASSWORD_LENGTH, tidy_name
from halls_protocol.replay import MAX_REPLAY_BYTES, Claim, Replay, read_replay, verify_replay, write_replay
from halls_protocol.tables import print_table
from halls_shared import __version__
from halls_shared.codes import SEED_BITS, seed_code, seed_from_text
from halls_shared.contract import AnyGame, Refused, Skill
from halls_shared.library import Library, bundled_pack
from halls_shared.registry import GAMES

MAX_DEMO_PLAYERS = 200

skill_option = click.option(
    "--skill", type=click.Choice(Skill, case_sensitive=False), default="casual", show_default=True
)
out_option = click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="Save the run's replay in this file."
)


@click.group(cls=Program, invoke_without_command=True)
@click.version_option(__version__, prog_name="halls")
@data_option
@click.pass_context
def main(context: click.Context, home: Home) -> None:
    """Halls of Ruin. With no command, opens the game in your own world."""
    context.obj = home
    if context.invoked_subcommand is None:
        from halls_client.launch import open_window

        open_window(home, None)


@main.command()
@click.argument("address")
@click.pass_obj
def join(home: Home, address: str) -> None:
    """Open the game on someone's server, by invite or HOST:PORT."""
    from halls_client.launch import open_window

    open_window(home, Address.parse(address))


@main.command()
@click.option("--game", type=GameChoice(), default=GAMES[0].name, show_default=True)
@click.option("--players", type=click.IntRange(1, MAX_DEMO_PLAYERS), default=4, show_default=True)
@click.option("--seed", help="A seed code or any text. By default a new one.")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), help="Keep the replays in this folder."
)
@json_option
def demo(game: AnyGame, players: int, seed: str | None, out: Path | None, as_json: bool) -> None:
    """Run one challenge between bots on a throwaway server, and verify every replay."""
    from halls_client.commands import reports
    from halls_client.commands.demo import run_demo

    seed_number = secrets.randbits(SEED_BITS) if seed is None else seed_from_text(seed)
    code = seed_code(seed_number)
    if out is not None:
        out.mkdir(parents=True, exist_ok=True)
    with progress_bar("Bots playing", players) as advance:
        done = run_demo(game, players, seed_number, advance)
    if out is not None:
        for row in done.standings:
            name = f"{game.name}-{code}-{row.name.replace(' ', '-').lower()}.replay"
            (out / name).write_bytes(done.runs[row.run_id].replay)
    desyncs = sum(run.desyncs for run in done.runs.values())
    if as_json:
        print_json({"seed": code, "standings": reports.standings_json(done.standings), "desyncs": desyncs})
    else:
        reports.print_standings(f"{game.title}, seed {code}", done.standings)
        click.echo(f"Replays verified: {len(done.standings)} of {players}. Desyncs: {desyncs}.")


@main.command()
@click.argument("address")
@click.option("--name", required=True, help="The account, made on first use.")
@click.option("--game", type=GameChoice(), help=f"By default the challenge's, or {GAMES[0].name}.")
@skill_option
@click.option("--challenge", metavar="CODE", help="The code of a challenge or of a live race to enter.")
@out_option
@json_option
@click.pass_obj
def bot(
    home: Home,
    address: str,
    name: str,
    game: AnyGame | None,
    skill: Skill,
    challenge: str | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """Play one run as a bot, or finish the one under way. The password is $HALLS_PASSWORD."""
    from halls_client.commands import online, reports
    from halls_client.net.client import Client

    server, password = Address.parse(address), os.environ.get("HALLS_PASSWORD")
    name = tidy_name(name)
    if not password or len(password) > MAX_PASSWORD_LENGTH or not password.isprintable():
        raise Refused(
            f"Set HALLS_PASSWORD to a password of up to {MAX_PASSWORD_LENGTH} printable characters."
        )
    if out is not None:
        out.parent.mkdir(parents=True, exist_ok=True)
    with progress_bar(f"{skill.capitalize()} bot playing", None):
        run = online.with_reactor(
            lambda reactor: online.play_one_run(
                reactor,
                Client(reactor, home).log_in(server, name, password, sign_up=True, is_bot=True),
                game,
                skill,
                challenge,
            )
        )
    if out is not None:
        out.write_bytes(run.replay)
    report = reports.result_json(run.header, Claim(run.result.score, run.result.steps, run.result.digest))
    report |= {"run_id": run.run_id, "desyncs": run.desyncs, "reconnects": run.reconnects}
    reports.report(as_json, name, run.result.outcome, report)


@main.command()
@click.argument("address")
@click.argument("code")
@json_option
@click.pass_obj
def standings(home: Home, address: str, code: str, as_json: bool) -> None:
    """Print a challenge's standings. It needs no account."""
    from halls_client.commands import online, reports
    from halls_client.net.client import Client

    server = Address.parse(address)
    challenge, rows = online.with_reactor(
        lambda reactor: online.all_standings(reactor, Client(reactor, home).visit(server), code)
    )
    if as_json:
        print_json({"standings": reports.standings_json(rows)})
    else:
        reports.print_standings(f"{challenge.name} ({challenge.code})", rows)


@main.command()
@click.argument("game", type=GameChoice())
@click.option("--seed", required=True, help="A seed code or any text.")
@skill_option
@out_option
@json_option
def sim(game: AnyGame, seed: str, skill: Skill, out: Path | None, as_json: bool) -> None:
    """Play one bot run on the challenge loadout, with no server."""
    from halls_client.commands import reports

    library = Library([game])
    run = library.simulation(library.challenge_header(game, seed_from_text(seed)))
    player = f"{skill.capitalize()} bot"
    replay = Replay.of(run, list(run.play_bot(skill)), library, player)
    if out is not None:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_bytes(write_replay(replay))
    reports.report(as_json, player, run.outcome, reports.result_json(run.header, replay.claim))


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
@json_option
def verify(file: Path, as_json: bool) -> None:
    """Simulate a replay again. Exit 1 if it is damaged, or claims a result that it does not reach."""
    from halls_client.commands import reports

    replay = _read(file)
    run = verify_replay(replay, Library(GAMES))
    report = reports.result_json(run.header, replay.claim) | {
        "bundled_pack": run.header.pack == bundled_pack(run.game).hash,
        "standard_loadout": run.header.loadout == run.game.standard_loadout(run.content),
    }
    reports.report(as_json, "Verified", run.outcome, report)


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.pass_obj
def watch(home: Home, file: Path) -> None:
    """Open a replay in the viewer, once it is verified. It needs no server."""
    from halls_client.launch import open_viewer

    replay, library = _read(file), Library(GAMES)
    with progress_bar("Verifying", None):
        verify_replay(replay, library)
    open_viewer(home, replay, library)


@main.command()
@click.argument("game", type=GameChoice())
@click.option("--seed", required=True, help="A seed code or any text.")
@json_option
def catalog(game: AnyGame, seed: str, as_json: bool) -> None:
    """Print what a seed holds."""
    seed_number = seed_from_text(seed)
    rows = game.catalog(bundled_pack(game).read(game.content_type), seed_number)
    if as_json:
        print_json({"game": game.name, "seed": seed_code(seed_number), "rows": [dict(row) for row in rows]})
    else:
        columns = list(dict.fromkeys(key for row in rows for key in row))
        cells = [[row.get(key, "") for key in columns] for row in rows]
        title = f"{game.title}, seed {seed_code(seed_number)}"
        print_table(title, [key.capitalize() for key in columns], cells)


def _read(file: Path) -> Replay:
    with file.open("rb") as opened:
        return read_replay(opened.read(MAX_REPLAY_BYTES + 1))
