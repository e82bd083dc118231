"""`halls-server account`: looking after players' accounts."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import msgspec

from halls_protocol.commandline import json_option, print_json
from halls_protocol.home import write_private
from halls_protocol.names import check_new_password, name_key, tidy_line
from halls_protocol.tables import print_table
from halls_server import times
from halls_server.boards.races import Races
from halls_server.commands.options import in_world, new_file, put_on_record, report, wall_ms
from halls_server.community import departure
from halls_server.community.acts import Act
from halls_server.economy import Economy
from halls_server.keeping import importing
from halls_server.passwords import hash_password
from halls_server.store import accounts, admission
from halls_server.store.accounts import Account
from halls_server.world import World
from halls_shared.contract import Refused

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.group()
def account() -> None:
    """Look after accounts. A running server follows each change within seconds."""


@account.command("list")
@click.argument("words", default="")
@click.option("--banned", is_flag=True, help="Only those who are banned.")
@json_option
@in_world
def list_them(world: World, words: str, banned: bool, as_json: bool) -> None:
    """List the accounts, or those whose name holds WORDS."""
    with world.existing_database() as database, database.transaction(read_only=True) as tx:
        everyone = admission.everyone(tx)
    rows = [
        {
            "id": one.id,
            "name": one.name,
            "is_bot": one.is_bot,
            "created_at": times.iso(one.created_ms),
            "seen_at": times.iso(one.seen_ms),
            "is_banned": one.ban is not None,
            "ban_reason": one.ban,
        }
        for one in everyone
        if name_key(words) in name_key(one.name) and (one.ban is not None or not banned)
    ]
    if as_json:
        print_json({"accounts": rows})
        return
    print_table(
        "Accounts" if rows else "There are no such accounts",
        ("Name", "Bot", "Joined", "Last seen", "Banned"),
        (
            (
                row["name"],
                "yes" if row["is_bot"] else "",
                row["created_at"],
                row["seen_at"],
                row["ban_reason"] or ("yes" if row["is_banned"] else ""),
            )
            for row in rows
        ),
    )


@account.command()
@click.argument("name")
@click.option("--reason", default="", help="What the player is told.")
@json_option
@in_world
def ban(world: World, name: str, reason: str, as_json: bool) -> None:
    """Throw a player out, keep them out and remove what they said. All that they own stays."""
    reason = reason.strip() and tidy_line(reason)
    with _acting_on(world, name, reason) as (act, player):
        admission.ban(act.tx, player.id, reason)
    report(as_json, f"{player.name} is banned.", name=player.name)


@account.command()
@click.argument("name")
@json_option
@in_world
def unban(world: World, name: str, as_json: bool) -> None:
    """Let a player in again."""
    with _acting_on(world, name) as (act, player):
        if player.ban is None:
            raise Refused(f"{player.name} is not banned.")
        admission.unban(act.tx, player.id)
    report(as_json, f"{player.name} is no longer banned.", name=player.name)


@account.command("reset-password")
@click.argument("name")
@json_option
@in_world
def reset_password(world: World, name: str, as_json: bool) -> None:
    """Set $HALLS_PASSWORD, or make one up and print it. Every saved login stops working."""
    password_hash, made_up = _new_password()
    with _acting_on(world, name) as (act, player):
        admission.reset_password(act.tx, player.id, password_hash)
    _tell_password(as_json, player.name, made_up)


@account.command()
@click.argument("name")
@click.argument("file", type=_FILE)
@json_option
@in_world
def export(world: World, name: str, file: Path, as_json: bool) -> None:
    """Write an account to FILE, as its player can in the game."""
    with _acting_on(world, name) as (act, player):
        write_private(new_file(file), msgspec.json.format(departure.export(act, player.id)))
    report(as_json, f"{player.name} is exported to {file}.", name=player.name, file=str(file))


@account.command("import")
@click.argument("file", type=_FILE)
@click.option("--name", help="By default the one in the file.")
@json_option
@in_world
def take_in(world: World, file: Path, name: str | None, as_json: bool) -> None:
    """Make a new account from an export, with $HALLS_PASSWORD or a made-up one. An export can be forged."""
    with file.open("rb") as stream:
        exported = importing.read_export(stream.read(importing.MAX_BYTES + 1))
    (password_hash, made_up), content = _new_password(), world.content()
    with world.database() as database, database.transaction() as tx:
        act = Act(tx, content, Economy(content), wall_ms())
        player = accounts.get(
            tx, importing.import_account(act, exported, name or exported.name, password_hash)
        )
        put_on_record(tx, player.name, file.name)
    _tell_password(as_json, player.name, made_up)


@account.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="It cannot be undone, so this is needed.")
@json_option
@in_world
def delete(world: World, name: str, yes: bool, as_json: bool) -> None:
    """Delete an account for good, with its open runs."""
    with _acting_on(world, name) as (act, player):
        if not yes:
            raise Refused(f"This deletes {player.name} for good. Add --yes if you mean it.")
        departure.remove(act, Races(act.content), accounts.Player(player.id, player.epoch))
        admission.evict(act.tx, player.id)
    report(as_json, f"{player.name} is deleted.", name=player.name)


@contextmanager
def _acting_on(world: World, name: str, detail: str = "") -> Iterator[tuple[Act, Account]]:
    content = world.content()
    with world.existing_database() as database, database.transaction() as tx:
        player = accounts.called(tx, name)
        if player.house_skill is not None:
            raise Refused(f"{player.name} is one of the server's own bots.")
        yield Act(tx, content, Economy(content), wall_ms()), player
        put_on_record(tx, player.name, detail)


def _new_password() -> tuple[str, str | None]:
    """Its hash, and the password if it is made up."""
    given = os.environ.get("HALLS_PASSWORD")
    check_new_password(password := given or secrets.token_hex(8))
    return hash_password(password), None if given else password


def _tell_password(as_json: bool, name: str, made_up: str | None) -> None:
    words = f"the password {made_up}" if made_up else "the password in HALLS_PASSWORD"
    report(as_json, f"{name} can now log in with {words}", name=name, password=made_up)
