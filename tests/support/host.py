"""A host who types `halls-server` beside the testbed's server, by the testbed's clock."""

import json

from click.testing import CliRunner

from halls_protocol.reactor import now_ms
from halls_server.cli import main
from halls_server.commands import account, challenge, options, upkeep
from halls_server.keeping.importing import import_account, read_export
from halls_server.passwords import hash_password
from tests.support.testbed import CHEAP_HASHER, PASSWORD


class Host:
    def __init__(self, testbed, monkeypatch, group="challenge"):
        self._group = group.split()
        self._data = ("--data", str(testbed.world.home.root))
        if testbed.world.database_url:
            self._data += ("--database", testbed.world.database_url)
        for module in (account, challenge, options, upkeep):
            monkeypatch.setattr(module, "wall_ms", lambda: now_ms(testbed.clock))

    def run(self, *arguments):
        return CliRunner().invoke(
            main, [*self._group, *map(str, arguments), *self._data], catch_exceptions=False
        )

    def json(self, *arguments):
        done = self.run(*arguments, "--json")
        assert done.exit_code == 0, done.stderr
        return json.loads(done.stdout)

    def error(self, *arguments):
        done = self.run(*arguments)
        assert (done.exit_code, len(done.stderr.splitlines())) == (1, 1), done.stderr
        return done.stderr


def take_in(testbed, data, name):
    """Imports an export under that name, with the usual password. Returns the account's id."""
    export = read_export(data)
    with testbed.database.transaction() as tx:
        act = testbed.services.act(tx, now_ms(testbed.clock))
        return import_account(act, export, name, hash_password(PASSWORD, CHEAP_HASHER))
