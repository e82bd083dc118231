"""What the web keeps to itself, and that players' text stays text."""

import csv
import io
from urllib.parse import urljoin, urlsplit

import pytest

from halls_protocol import messages as m
from halls_server.web import curves
from halls_shared.codes import seed_code, seed_from_text
from tests.support.sprint import SPRINT

HOUR_S = 3600


def everything_about(browser, code, name):
    pages = ["/", "/archive", f"/challenges/{code}", f"/players/{name}"]
    lists = ["/challenges", "/archive", f"/challenges/{code}", f"/challenges/{code}/progress"]
    lists += [f"/players/{name}", f"/players/{name}/runs"]
    addresses = pages + [f"/api/v1{one}.{suffix}" for one in lists for suffix in ("json", "csv")]
    return {address: browser.get(address) for address in addresses}


def test_an_open_challenge_gives_away_neither_its_seed_nor_a_replay(testbed, browser, score):
    code, seed = testbed.create_challenge(SPRINT, "hidden", hours=1), seed_from_text("hidden")
    address = f"/runs/{score('Ada', code, 2).run_id}/replay"
    for page in everything_about(browser, code, "Ada").values():
        assert page.status == 200
        assert not any(secret in page.body.decode() for secret in (seed_code(seed), str(seed), address))
    refused = browser.get(address)
    assert (refused.status, "when it closes" in refused.text) == (403, True)
    testbed.skip(HOUR_S)
    assert browser.get(address).status == 200


def test_a_daily_stays_hidden_while_late_runs_may_still_finish(testbed, browser, finish):
    ada = testbed.player("Ada")
    run = finish(ada, ada.start_run("sprint", "daily"), 1)
    testbed.skip(12 * HOUR_S)
    assert "once nobody can still be playing this seed" in browser.get(f"/challenges/{run.challenge}").text
    assert browser.get(f"/runs/{run.run_id}/replay").status == 403
    testbed.skip(HOUR_S)
    assert browser.get(f"/runs/{run.run_id}/replay").status == 200


def test_runs_on_no_board_and_unfinished_runs_have_no_download(testbed, browser, finish):
    ada = testbed.player("Ada")
    practice = finish(ada, ada.start_run("sprint", "practice", seed="mine"), 1)
    under_way = testbed.wait(ada.start_run("sprint", "trial", place="hill"))
    assert [browser.get(f"/runs/{run.run_id}/replay").status for run in (practice, under_way)] == [403, 404]


@pytest.mark.parametrize("sealed", [False, True])
def test_progress_is_rough_until_the_close_or_hidden_if_sealed(testbed, browser, score, sealed):
    code = testbed.create_challenge(SPRINT, hours=1, sealed=sealed)
    score("Ada", code, 4)
    data, page = browser.get(f"/api/v1/challenges/{code}/progress.json"), browser.get(f"/challenges/{code}")
    if sealed:
        assert (data.status, page.all("polyline"), len(page.rows)) == (403, [], 1)
    else:
        drawn = page.all("polyline")[0]["points"].split()
        assert len(data.json()["progress"]) == len(drawn) == curves.ROUGH_SPANS + 1
    testbed.skip(HOUR_S)
    samples = browser.get(f"/api/v1/challenges/{code}/progress.json").json()["progress"]
    assert len(samples) == curves.SPANS + 1
    # A track notes a rock at the next of its five marks a second.
    assert [(samples[step]["step"], samples[step]["progress"]) for step in (0, 17, 18, 60)] == [
        (0, 0),
        (17, 0),
        (18, 1),
        (60, 4),
    ]


def test_an_unlisted_challenge_is_found_only_by_its_code(testbed, browser, score):
    request = m.MakeChallenge("sprint", HOUR_S * 1000, "Among friends", is_listed=False)
    code = testbed.wait(testbed.player("Bob").ask(request)).challenge.code
    run = score("Ada", code, 1)
    for _ in ("open", "closed"):
        for address, page in everything_about(browser, code, "Ada").items():
            assert (code in page.body.decode() or "Among friends" in page.body.decode()) == (
                code in address and not address.endswith(".csv")
            ), address
        replay = browser.get(f"/runs/{run.run_id}/replay")
        assert code not in str(replay.headers) and replay.headers["Referrer-Policy"] == "no-referrer"
        testbed.skip(HOUR_S)


@pytest.mark.parametrize(
    "name",
    [
        "<script>",
        '"><b x="',
        "</title><b>",
        "=1+1",
        "@A1;-2",
        "O'Neil, Q",
        "שלום 12",
        "..",
        "a/b?c#%41",
        "x.json",
    ],
)
def test_a_name_stays_text_everywhere(testbed, browser, finish, name):
    session = testbed.player(name)
    code = testbed.wait(session.ask(m.MakeChallenge("sprint", HOUR_S * 1000, name))).challenge.code
    finish(session, session.enter_challenge(code), 0)
    [link] = {link for link in browser.get(f"/challenges/{code}").links if link.startswith("/players/")}
    assert urlsplit(urljoin("http://halls/", link)).path == link
    escaped = link.removeprefix("/players/")
    found = everything_about(browser, code, escaped)
    found["search"] = browser.get(f"/challenges/{code}?player={escaped}")
    found["error"] = browser.get(f"/players/{escaped}!")
    for address, page in found.items():
        assert page.status == (404 if address == "error" else 200)
        assert not any(
            tag in ("script", "b") or "x" in attributes for tag, attributes in page.elements if tag != "text"
        )
        if address.endswith(".csv"):
            assert page.headers.get_filename().replace("-", "").removesuffix(".csv").encode().isalnum()
            for delimiter in ",;":
                rows = csv.reader(io.StringIO(page.body.decode()), delimiter=delimiter)
                assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    assert found[f"/challenges/{code}"].rows[0].startswith(name)
    assert found["search"].all("input")[-1]["value"] == name
    assert found[f"/api/v1/players/{escaped}.json"].json()["player"]["name"] == name
    [row] = found[f"/api/v1/challenges/{code}.csv"].csv()
    assert row["name"] == {"=1+1": "'=1+1", "@A1;-2": "'@A1;'-2"}.get(name, name)
