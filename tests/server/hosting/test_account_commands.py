"""`halls-server account` and `audit`, beside a running server."""

import json

import pytest

from halls_client.net.conversation import Status
from halls_protocol import messages as m
from halls_protocol.community import Channel
from halls_protocol.errors import Code, Failure
from halls_server.commands import account
from halls_server.passwords import hash_password
from halls_shared.contract import Skill
from tests.support.community import SWORD, Player, guild_of, players
from tests.support.host import Host
from tests.support.testbed import ADDRESS, CHEAP_HASHER, PASSWORD


@pytest.fixture
def host(testbed, monkeypatch):
    monkeypatch.setattr(account, "hash_password", lambda password: hash_password(password, CHEAP_HASHER))
    monkeypatch.delenv("HALLS_PASSWORD", raising=False)
    return Host(testbed, monkeypatch, "account")


def log_in(testbed, name, password=PASSWORD):
    session = testbed.device(name).log_in(ADDRESS, name, password)
    testbed.wait(session.ready())
    return session


def test_a_ban_throws_a_player_out_with_its_reason_and_keeps_what_they_own(testbed, host):
    ada, bob = players(testbed, "Ada Bob")
    ada.gets("gold", 70)(m.Say(Channel.HALL, "Buy my gold"))
    host.json("ban", " ADA ", "--reason", "Spam in the hall")
    testbed.advance(6)
    assert (ada.session.failure.code, str(ada.session.failure)) == (
        Code.BANNED,
        "The host has banned this account: Spam in the hall",
    )
    assert bob(m.GetChat(Channel.HALL)).lines == ()
    with pytest.raises(Failure, match="Spam in the hall"):
        log_in(testbed, "Ada")
    assert [(row["name"], row["ban_reason"]) for row in host.json("list", "--banned")["accounts"]] == [
        ("Ada", "Spam in the hall")
    ]
    host.json("unban", "ada")
    assert log_in(testbed, "Ada").progress("delve").gold == 70
    assert "not banned" in host.error("unban", "Ada")


def test_a_banned_login_can_write_nothing_even_before_it_is_hung_up_on(testbed, host):
    ada = testbed.player("Ada")
    run = testbed.wait(ada.start_run("sprint", "jog"))
    host.json("ban", "Ada")
    testbed.play(run, Skill.EXPERT, 1)
    testbed.advance(0.3)
    assert (ada.failure.code, testbed.rows("SELECT * FROM inputs")) == (Code.BANNED, [])


def test_a_reset_ends_every_login_and_only_the_new_password_works(testbed, host, monkeypatch):
    ada = testbed.player("Ada")
    made_up = host.json("reset-password", "Ada")["password"]
    testbed.advance(6)
    assert "reset your password" in str(ada.failure)
    with pytest.raises(Failure, match="Wrong password"):
        log_in(testbed, "Ada")
    assert log_in(testbed, "Ada", made_up).status is Status.ONLINE
    monkeypatch.setenv("HALLS_PASSWORD", "of my own choosing")
    assert host.json("reset-password", "Ada")["password"] is None
    assert log_in(testbed, "Ada", "of my own choosing").status is Status.ONLINE


def test_deleting_a_leader_in_the_middle_of_a_run_leaves_a_sound_world(testbed, host, caplog):
    ada, bob = players(testbed, "Ada Bob")
    guild_of(ada, bob)
    testbed.play(testbed.wait(ada.session.start_run("sprint", "jog")), Skill.EXPERT, 30)
    assert "--yes" in host.error("delete", "Ada")
    host.json("delete", "Ada", "--yes")
    testbed.advance(130)
    assert "deleted" in str(ada.session.failure)
    assert [row["name"] for row in host.json("list")["accounts"]] == ["Bob"]
    assert [(each.name, each.role) for each in bob(m.GetGuild()).guild.members] == [("Bob", "leader")]
    assert (testbed.faults(), caplog.messages) == ([], [])


def test_an_export_becomes_a_new_account_with_all_that_was_owned(testbed, host, tmp_path):
    ada = Player(testbed, "Ada").gets("gold", 5000)
    ada.ascends()
    ada.gets("gold", 900).lists(SWORD)
    host.json("export", "Ada", file := tmp_path / "ada.json")
    assert "exists already" in host.error("export", "Ada", file)
    assert "taken here" in host.error("import", file)
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    made = host.json("import", file, "--name", "Ada Again")
    progress = log_in(testbed, "Ada Again", made["password"]).progress("delve")
    assert (progress.gold, progress.prestige, len(progress.stash)) == (900, 1, 1)
    assert testbed.faults() == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda export: export.update(version=2), "later release"),
        (lambda export: export.update(format="recipes"), "not the export"),
        (lambda export: export.pop("progress"), "`progress`"),
        (lambda export: export["progress"].update(chess={}), "no game here"),
        (lambda export: export["progress"]["delve"].update(gold=-5), "`gold` is out of range"),
        (lambda export: export["progress"]["delve"].update(gold="much"), "in delve"),
    ],
)
def test_a_bad_export_is_refused_and_makes_no_account(testbed, host, tmp_path, change, cause):
    testbed.player("Ada")
    host.json("export", "Ada", file := tmp_path / "ada.json")
    change(export := json.loads(file.read_text()))
    file.write_text(json.dumps(export))
    assert cause in host.error("import", file, "--name", "Bob")
    assert [row["name"] for row in host.json("list")["accounts"]] == ["Ada"]


def test_the_audit_log_has_each_deed_and_no_refusal_seed_or_password(testbed, host, monkeypatch):
    monkeypatch.setenv("SUDO_USER", "keeper")
    testbed.player("Ada")
    host.json("ban", "Ada", "--reason", "[bold]Spam")
    host.error("ban", "Nobody")
    password = host.json("reset-password", "Ada")["password"]
    code = Host(testbed, monkeypatch).json("create", "--game", "delve", "--seed", "hush", "--name", "Cup")[
        "code"
    ]
    log = Host(testbed, monkeypatch, "audit")
    assert [
        (row["actor"], row["action"], row["subject"], row["detail"]) for row in log.json()["entries"]
    ] == [
        ("keeper", "account ban", "Ada", "[bold]Spam"),
        ("keeper", "account reset-password", "Ada", ""),
        ("keeper", "challenge create", code, "Cup"),
    ]
    assert "[bold]Spam" in log.run().stdout and password not in log.run().stdout
