"""Real servers and bots, over TCP and TLS on loopback."""

import re
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from halls_protocol.address import Address
from halls_protocol.frames import server_frames
from tests.support.processes import error_of, eventually, free_port, json_of, output_of, query

RESULT_KEYS = ("game", "seed", "score", "steps", "digest")


def result(report):
    return {key: report[key] for key in RESULT_KEYS}


def test_the_demo_ranks_eight_bots_whose_replays_verify(processes):
    demo = json_of(processes.halls("demo", "--players", 8, "--seed", "k7f2 01xm", "--out", "kept", "--json"))
    assert (demo["seed"], demo["desyncs"]) == ("K7F2-01XM", 0)
    assert [row["rank"] for row in demo["standings"]] == list(range(1, 9))
    verified = [processes.halls("verify", path, "--json") for path in (processes.folder / "kept").iterdir()]
    scores = sorted((json_of(process)["score"] for process in verified), reverse=True)
    assert scores == [row["score"] for row in demo["standings"]]


def test_bots_play_a_challenge_over_tls_as_they_do_with_no_server(processes):
    server, invite = processes.serve("--tls", "--unpaced")
    assert output_of(processes.admin("invite")).strip() == invite
    code = processes.challenge("--seed", "moss", "--name", "Friday night")
    entrants = {"Zoë [b]": ("expert", invite), "勇者": ("casual", Address.parse(invite).place)}
    bots = {
        name: processes.halls("bot", address, "--name", name, "--skill", skill, "--challenge", code, "--json")
        for name, (skill, address) in entrants.items()
    }
    for name, (skill, _) in entrants.items():
        alone = json_of(processes.halls("sim", "delve", "--seed", "moss", "--skill", skill, "--json"))
        assert result(json_of(bots[name])) == alone
    rows = json_of(processes.halls("standings", invite, code.lower(), "--json"))["standings"]
    assert {row["name"] for row in rows} == set(entrants)
    table = output_of(processes.halls("standings", invite, code, PYTHONIOENCODING="ascii"))
    assert "Zo\\xeb [b] (bot)" in table
    checked = json_of(processes.admin("check", "--json"))
    assert (checked["ok"], checked["accounts"], checked["runs"]) == (True, 2, 2)
    server.send_signal(signal.SIGTERM)
    assert output_of(server) == ""


def test_after_sigkill_mid_run_bots_carry_on_and_are_paid_once(processes):
    port = free_port()
    server, invite = processes.serve(port=port)
    code = processes.challenge("--seed", "moss")
    rival = processes.halls("bot", invite, "--name", "Rival", "--challenge", code, "--json")
    earner = processes.halls("bot", invite, "--name", "Earner", "--json")
    eventually(
        lambda: len(query(processes.world, "SELECT run_id FROM inputs GROUP BY 1 HAVING count(*) > 2")) == 2
    )
    server.kill()
    server.wait()
    assert query(processes.world, "SELECT count(*) FROM runs WHERE result IS NULL") == [(2,)]
    processes.serve("--unpaced", port=port)

    raced, earned = json_of(rival), json_of(earner)
    assert result(raced) == json_of(processes.halls("sim", "delve", "--seed", "moss", "--json"))
    assert [(report["reconnects"], report["desyncs"]) for report in (raced, earned)] == [(1, 0)] * 2
    paid = query(
        processes.world, "SELECT run_id, count(*) FROM ledger WHERE reason = 'run' GROUP BY 1, holding"
    )
    assert set(paid) == {(earned["run_id"], 1)}
    assert json_of(processes.admin("check", "--json"))["ok"]


def test_a_killed_bot_resumes_its_run(processes):
    port = free_port()
    server, invite = processes.serve(port=port)
    command = (
        "bot",
        invite,
        "--name",
        "Rival",
        "--challenge",
        processes.challenge("--seed", "moss"),
        "--json",
    )
    bot = processes.halls(*command)
    eventually(lambda: len(query(processes.world, "SELECT id FROM inputs")) > 2)
    bot.kill()
    server.terminate()
    server.wait()
    processes.serve("--unpaced", port=port)
    resumed = json_of(processes.halls(*command))
    assert result(resumed) == json_of(processes.halls("sim", "delve", "--seed", "moss", "--json"))
    assert "no attempts left" in error_of(processes.halls(*command))


def test_a_changed_certificate_is_refused_until_a_fresh_invite_is_used(processes):
    port = free_port()
    server, old_invite = processes.serve("--tls", port=port)
    code, place = processes.challenge(), f"127.0.0.1:{port}"
    output_of(processes.halls("standings", place, code))
    server.terminate()
    server.wait()
    (processes.world / "identity.pem").unlink()
    _, new_invite = processes.serve("--tls", port=port)
    for address in (old_invite, place):
        assert "certificate" in error_of(processes.halls("bot", address, "--name", "Ada"))
    assert query(processes.world, "SELECT id FROM accounts") == []
    for address in (new_invite, place):
        assert "nobody has finished" in output_of(processes.halls("standings", address, code))


def test_mistakes_get_one_line_and_the_server_serves_on(processes):
    server, invite = processes.serve("--unpaced")
    port = Address.parse(invite).port
    output_of(processes.halls("bot", invite, "--name", "Ada", "--skill", "idle"))
    mistakes = {
        "wrong password": processes.halls("bot", invite, "--name", "ada", HALLS_PASSWORD="not the one"),
        "HALLS_PASSWORD": processes.halls("bot", invite, "--name", "Ada", HALLS_PASSWORD=""),
        "No challenge here": processes.halls("standings", invite, "AAA-AAA"),
        "no server answers": processes.halls("standings", f"127.0.0.1:{free_port()}", "AAA-AAA"),
        f"Port {port} is in use": processes.start("halls_server", "run", "--data", "other", "--port", port),
        "already runs in": processes.admin("run", "--port", 0),
        "A server or a solo game": processes.start(
            "halls_server", "run", "--data", "third", "--database", f"sqlite:///{processes.world}/halls.db"
        ),
        "Not a directory": processes.halls(
            "--data", processes.world / "halls.db/x", "standings", invite, "A"
        ),
    }
    for complaint, process in mistakes.items():
        assert complaint in error_of(process)
    with socket.create_connection(("127.0.0.1", port)) as rude:
        rude.sendall(b"\xff" * 100)
        frames = server_frames()
        frames.feed(rude.makefile("rb").read())
    assert "over the limit" in frames.next_message().message

    web_port = re.search(r"web port is (\d+)", server.stderr.readline())[1]
    assert build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{web_port}/healthz").read() == b"ok\n"


def test_the_real_time_game_plays_through_a_real_server_over_tls(processes):
    report = subprocess.run(
        [sys.executable, "-m", "tests.support.sprint_over_tcp", processes.world],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=True,
        timeout=120,
    )
    assert report.stdout.split() == ["finished", "12000", "0"]


def test_the_headless_commands_never_load_pyglet(processes):
    demo = processes.halls("demo", "--players", 1, PYTHONPROFILEIMPORTTIME="1")
    imports = demo.communicate()[1]
    assert ("halls_client.net.session" in imports, "pyglet" in imports) == (True, False)
