"""Profiles, guilds and seasons on the web, and what of the community stays off it."""

import pytest

from halls_protocol import messages as m
from halls_protocol.community import Channel
from halls_shared.community.cosmetics import Slot
from halls_shared.registry import GAMES
from tests.support.community import SWORD, befriend, guild_of, players
from tests.support.delve import CONTENT
from tests.support.seasons import earn_points, end_season, grant, place
from tests.support.testbed import Testbed

GUILD = "<b>=Lanterns"


@pytest.fixture
def testbed(tmp_path):
    bed = Testbed(tmp_path, games=GAMES)
    yield bed
    bed.kill_server()


@pytest.fixture
def ada(testbed):
    """Champion of the Delve in season 1, in which her guild earned 20 points."""
    ada, bob = players(testbed, "Ada Bob")
    guild_of(ada, name=GUILD)
    earn_points(testbed, ada.session, "delve")
    place(testbed, "delve", ada.session, bob.session)
    end_season(testbed)
    return ada


def test_a_profile_has_the_title_guild_records_and_honours_of_every_hall(testbed, browser, ada):
    boss, feat = CONTENT.bosses[0], CONTENT.account.achievements[0]
    trophies = {"delve": boss.id, "arena": "transcendence", "lexicon": "lich", "dungeons": "first-boss"}
    for game, name in trophies.items():
        grant(testbed, ada.session, game, "trophy", name, "since-removed")
    grant(testbed, ada.session, "delve", "achievement", feat.id)
    ada.edit(lambda progress: setattr(progress.records, "deepest_floor", 34))
    ada(m.Wear(Slot.TITLE, "champion"))
    page = browser.get("/players/ada")
    names = (boss.name, "Transcendence", "The Last Word", "Giant-killer")
    wanted = [
        "Ada the Champion",
        f"Of {GUILD}",
        "Deepest floor 34",
        "Laurel: Champion",
        f"Achievement: {feat.name}",
    ]
    assert [text for text in (*wanted, *(f"Trophy: {name}" for name in names)) if text not in page.text] == []
    assert (page.text.count("Trophy:"), page.all("b")) == (4, [])
    data = browser.get("/api/v1/players/ada.json").json()
    delve = data["games"][0]
    assert (data["player"]["title"], data["player"]["guild"]) == ("the Champion", GUILD)
    assert (delve["trophies"], delve["records"]["floor"], delve["laurels"]["champion"]) == ([boss.id], 34, 1)


def test_the_archive_leads_to_each_ladder_and_the_guilds_as_they_ended(browser, ada):
    archive = browser.get("/seasons")
    assert (archive.rows[0], archive.rows[-1]) == ("The Delve Ada", f"Guilds {GUILD}")
    assert {"/ladders/delve?season=1", "/guilds?season=1"} <= set(archive.links)
    ladder = browser.get("/ladders/delve?season=1&player=bob")
    assert [row.split()[0] for row in ladder.rows] == ["Ada", "Bob"]
    assert {"/api/v1/ladders/delve.csv?season=1", "/ladders/arena?season=1"} <= set(ladder.links)
    assert browser.get("/api/v1/ladders/delve.json?season=1").json()["players"] == 2
    assert browser.get("/guilds?season=1").rows == [f"{GUILD} 1 member · level 0 1 0 20"]
    assert browser.get("/api/v1/guilds.csv?season=1").csv()[0]["points"] == "20"
    assert browser.get("/guilds").rows == browser.get("/ladders/delve?season=2").rows == []
    for address in ("/guilds", "/ladders/delve", "/api/v1/guilds.json", "/api/v1/ladders/delve.json"):
        assert [browser.get(f"{address}?season={text}").status for text in ("3", "x", "-1")] == [
            404,
            400,
            400,
        ]


def test_friends_chat_and_trades_change_nothing_on_the_web(testbed, browser, ada):
    def read():
        pages = ("/players/Ada", "/players/Cy", "/guilds", "/seasons")
        return [browser.get(address).body for page in pages for address in (page, f"/api/v1{page}.json")]

    [cy] = players(testbed, "Cy")
    earn_points(testbed, ada.session, "delve")
    before = read()
    befriend(ada, cy)
    ada(m.Say(Channel.GUILD, "Meet at the gate"))
    cy.gets("gold", 100)(m.BuyListing(ada.lists()))
    assert cy.holds(SWORD) == 1 and read() == before
