"""`halls-server`: serve a world, and look after it."""

import dataclasses
import logging
from typing import Any

import click
from msgspec.structs import replace

from halls_protocol.address import DEFAULT_PORT, Address
from halls_protocol.commandline import Program, json_option
from halls_protocol.home import Beacon
from halls_protocol.names import DEFAULT_SERVER_NAME
from halls_server.commands import upkeep
from halls_server.commands.account import account
from halls_server.commands.challenge import challenge
from halls_server.commands.options import in_world, put_on_record, report
from halls_server.config import Config, Log, Network
from halls_server.store import admission, facts
from halls_server.store.facts import Fact
from halls_server.world import World
from halls_shared import __version__
from halls_shared.contract import Refused

_PORT = click.IntRange(0, 65535)


@click.group(
    cls=Program,
    commands=[account, challenge, upkeep.audit, upkeep.backup, upkeep.check, upkeep.move, upkeep.restore],
)
@click.version_option(__version__, prog_name="halls-server")
def main() -> None:
    """Host a Halls of Ruin server."""


@main.command()
@click.option("--listen", metavar="HOST", help="0.0.0.0 lets other machines in. By default 127.0.0.1.")
@click.option("--port", type=_PORT, help=f"0 takes a free one. By default {DEFAULT_PORT}.")
@click.option("--web-port", type=_PORT, help="By default the one after --port.")
@click.option("--advertise", metavar="HOST[:PORT]", help="The address that the invite gives.")
@click.option("--tls", is_flag=True, default=None, help="Use TLS on loopback too.")
@click.option("--invite-only", is_flag=True, help="Only those who have the invite can sign up.")
@click.option("--unpaced", is_flag=True, help="Lift the pace and rate limits, for bots and tests.")
@click.option("--embedded", is_flag=True, hidden=True)
@click.option("--name", hidden=True, help="For a world that halls.toml does not name.")
@in_world
def run(
    world: World, invite_only: bool, unpaced: bool, embedded: bool, name: str | None, **network: Any
) -> None:
    """Serve until SIGINT or SIGTERM, and print the invite. These options overrule halls.toml."""
    # Imported here, since the other commands start sooner without them.
    from twisted.internet import reactor

    from halls_server.logs import start_logging
    from halls_server.serving import serve

    def announce(beacon: Beacon) -> None:
        logging.getLogger(__name__).info("Serving %s", world.home.root, extra={"event": "started"})
        click.echo(beacon.invite)

    config = _of_a_game(world.config) if embedded else world.config
    given = {option: value for option, value in network.items() if value is not None}
    config = replace(config, network=replace(config.network, **given))
    if invite_only:
        config = replace(config, sign_up="invite-only")
    if name and config.name == DEFAULT_SERVER_NAME:
        config = replace(config, name=name)
    start_logging(config.log)
    serve(reactor, world, config, announce, paced=not unpaced, embedded=embedded)


def _of_a_game(config: Config) -> Config:
    """A solo game opens no door to others, whatever the folder's own server would."""
    network = Network(certificate=config.network.certificate, key=config.network.key)
    return replace(config, network=network, log=Log("warning", "text"))


@main.command()
@click.option("--renew", is_flag=True, help="Make a new key: earlier invites can no longer sign up.")
@json_option
@in_world
def invite(world: World, renew: bool, as_json: bool) -> None:
    """Print the invite of the server that started last."""
    unserved = Refused(f"No server has run in {world.home.root}: start one with `halls-server run`.")
    if not world.is_shared and world.is_new:
        raise unserved
    with world.existing_database() as database, database.transaction(read_only=not renew) as tx:
        if (text := facts.get(tx, Fact.INVITE)) is None:
            raise unserved
        if renew:
            if (address := Address.parse(text)).key is None:
                raise Refused(
                    'Anyone can sign up here, so the invite has no key: set sign_up = "invite-only".'
                )
            text = facts.put(
                tx, Fact.INVITE, dataclasses.replace(address, key=admission.renew_key(tx)).invite
            )
            put_on_record(tx, "key")
    if renew and (beacon := world.home.read_beacon()):
        world.home.write_beacon(replace(beacon, invite=text))  # The game shows it from there.
    report(as_json, text, invite=text)
