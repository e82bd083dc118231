"""Real nodes on a real PostgreSQL, behind a load balancer, with TLS."""

import json
from contextlib import closing
from pathlib import Path

from tests.support.balancer import Balancer
from tests.support.processes import eventually, free_port, json_of

ROOT = Path(__file__).parents[2]


def strike(racers, blow):
    """In the middle of a race. Returns what its players saw in the end."""
    assert racers.stdout.readline() == "all see each other\n", racers.stderr.read()
    blow()
    print(file=racers.stdin, flush=True)
    seen = json.loads(racers.stdout.readline() or racers.stderr.read())
    assert (seen["scored"], seen["rollbacks"], seen["podiums"]) == (seen["played"], 0, [seen["scores"]] * 4)
    return seen


def test_a_race_across_two_nodes_outlives_one_of_them_and_the_next_a_restart_of_postgres(processes, postgres):
    url, ports = postgres.empty_database(), [free_port(), free_port()]

    def node(number):
        where = ("--data", f"node-{number}", "--database", url, "--port", ports[number], "--web-port", 0)
        behind = ("--tls", "--advertise", f"127.0.0.1:{balancer.port}")
        return processes.start("halls_server", "run", *where, *behind, "--unpaced")

    def nodes_with(table):
        return postgres.run(f"SELECT count(DISTINCT node) FROM {table}", url)[0][0]

    def kill_one():
        assert nodes_with("runs") == 2
        nodes[0].kill()

    def restart_postgres():
        postgres.stop()
        postgres.start()

    with closing(Balancer(ports)) as balancer:
        nodes = [node(0), node(1)]
        [invite] = {each.stdout.readline().strip() for each in nodes}
        racers = processes.start("tests.support.race_under_fire", invite, PYTHONPATH=str(ROOT))
        assert sorted(strike(racers, kill_one)["reconnected"]) == [False, False, True, True]
        nodes[0] = node(0)
        assert nodes[0].stdout.readline().strip() == invite
        assert all(strike(racers, restart_postgres)["reconnected"])

        # With no help, both have joined again, and each serves.
        bots = [
            ("bot", invite, "--name", f"Bot {number}", "--skill", "idle", "--json") for number in range(2)
        ]
        eventually(lambda: postgres.run("SELECT count(*) FROM nodes", url) == [(2,)])
        for port, bot in zip(ports, bots, strict=True):
            balancer.ports = [port]
            assert json_of(processes.halls(*bot))["desyncs"] == 0
        assert [each.poll() for each in nodes] == [None, None]

    assert json_of(processes.admin("invite", "--database", url, "--json"))["invite"] == invite
    found = json_of(processes.admin("check", "--database", url, "--json"))
    assert (found["ok"], found["runs"]) == (True, 10)
