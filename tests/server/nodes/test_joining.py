"""Nodes that differ do not serve one world, and those that are alike keep out of each other's way."""

from contextlib import closing
from dataclasses import replace

import pytest

from halls_server.identity import Identity
from halls_server.store import accounts
from halls_server.store.migrations import MIGRATIONS, Migration
from halls_server.store.postgres.database import TRIES_BESIDE_OTHERS, PostgresDatabase
from halls_shared.contract import Refused
from tests.support.sprint import SPRINT
from tests.support.testbed import Testbed


def test_all_nodes_have_one_identity(cluster):
    assert len({Identity(node.world).fingerprint for node in cluster.nodes}) == 1


def test_a_node_with_another_pack_is_refused_until_the_others_have_stopped(cluster):
    first, second = cluster.nodes
    with pytest.raises(Refused, match=r"content pack of sprint is \w+, and the running nodes' is \w+"):
        second.host_content(SPRINT, lambda pack: pack["balance"].update(length_ticks=99))
    first.kill_server()
    second.start_server()
    with pytest.raises(Refused, match="content pack of sprint"):
        first.start_server()


def test_a_node_with_other_rules_or_other_games_is_refused(cluster, tmp_path):
    world = cluster.nodes[0].world
    newer = [replace(game, rules_version=2) if game is SPRINT else game for game in world.games]
    for games, cause in (
        (newer, "rules version of sprint is 2"),
        ([SPRINT], "rules version of delve is none"),
    ):
        with pytest.raises(Refused, match=cause):
            Testbed(tmp_path / "odd", games=games, database_url=world.database_url)


def test_the_schema_does_not_change_under_a_running_node_and_one_that_was_away_stays_out(
    postgres, tmp_path, caplog
):
    url, later = (
        postgres.empty_database(),
        [*MIGRATIONS, Migration("999", "CREATE TABLE dragons (id BIGINT)")],
    )
    node = Testbed(tmp_path, database_url=url)
    with pytest.raises(Refused, match="Nodes of an earlier schema"):
        PostgresDatabase(url, later)
    node.rows("SELECT pg_advisory_unlock_all()")
    node.database.close()
    PostgresDatabase(url, later).close()
    node.advance(4)
    assert caplog.text.count("is from a later release") == 1
    assert node.raw().is_closed


def test_a_timed_run_is_excused_only_the_time_in_which_no_node_was_up(cluster):
    [ada] = cluster.players("Ada")
    first, second = cluster.nodes
    cluster.wait(ada.session.enter_challenge(first.create_challenge(SPRINT)))

    def budget_ends_s():
        return second.rows("SELECT budget_ends_ms FROM runs")[0][0] / 1000

    before_s = budget_ends_s()
    first.restart_server(after_s=8)
    assert budget_ends_s() == before_s
    first.kill_server()
    second.restart_server(after_s=20)
    first.start_server()
    assert 20 <= budget_ends_s() - before_s <= 25.1


@pytest.fixture
def pair(postgres):
    url = postgres.new_world()
    with closing(PostgresDatabase(url)) as one, closing(PostgresDatabase(url)) as other:
        yield one, other


def test_a_step_that_met_another_nodes_is_run_again_on_what_that_left(pair):
    one, other = pair
    rivals = [lambda: other.step(sign_up)]

    def sign_up(tx):
        name = accounts.free_name(tx, "Ada")
        if rivals:
            rivals.pop()()
        return accounts.get(tx, accounts.create(tx, name, "hash", False, 0)).name

    assert (one.step(sign_up), one.conflicts) == ("Ada 2", 1)


def test_two_steps_that_each_rely_on_what_the_other_changes_do_not_both_commit(pair):
    one, other = pair
    rivals = [lambda: other.step(lambda tx: take_last_seat(tx, "Bob"))]

    def take_last_seat(tx, name):
        is_free = accounts.count(tx) == 0
        if rivals:
            rivals.pop()()
        return is_free and bool(accounts.create(tx, name, "hash", False, 0))

    assert (one.step(lambda tx: take_last_seat(tx, "Ada")), one.step(accounts.count)) == (False, 1)


def test_a_step_that_keeps_losing_runs_alone(pair):
    one, other = pair

    def count(tx):
        seen = tx.value("SELECT alive_ms FROM heartbeat")
        is_alone = tx.row("SELECT 1 FROM pg_locks WHERE locktype = 'relation' AND mode = 'ExclusiveLock'")
        if not is_alone:
            other.step(lambda tx: tx.run("UPDATE heartbeat SET alive_ms = alive_ms + 1"))
        return tx.value("UPDATE heartbeat SET alive_ms = ? RETURNING alive_ms", seen + 100)

    assert one.step(count) == 100 + TRIES_BESIDE_OTHERS
