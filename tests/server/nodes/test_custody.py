"""A run moves between nodes, and only the node that has it can write to it."""

import random

import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Code
from halls_protocol.records import Closure
from halls_server.runs import active, keeper
from halls_shared.contract import Skill
from tests.support.contests import finish
from tests.support.sprint import SPRINT

STAY = (0,)


def deafen(node):
    """It hears nothing of the others, so nothing but the database can stop it."""
    node.services.bus.deliver = lambda *_: None


def jog(node, steps):
    client = node.raw("Ada")
    client.send(m.StartRun("sprint", "jog", id=1), m.Inputs(1, 0, [(steps, STAY)]))
    node.advance(0.3)
    assert client.last(m.Ack).steps == steps
    return client


def steps_on(client, node):
    client.send(m.ResumeRun(1, id=9))
    node.advance(0.3)
    return client.last(m.RunState).steps


def test_a_login_on_another_node_displaces_the_first(cluster):
    first, second = cluster.nodes
    old = jog(first, 3)
    assert steps_on(second.raw("Ada"), second) == 3
    assert (old.is_closed, old.last(m.Error).code) == (True, Code.DISPLACED)


@pytest.mark.parametrize("is_new_login", [True, False])
@pytest.mark.parametrize("late", [m.Inputs(1, 3, [(2, STAY)]), m.AbandonRun(1, id=2)])
def test_a_node_that_has_not_heard_of_a_takeover_cannot_write(cluster, is_new_login, late):
    first, second = cluster.nodes
    old = jog(first, 3)
    deafen(first)
    new, welcome = second.raw("Ada" if is_new_login else None), old.last(m.Welcome)
    if not is_new_login:
        new.send(m.Resume(welcome.token, welcome.epoch))
        cluster.settle()
    assert (steps_on(new, second), old.is_closed) == (3, False)
    new.send(m.Inputs(1, 3, [(1, STAY)]))
    old.send(late)
    cluster.settle()
    assert (old.is_closed, old.last(m.Ack).steps, new.last(m.Ack).steps) == (True, 3, 4)
    second.restart_server()
    assert (steps_on(second.raw("Ada"), second), second.faults()) == (4, [])


def test_a_displaced_login_cannot_take_the_run_back(cluster):
    first, second = cluster.nodes
    old = jog(first, 3)
    deafen(first)
    steps_on(second.raw("Ada"), second)
    steps_on(old, first)
    assert (old.last(m.Error).code, first.rows("SELECT node FROM runs")) == (
        Code.DISPLACED,
        [(second.database.node,)],
    )


def test_what_a_node_remembers_of_a_run_is_dropped_when_the_run_comes_back_or_rests(cluster, monkeypatch):
    monkeypatch.setattr(keeper, "RESTING_AFTER_S", 4)
    [ada] = cluster.players("Ada")
    run = cluster.wait(ada.session.start_run("sprint", "jog"))
    for node, steps in zip(cluster.nodes * 2, (20, 20, 20, 330), strict=True):
        cluster.send(ada, node)
        cluster.play(run, Skill.EXPERT, steps)
        cluster.until(lambda: not run.unconfirmed)
    assert [node.services.keeper.held for node in cluster.nodes] == [0, 1]
    cluster.wait(ada.session.abandon(run))
    assert (run.result.steps, run.rollbacks, ada.testbed.faults()) == (390, 0, [])


def test_an_overdue_run_is_left_to_its_node_and_scored_by_another_once_that_is_dead(cluster):
    _, bob = cluster.players("Ada Bob")
    first, second = cluster.nodes
    run = cluster.wait(bob.session.enter_challenge(first.create_challenge(SPRINT, hours=1)))
    cluster.play(run, Skill.EXPERT, 20)
    first.rows("UPDATE runs SET due_ms = 0")
    cluster.advance(6)
    assert (first.services.keeper.held, bob.session.reconnects, run.is_open) == (0, 0, True)
    second.kill_server()
    first.skip(3600)
    cluster.advance(6)
    cluster.send(bob, first)
    cluster.until(lambda: run.result)
    assert (run.result.closure, run.result.steps, first.services.referee.finished) == (
        Closure.OUT_OF_TIME,
        20,
        1,
    )


def test_nodes_that_lose_the_database_send_players_away_and_take_them_back(cluster, postgres):
    everyone = cluster.players("Ada Bob")
    runs = [cluster.wait(player.session.start_run("sprint", "jog")) for player in everyone]
    cluster.play(runs[0], Skill.EXPERT, 20)
    postgres.stop()
    try:
        for run in runs:
            cluster.play(run, Skill.EXPERT, 60)
        assert [
            (len(node.services.door.lines), bool(node.services.store.trouble)) for node in cluster.nodes
        ] == [(0, True)] * 2
    finally:
        postgres.start()
    cluster.until(lambda: not any(run.unconfirmed for run in runs), limit_s=10)
    assert [person.name for person in everyone[0](m.ListOnline()).people] == ["Ada", "Bob"]
    assert [(finish(cluster, run, well=False).digest, run.rollbacks) for run in runs] == [
        (run.simulation.digest(), 0) for run in runs
    ]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
def test_players_who_are_thrown_between_nodes_that_die_and_stall_lose_nothing(cluster, monkeypatch, seed):
    monkeypatch.setattr(active, "FOLD_EVERY_STEPS", 40)
    monkeypatch.setattr(keeper, "RESTING_AFTER_S", 1)
    luck, everyone = random.Random(seed), cluster.players("Ada Bob Cy")
    runs = [cluster.wait(player.session.start_run("sprint", "jog")) for player in everyone]
    for _ in range(120):
        node, roll = luck.choice(cluster.nodes), luck.random()
        if roll < 0.25:
            cluster.send(luck.choice(everyone), node, silently=luck.random() < 0.5)
        elif roll < 0.28:
            node.restart_server()
        elif roll < 0.31:
            node.database.close()
        elif roll < 0.5:
            node.commit_s = luck.choice((0, 0, 0.05, 0.7))
        for run in runs:
            for _ in range(luck.randrange(8)):
                run.play(run.simulation.rules.bot(run.simulation.state, Skill.EXPERT))
        cluster.advance(0.25)
    for player, run in zip(everyone, runs, strict=True):
        cluster.until(lambda run=run: not run.unconfirmed)
        cluster.wait(player.session.abandon(run))
        assert (run.result.digest, run.rollbacks, run.desyncs) == (run.simulation.digest(), 0, 0)
    assert sum(player.session.reconnects for player in everyone) > 10
    assert cluster.nodes[0].faults() == []
