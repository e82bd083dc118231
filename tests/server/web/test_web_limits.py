"""No visitor to the web can stall play."""

import gzip

from halls_server.store import records
from halls_server.web import port, routes, turns
from tests.support.sprint import SPRINT

BURST = routes.REQUESTS_PER_ADDRESS.burst


def statuses(testbed, browser, count, **options):
    """Of that many requests, all made at one moment. Each is answered without the store."""
    lines = [browser.send("/static/chart.css", host="127.0.0.1", **options) for _ in range(count)]
    return [browser.receive(line).status for line in lines]


def test_one_address_is_held_to_its_rate_and_others_are_not(testbed, browser):
    assert statuses(testbed, browser, BURST + 1) == [200] * BURST + [429]
    assert browser.get("/").status == 200
    testbed.advance(1)
    assert statuses(testbed, browser, 5) == [200] * 5


def test_only_a_proxy_on_this_machine_may_name_the_visitor(testbed, browser):
    def claim(forwarded, host):
        return browser.send("/static/chart.css", host=host, headers=[f"X-Forwarded-For: {forwarded}"])

    for number in range(BURST):
        browser.receive(claim(f"198.51.100.{number}, 203.0.113.1", "127.0.0.1"))
        browser.receive(claim(f"198.51.100.{number}", "192.0.2.7"))
    lines = [
        claim("203.0.113.1", "127.0.0.1"),
        claim("203.0.113.2", "127.0.0.1"),
        claim("anyone", "192.0.2.7"),
    ]
    assert [browser.receive(line).status for line in lines] == [429, 200, 429]


def test_connections_are_limited_and_idle_ones_are_closed(browser):
    lines = [browser.connect() for _ in range(port.MAX_CONNECTIONS_PER_ADDRESS)]
    assert all(lines) and browser.connect() is None
    proxied = [browser.connect("127.0.0.1") for _ in range(port.MAX_CONNECTIONS - len(lines))]
    assert all(proxied) and browser.connect("192.0.2.9") is None
    browser.idle_clock.advance(port.IDLE_LIMIT_S)
    assert all(line.disconnecting for line in lines)
    browser.hang_up(lines[0])
    assert browser.get("/healthz").status == 200


def test_an_upload_is_cut_off(browser):
    line = browser.send("/", method="POST", headers=["Content-Length: 1000000000"])
    line.protocol.dataReceived(b"x" * (port.MAX_BODY_BYTES + 1))
    assert line.disconnected


def test_a_crowd_waits_its_turn_while_a_player_does_not(testbed, browser):
    ada, testbed.commit_s = testbed.player("Ada"), 0.1
    lines = [browser.send("/archive", host=f"192.0.2.{number}") for number in range(turns.MAX_WAITING + 2)]
    testbed.wait(ada.start_run("sprint", "jog"), limit_s=0.5)
    turned_away = browser.receive(lines.pop())
    assert (turned_away.status, "Too many pages" in turned_away.text) == (503, True)
    answered = sum(bool(line.value()) for line in lines)
    testbed.advance(3)
    # Each takes one commit, and then rests for two.
    assert 9 <= sum(bool(line.value()) for line in lines) - answered <= 10


def test_a_visitor_who_leaves_holds_up_nobody(testbed, browser):
    line = browser.send("/")
    browser.hang_up(line)
    assert (browser.get("/").status, line.value()) == (200, b"")


def test_no_page_makes_the_house_play_or_reads_a_track_twice(testbed, browser, score, monkeypatch):
    code, read = testbed.create_challenge(SPRINT), []
    run = score("Ada", code, 1)
    monkeypatch.setattr(
        records,
        "milestones",
        lambda tx, run_id, real=records.milestones: read.append(run_id) or real(tx, run_id),
    )
    for address in ("/ladders/sprint", "/api/v1/ladders/sprint.json", *[f"/challenges/{code}"] * 2):
        assert browser.get(address).status == 200
    testbed.advance(1)
    assert (read, testbed.rows("SELECT name FROM accounts")) == ([run.run_id], [("Ada",)])


def test_a_file_comes_packed_if_asked_and_head_sends_no_body(browser):
    whole = browser.get("/static/frame.css").body
    assert (
        gzip.decompress(browser.get("/static/frame.css", headers=["Accept-Encoding: br, gzip"]).body) == whole
    )
    line = browser.send("/static/frame.css", method="HEAD")
    assert browser.receive(line, "HEAD").headers["Content-Length"] == str(len(whole))
    assert line.value().endswith(b"\r\n\r\n")
