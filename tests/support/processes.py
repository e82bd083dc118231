"""Real `halls` and `halls-server` processes on loopback, for the end-to-end tests."""

import json
import os
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

PASSWORD = "correct horse"
LIMIT_S = 60
"""Only so that a hang ends: nothing here is timed."""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(condition):
    """The first true value of `condition`."""
    give_up = time.monotonic() + LIMIT_S
    while not (value := condition()):
        assert time.monotonic() < give_up, "waited too long"
        time.sleep(0.05)
    return value


def query(data_folder, sql, *values):
    with closing(sqlite3.connect(data_folder / "halls.db", timeout=30)) as connection:
        return connection.execute(sql, values).fetchall()


class Processes:
    """Starts processes, and ends those that are left when the test is over."""

    def __init__(self, folder):
        self.folder = folder
        self.world = folder / "world"
        self._started = []

    def start(self, module, *arguments, **environment):
        process = subprocess.Popen(
            [sys.executable, "-m", module, *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            cwd=self.folder,
            env=os.environ | {"HALLS_PASSWORD": PASSWORD, "HALLS_LISTEN": "127.0.0.1"} | environment,
        )
        self._started.append(process)
        return process

    def serve(self, *options, port=0):
        """The process, once it listens, and its invite."""
        server = self.start(
            "halls_server", "run", "--data", self.world, "--port", port, "--web-port", 0, *options
        )
        invite = server.stdout.readline().strip()
        assert invite.startswith("halls://"), server.stderr.read()
        return server, invite

    def halls(self, *arguments, **environment):
        return self.start("halls_client", *arguments, **environment)

    def admin(self, *arguments):
        return self.start("halls_server", *arguments, "--data", self.world)

    def challenge(self, *options):
        return json_of(self.admin("challenge", "create", "--game", "delve", "--json", *options))["code"]

    def close(self):
        for process in self._started:
            process.kill()
            process.communicate()


def output_of(process):
    output, errors = process.communicate(timeout=LIMIT_S)
    assert (process.returncode, "Traceback" in errors) == (0, False), errors
    return output


def json_of(process):
    return json.loads(output_of(process))


def error_of(process):
    """The one line of a process that failed as a user's mistake should."""
    _, errors = process.communicate(timeout=LIMIT_S)
    assert (process.returncode, len(errors.splitlines())) == (1, 1), errors
    return errors
