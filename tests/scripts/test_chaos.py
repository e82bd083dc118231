"""The chaos script: a few seeds hold, a seed repeats exactly, and planted faults are caught."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from twisted.internet.defer import succeed

from halls_client.net.journal import Journals
from halls_client.net.link import Link
from halls_server.store import accounts
from halls_server.store.sqlite.input_log import SqliteInputLog
from halls_server.store.store import Store
from havoc.faults import KINDS
from havoc.trial import run_trial
from tests.support.sprint import SprintProgress

SCRIPT = Path(__file__).parents[2] / "scripts" / "chaos.py"
SEEDS_TO_CATCH = 12


def test_a_few_seeds_keep_every_rule_are_not_quiet_and_repeat_exactly_in_a_fresh_process():
    reports = [run_trial(seed, trace=True) for seed in range(4)]
    assert [(report.seed, report.breach) for report in reports if report.breach] == []
    assert len(sum((report.struck for report in reports), Counter())) > len(KINDS) * 2 / 3
    played = sum((report.played for report in reports), Counter())
    assert played["inputs acknowledged"] > 5000
    wanted = (
        "folds",
        "rows cut from the log",
        "commands sent again",
        "runs paid",
        "trades",
        "ranked matches",
    )
    assert [kind for kind in wanted if not played[kind]] == []

    report = reports[3]
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    printed = subprocess.check_output(
        [sys.executable, SCRIPT, "--seed", "3", "--trace"],
        env=os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONUTF8": "1"},
        encoding="utf-8",
    ).splitlines()
    assert len(report.events) > 1000
    assert printed[: len(report.events) + 1] == [*report.events, f"Seed 3 has the digest {report.digest}."]


def acknowledge_before_the_commit(monkeypatch):
    append = Store.append_inputs

    def hasty(store, batch):
        append(store, batch).addErrback(lambda _: None)
        return succeed(None)

    monkeypatch.setattr(Store, "append_inputs", hasty)


def apply_a_resent_command_again(monkeypatch):
    monkeypatch.setattr(accounts, "claim_command", lambda *_: True)


def cut_the_log_too_far(monkeypatch):
    sql = "DELETE FROM inputs WHERE id < (SELECT max(inputs_after) FROM runs)"
    monkeypatch.setattr(SqliteInputLog, "cut", lambda log: log._tx.run(sql) < 0)


def follow_the_clock_back(monkeypatch):
    settle = SprintProgress.settle

    def forgetful(rules, purse, now_ms, bonus_permille):
        settle(rules, purse, now_ms, bonus_permille)
        purse.settled_ms = now_ms

    monkeypatch.setattr(SprintProgress, "settle", forgetful)


def ignore_the_journal(monkeypatch):
    monkeypatch.setattr(Journals, "recover", lambda *_: None)


def send_nothing_after_a_reconnect(monkeypatch):
    send = Link.send
    monkeypatch.setattr(Link, "send", lambda link, number, message: number > 1 or send(link, number, message))


@pytest.mark.parametrize(
    ("plant", "rule"),
    [
        (acknowledge_before_the_commit, "no acknowledged input is lost"),
        (apply_a_resent_command_again, "no command is applied twice, or though refused"),
        (cut_the_log_too_far, "no acknowledged input is lost"),
        (follow_the_clock_back, "idle income is paid once"),
        (ignore_the_journal, "no journaled input is lost"),
        (send_nothing_after_a_reconnect, "every client recovers"),
    ],
)
def test_a_planted_fault_is_caught(monkeypatch, plant, rule):
    """By one of the first seeds, since any change to the server deals each seed's faults anew."""
    plant(monkeypatch)
    reports = (run_trial(seed) for seed in range(SEEDS_TO_CATCH))
    assert any(report.breach and report.breach.rule == rule and report.events for report in reports)
