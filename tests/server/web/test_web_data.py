"""JSON and CSV, whose addresses and keys are a promise."""

import re
from pathlib import Path

from tests.support.seasons import end_season, place
from tests.support.sprint import SPRINT

MANUAL = (Path(__file__).parents[3] / "docs" / "web.md").read_text(encoding="utf-8")


def test_standings_have_these_keys_in_json_and_csv(testbed, browser, score):
    code = testbed.create_challenge(SPRINT, hours=1)
    run = score("Ada", code, 2, is_bot=True)
    testbed.skip(3600)
    assert browser.get(f"/api/v1/challenges/{code}.json").json() == {
        "challenge": {
            "code": code,
            "name": "Test of nerve",
            "game": "sprint",
            "mode": "race",
            "status": "closed",
            "opens_at": "2027-01-14T12:00:00Z",
            "closes_at": "2027-01-14T13:00:00Z",
            "attempts": 1,
            "is_sealed": False,
            "modifiers": [],
            "creator": None,
            "creator_is_bot": False,
            "is_seed_chosen": False,
            "entrants": 1,
            "leader": "Ada",
            "leader_is_bot": True,
            "leader_headline": "2 rocks",
        },
        "standings": [
            {
                "rank": 1,
                "name": "Ada",
                "score": run.result.score,
                "run_id": 1,
                "headline": "2 rocks",
                "is_bot": True,
                "knew_seed": False,
                "replay": "/runs/1/replay",
                "parts": {"dodged": 2, "lives": 3},
            }
        ],
        "next": None,
    }
    sheet = browser.get(f"/api/v1/challenges/{code}.csv")
    assert sheet.headers.get_filename() == f"standings-{code}.csv"
    assert sheet.body.decode().splitlines() == [
        "rank,name,score,run_id,headline,is_bot,knew_seed,replay,parts.dodged,parts.lives",
        f"1,Ada,{run.result.score},1,2 rocks,true,false,/runs/1/replay,2,3",
    ]


def test_the_manual_lists_exactly_the_keys_of_each_address(testbed, browser, finish):
    ada = testbed.player("Ada")
    place(testbed, "sprint", ada)
    end_season(testbed)
    code = finish(ada, ada.start_run("sprint", "daily"), 1).challenge
    documented = re.findall(r"^\| `(/\S*)` \| `(\w+)`.* \| (.*) \|$", MANUAL, re.MULTILINE)
    assert len(documented) == 11
    for address, key, listed in documented:
        address = "/api/v1" + address.replace("CODE", code).replace("NAME", "Ada").replace("GAME", "sprint")
        header = browser.get(f"{address}.csv").body.decode().splitlines()[0]
        keys = list(dict.fromkeys(column.partition(".")[0] for column in header.split(",")))
        assert keys == re.findall(r"`(\w+)`", documented[1][2] if listed == "The same" else listed), address
        assert all(list(row) == keys for row in browser.get(f"{address}.json").json()[key])


def test_next_leads_through_every_row_once(testbed, browser, score):
    codes = [testbed.create_challenge(SPRINT, str(number), hours=1) for number in range(25)]
    for rocks, name in enumerate(("Cy", "Bob", "Ada")):
        score(name, codes[0], rocks)
    testbed.skip(3600)

    names, address = [], f"/api/v1/challenges/{codes[0]}.json?limit=2"
    while address:
        document = browser.get(address).json()
        names, address = [*names, [row["name"] for row in document["standings"]]], document["next"]
    assert names == [["Ada", "Bob"], ["Cy"]]

    first = browser.get("/api/v1/archive.csv?game=sprint")
    assert first.headers["Link"] == '</api/v1/archive.csv?game=sprint&offset=20>; rel="next"'
    second = browser.get("/api/v1/archive.csv?game=sprint&offset=20")
    assert ([row["code"] for row in first.csv() + second.csv()], second.headers["Link"]) == (
        codes[::-1],
        None,
    )


def test_a_program_is_refused_in_json(testbed, browser):
    code = testbed.create_challenge(SPRINT)
    testbed.player("Ada")
    for address, (status, cause) in {
        f"/challenges/{code}.csv?limit=1001": (400, "The limit must be a whole number from 1 to 1,000."),
        f"/challenges/{code}/progress.json?limit=26": (400, "The limit must be a whole number from 1 to 25."),
        f"/challenges/{code}.json?player=ada": (404, "Ada has no score in this challenge."),
        f"/challenges/{code}.xml": (404, "There is nothing at this address."),
        "/players/%20/runs.json": (404, "Nobody here is named ''."),
    }.items():
        refused = browser.get(f"/api/v1{address}")
        assert (refused.status, refused.json()) == (status, {"error": cause})
