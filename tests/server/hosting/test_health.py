"""What a host watches: the log, `/healthz` and `/metrics`, and what a full disk and a stop look like."""

import json
import logging

import pytest
from prometheus_client.parser import text_string_to_metric_families

from halls_client.net.conversation import Status
from halls_protocol import messages as m
from halls_server.logs import JsonLines
from halls_shared.contract import Skill
from tests.support.browser import Browser
from tests.support.contests import leave_ghost, shorten
from tests.support.testbed import PASSWORD


def test_each_line_of_the_log_is_json_with_fields_and_holds_no_secret(testbed, caplog):
    caplog.set_level(logging.DEBUG)
    ada = testbed.player('Zoë "the\\Bold"')
    testbed.wait(ada.ask(m.ChangePassword(PASSWORD, "a newer secret")))
    testbed.raw().send(m.Login(ada.welcome.name, "a wrong guess", "raw"))
    testbed.advance(0.2)
    lines = [JsonLines().format(record) for record in caplog.records]
    assert [(line["event"], line["address"], line["level"]) for line in map(json.loads, lines)] == [
        ("login", "127.0.0.1", "info"),
        ("hang_up", "127.0.0.1", "info"),
    ]
    assert all(line.isascii() and "\n" not in line for line in lines)
    secrets = (PASSWORD, "a newer secret", "a wrong guess", ada.welcome.token, "$argon2")
    assert not [secret for secret in secrets if secret in "".join(lines)]


def test_the_metrics_count_what_happened_and_are_for_this_machine_unless_opened(testbed):
    shorten(testbed)
    browser = Browser(testbed)
    run = leave_ghost(testbed, testbed.player("Ada"))
    testbed.raw().send(b"\xff" * 8)
    testbed.advance(0.1)
    families = text_string_to_metric_families(browser.get("/metrics", host="127.0.0.1").body.decode())
    read = {(one.name, *one.labels.values()): one.value for family in families for one in family.samples}
    names = ("connections", "inputs_total", "runs_finished_total", "logins_total", "desyncs_total")
    assert [read[f"halls_{name}",] for name in names] == [1, run.result.steps, 1, 1, 0]
    assert read["halls_hang_ups_total", "bad_frame"] == 1 and read["halls_commit_seconds_count",] > 3
    assert browser.get("/metrics", host="203.0.113.9").status == 403
    testbed.configure("network.metrics = 'everyone'")
    assert Browser(testbed).get("/metrics", host="203.0.113.9").status == 200


@pytest.mark.sqlite_only
def test_a_full_disk_refuses_writes_in_plain_words_and_play_goes_on_once_there_is_room(testbed, caplog):
    ada, browser = testbed.player("Ada"), Browser(testbed)
    run = testbed.wait(ada.start_run("sprint", "jog"))
    testbed.fill_disk()
    while not ada.notices:
        testbed.play(run, Skill.CASUAL if run.simulation.steps % 2 else Skill.EXPERT, 1)
    assert list(ada.notices) == ["The server's disk is full, so it cannot save just now. Nothing is lost."]
    assert (browser.get("/healthz").status, browser.get("/healthz").body) == (503, b"the disk is full\n")
    assert caplog.messages == ["The database failed: the disk is full"]
    testbed.free_disk()
    testbed.advance(15)
    assert (run.unconfirmed, run.desyncs, browser.get("/healthz").body, testbed.faults()) == (
        0,
        0,
        b"ok\n",
        [],
    )


def test_a_stop_tells_the_players_saves_what_is_under_way_and_they_return(testbed):
    ada = testbed.player("Ada")
    run = testbed.wait(ada.start_run("sprint", "jog"))
    testbed.commit_s = 0.3
    testbed.play(run, Skill.EXPERT, 3)
    testbed.wait(testbed.services.stop())
    assert testbed.rows("SELECT (SELECT count(*) FROM inputs), count(*) FROM presence") == [(1, 0)]
    assert (ada.status, list(ada.notices)) == (
        Status.RECONNECTING,
        ["The server is stopping. Your game is saved."],
    )
    testbed.restart_server()
    testbed.until(lambda: ada.status is Status.ONLINE and not run.unconfirmed)
    assert run.desyncs == 0
