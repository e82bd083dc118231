"""What the pages show, and how they refuse."""

import re

import pytest

from halls_protocol import messages as m
from halls_protocol.replay import read_replay, verify_replay
from halls_server.boards import hosting
from halls_server.web import paging
from halls_shared.library import Library
from tests.support.sprint import SPRINT

DAY_S = 86_400


def crowd(testbed, code, size):
    """Players 1 to `size` tie, in that order."""
    for number in range(1, size + 1):
        client = testbed.raw(f"Player {number}")
        client.send(m.EnterChallenge(code, id=1))
        testbed.advance(0.04)
        client.send(m.AbandonRun(client.last(m.RunState).run_id, id=2))
    testbed.advance(0.04)


def test_the_front_page_leads_with_the_daily_and_the_archive_takes_what_closes(testbed, browser, score):
    code = testbed.create_challenge(SPRINT, hours=2)
    score("Ada", code, 2, is_bot=True)
    front = browser.get("/")
    assert (
        front.text.index("Daily, 2027-01-14") < front.text.index("Weekly") < front.text.index("Test of nerve")
    )
    assert "1 player 2h 0m left Ada bot 2 rocks" in front.text
    assert "No challenge has closed yet." in browser.get("/archive").text
    testbed.skip(7200)
    assert browser.get("/archive").rows == ["Test of nerve Sprint Ada bot 2 rocks 1 14 Jan 2027"]
    assert "Recently closed The whole archive" in browser.get("/").text


def test_standings_come_in_pages_and_find_a_player(testbed, browser):
    code = testbed.create_challenge(SPRINT)
    crowd(testbed, code, 40)
    first = browser.get(f"/challenges/{code}")
    assert (len(first.rows), len(first.all("polyline"))) == (paging.PAGE_ROWS, paging.PAGE_ROWS)
    assert "1–25 of 40" in first.text
    second = browser.get(next(link for link in first.links if link.endswith("#list")))
    assert second.rows[0].startswith("26 Player 26") and "26–40 of 40" in second.text

    found = browser.get(f"/challenges/{code}?player=+PLAYER+20+")
    sought = [row.get("id") for row in found.all("tr")[1:]].index("found")
    assert (sought, found.rows[sought][:12]) == (12, "20 Player 20")
    assert found.all("g")[-1]["class"] == "run colour-0 sought" and "19 others on this page" in found.text

    testbed.player("Ada")
    for name, cause in (
        ("Ada", "Ada has no score in this challenge."),
        ("Zed", "Nobody here is named 'Zed'."),
    ):
        missed = browser.get(f"/challenges/{code}?player={name}")
        assert (missed.status, cause in missed.text, missed.rows) == (404, True, first.rows)
    assert "The list ends before this page." in browser.get(f"/challenges/{code}?offset=40").text


def test_each_line_of_the_chart_ends_where_its_run_did(testbed, browser, score):
    code = testbed.create_challenge(SPRINT)
    ada, bob = score("Ada", code, 10), score("Bob", code, 4)
    page = browser.get(f"/challenges/{code}")
    lines = {line["id"]: line["points"].split() for line in page.all("polyline")}
    assert "10 0:00 0:01 0:02 0:03 0:04 0:05" in page.text
    assert {name: (points[0], points[-1]) for name, points in lines.items()} == {
        f"run-{ada.run_id}": ("0,100", "100,0"),
        f"run-{bob.run_id}": ("0,100", "40,60"),
    }


def test_a_profile_and_the_ladder_show_a_match_and_a_streak(testbed, browser, finish):
    testbed.host_content(SPRINT, lambda content: content["balance"].update(length_ticks=60))
    browser, ada = type(browser)(testbed), testbed.player("Ada")
    for _ in range(2):
        testbed.skip(DAY_S)
        finish(ada, ada.start_run("sprint", "daily"), 1)
    match = finish(ada, ada.start_match("sprint"), 0).result.match
    profile = browser.get("/players/ada")
    assert f"Runs 3 Pairs of boots 0 Rating {match.rating} · place" in profile.text
    assert "0 won · 1 lost Daily 2 in a row · best 2" in profile.text
    assert [row.split(" abandoned")[0] for row in profile.rows] == [
        "Ranked lost",
        "Daily, 2027-01-16",
        "Daily, 2027-01-15",
    ]
    ladder = browser.get(next(link for link in profile.links if link.startswith("/ladders/")))
    assert sum(row.endswith(f"Ada 0 won · 1 lost 0 1 0 {match.rating}") for row in ladder.rows) == 1
    assert sum(" bot " in row for row in ladder.rows) == len(ladder.rows) - 1


def test_a_downloaded_replay_plays_to_the_score_in_the_standings(testbed, browser, score):
    code = testbed.create_challenge(SPRINT, hours=1)
    run = score("Ada", code, 3)
    testbed.skip(3600)
    [address] = [link for link in browser.get(f"/challenges/{code}").links if link.startswith("/runs/")]
    download = browser.get(address)
    assert download.headers["Content-Disposition"] == f'attachment; filename="run-{run.run_id}.replay"'
    assert verify_replay(read_replay(download.body), Library([SPRINT])).outcome.score == run.result.score


def test_a_lobby_and_a_disqualification_are_shown_as_they_stand(testbed, browser, score):
    code = testbed.create_challenge(SPRINT)
    score("Ada", code, 1)
    assert browser.get(f"/challenges/{code}").rows
    with testbed.database.transaction() as tx:
        hosting.disqualify(tx, code, "Ada")
    assert "Standings No scores yet." in browser.get(f"/challenges/{code}").text

    client = testbed.raw("Bob")
    client.send(m.OpenRace("sprint", 60_000, id=1))
    testbed.advance(0.1)
    [(race_code,)] = testbed.rows("SELECT code FROM challenges WHERE mode = 'heat'")
    assert "Waiting for racers" in browser.get(f"/challenges/{race_code}").text
    testbed.skip(3600)
    assert "Called off" in browser.get(f"/challenges/{race_code}").text


def test_codes_and_names_work_in_any_case_and_with_stray_spaces(testbed, browser, score):
    code = testbed.create_challenge(SPRINT)
    score("Ada King", code, 1)
    typed = f"%20{code.lower().replace('-', '%20')}%20"
    for clean, untidy in {
        f"/challenges/{code}": f"/Challenges/{typed}/",
        "/players/Ada%20King": "/players/%20aDA%20%20king%20",
        "/ladders/sprint": "/ladders/SPRINT%20",
        "/?game=sprint": "/?Game=+Sprint&utm_source=%ff",
        f"/api/v1/challenges/{code}.csv": f"/api/v1/challenges/{typed}.CSV",
    }.items():
        page = browser.get(untidy)
        assert (page.status, page.body) == (200, browser.get(clean).body)
    assert browser.get(f"/challenges?code={typed}").headers["Location"] == f"/challenges/{code}"
    assert browser.get("/players?name=ada+KING").headers["Location"] == "/players/Ada%20King"


def test_each_mistake_is_told_its_cause(browser):
    for address, (status, cause) in {
        "/nowhere": (404, "There is nothing at this address."),
        "/challenges/000-000": (404, "No challenge here has the code '000-000'."),
        "/challenges?code=soup": (400, "'soup' is not a challenge's code"),
        "/players/Zed": (404, "Nobody here is named 'Zed'."),
        "/players/%00": (404, "Nobody here is named"),
        "/players/%ff": (400, "The address is not UTF-8."),
        "/ladders/chess": (404, "There is no game named 'chess' here. There are: sprint."),
        "/archive?offset=-1": (400, "The offset must be a whole number from 0 to 1,000,000."),
        "/archive?offset=%C2%B2": (400, "The offset must be"),
        "/runs/7/replay": (404, "There is no run numbered 7."),
        f"/runs/{2**64}/replay": (400, "A run's number must be a whole number"),
        "/static/../routes.py": (404, "There is no such file."),
        "/?name=" + "x" * 1024: (414, "An address has at most 1,024 bytes."),
    }.items():
        page = browser.get(address)
        assert (page.status, cause in page.text) == (status, True), address
    posted = browser.get("/", method="POST")
    assert (posted.status, posted.headers["Allow"]) == (405, "GET, HEAD")


def test_a_failing_database_is_told_as_unavailable(testbed, browser):
    assert browser.get("/healthz").body == b"ok\n"
    testbed.rows(
        "SET default_transaction_read_only = on" if testbed.world.is_shared else "PRAGMA query_only = ON"
    )
    page, health = browser.get("/"), browser.get("/healthz")
    assert (page.status, page.headers["Retry-After"], health.status) == (503, "5", 503)
    assert "The server cannot read its database just now." in page.text


def test_a_fault_in_a_page_is_logged_and_not_shown(testbed, browser, monkeypatch, caplog):
    monkeypatch.setattr(testbed.services.gallery, "player", lambda *_: {}["inner workings"])
    page = browser.get("/players/Ada")
    assert (page.status, "inner workings" in page.text, "inner workings" in caplog.text) == (500, False, True)
    assert browser.get("/").status == 200


@pytest.mark.parametrize("is_closed", [False, True])
def test_every_link_picture_and_font_is_on_this_server(testbed, browser, score, is_closed):
    score("Ada", testbed.create_challenge(SPRINT, hours=1), 1)
    testbed.skip(3600 * is_closed)
    seen, waiting = set(), ["/"]
    while waiting:
        address = waiting.pop()
        if address in seen or address.startswith("#"):
            continue
        seen.add(address)
        page = browser.get(address)
        assert address.startswith("/") and page.status in (200, 303), address
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none';")
        assert page.headers["X-Content-Type-Options"] == "nosniff"
        waiting += page.headers.get_all("Location", [])
        waiting += [
            found[key] for _, found in page.elements for key in ("href", "src", "action") if key in found
        ]
        if page.headers.get_content_type() == "text/css":
            waiting += [f"/static/{name}" for name in re.findall(r'url\("(.*?)"\)', page.body.decode())]
    assert {"/static/lato.ttf", "/players/Ada", "/api/v1/ladders/sprint.csv"} <= seen
    assert ("/runs/1/replay" in seen) == is_closed
