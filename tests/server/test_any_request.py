"""What holds for every request: odd values get clear answers, and none reads a whole table that grows."""

import re
from functools import partial

import pytest
from hypothesis import given, note
from hypothesis import strategies as st
from msgspec.structs import replace

from halls_protocol import messages as m
from halls_protocol.community import Channel, Circle
from halls_protocol.errors import Code, Failure
from halls_server.ranked import house
from halls_shared.contract import Command, Skill
from halls_shared.delve.progress import COMMANDS
from halls_shared.delve.town.verbs import VERBS
from tests.support.any_message import kinds_of, made_up
from tests.support.community import SWORD, befriend, guild_of, players
from tests.support.contests import attempt, begin, finish, leave_ghost, lobby, shorten
from tests.support.fuzzing import scratch, trying
from tests.support.games import ALL_GAMES, LIBRARY
from tests.support.sprint import SPRINT
from tests.support.testbed import PASSWORD, Testbed

LARGEST = 2**53 - 1
BY_GAME = (
    m.ListChallenges(),
    m.MakeChallenge("", 10**6),
    m.OpenRace("", 60_000),
    m.StartRun("", " Practice"),
    m.StartMatch(""),
    m.GetLadder(""),
    m.ListRivals(""),
    m.GetHistory(),
    m.FindBoard("", "Trial ", " Hill"),
    m.ListFixedBoards(),
)


@pytest.fixture
def ada(testbed):
    shorten(testbed)
    return testbed.player("Ada")


def test_a_games_name_forgives_case_and_spaces_and_an_unknown_one_is_named(testbed, ada):
    leave_ghost(testbed, ada)
    replies = {}
    for request in BY_GAME:
        replies[type(request)] = testbed.wait(ada.ask(replace(request, game=" Sprint ")))
    assert replies[m.ListChallenges].challenges and replies[m.GetHistory].runs and replies[m.GetLadder].rows
    for request in (*BY_GAME, m.Apply("", Command("buy"))):
        with pytest.raises(Failure, match="no game named 'chess' here"):
            testbed.wait(ada.ask(replace(request, game="chess")))


def test_the_largest_numbers_and_blank_texts_get_an_answer_or_a_refusal(testbed, ada):
    code = testbed.create_challenge(SPRINT)
    for request in (
        m.ListChallenges(offset=LARGEST),
        m.GetStandings(code, LARGEST),
        m.GetLadder("sprint", LARGEST),
        m.GetHistory(offset=LARGEST),
        m.GetInbox(LARGEST),
        m.MarkRead(LARGEST),
    ):
        testbed.wait(ada.ask(request))
    for request in (
        *(kind(LARGEST) for kind in (m.ResumeRun, m.AbandonRun, m.GetTrack, m.GetReplay, m.Spectate)),
        *(
            kind(" ")
            for kind in (m.GetPlayer, m.GetStandings, m.GetRace, m.JoinRace, m.LeaveRace, m.GetLadder)
        ),
        *(kind(code) for kind in (m.GetRace, m.JoinRace, m.SetReady, m.StartRace, m.LeaveRace)),
        m.EnterChallenge(code, LARGEST),
        m.StartMatch("sprint", LARGEST),
        m.OpenRace("sprint", LARGEST),
        m.StartRun("sprint", "duel"),
    ):
        with pytest.raises(Failure) as refusal:
            testbed.wait(ada.ask(request))
        assert refusal.value.code in (Code.NOT_FOUND, Code.REFUSED), request


def use_the_community(testbed):
    cy, dee = players(testbed, "Cy Dee")
    befriend(cy, dee)
    guild_of(cy, dee)
    dee.gets("gold", 5000)(m.BuyListing(cy.lists()))
    for request in (
        *(m.ListOnline(), m.ListFriends(), m.GetGuild(), m.GetGuildStandings(), m.Donate(10), m.GetSeason()),
        *(
            m.Say(Channel.HALL, "Hi"),
            m.GetChat(Channel.HALL),
            m.SearchListings("delve", "a"),
            m.GetSeasonArchive(),
        ),
        *(m.GetLadder("sprint", among=Circle.FRIENDS), m.GetPlayer("Cy"), m.LeaveGuild(), m.ExportAccount()),
    ):
        dee(request)
    testbed.advance(6)


@pytest.mark.sqlite_only
def test_no_statement_of_a_start_play_or_upkeep_reads_a_whole_table_that_grows(testbed, ada):
    bob, code, statements = testbed.player("Bob"), testbed.create_challenge(SPRINT), set()
    testbed.database.connection.set_trace_callback(statements.add)
    leave_ghost(testbed, bob)
    finish(testbed, testbed.wait(ada.start_match("sprint")))
    attempt(testbed, ada, code, 1)
    begin(testbed, lobby(testbed, ada, bob))
    for request in (
        *(replace(request, game="sprint") for request in BY_GAME),
        *(
            m.GetStandings(code),
            m.ListRaces(),
            m.ListRunning(),
            m.GetInbox(),
            m.GetPlayer("Ada"),
            m.Spectate(1),
        ),
    ):
        testbed.wait(bob.ask(request))
    use_the_community(testbed)
    testbed.services.join()
    testbed.database.connection.set_trace_callback(None)
    plans = {
        sql: testbed.rows(f"EXPLAIN QUERY PLAN {sql}") for sql in statements if not sql.startswith("INSERT")
    }
    steps = [(sql, row[-1]) for sql, plan in plans.items() for row in plan]
    assert not [sql for sql, step in steps if "ghosts_to_fight" in step and "account_id =" in sql]
    assert not [sql for sql, step in steps if "runs_by_challenge" in step and "challenge_id IS NULL" in sql]
    assert any("due_ms <=" in sql for sql in statements)
    assert [
        (sql, step)
        for sql, step in steps
        if re.fullmatch(
            r"SCAN (?!inputs|heartbeat|nodes|newest|hero|chosen)\w+|SEARCH ghosts .*\(game=\?\)", step
        )
    ] == []


def test_fuzzed_messages_of_every_kind_are_answered_or_refused_and_leave_a_sound_world(caplog, monkeypatch):
    # A stray ranked match has the house bots play, and the one that dies soonest will do.
    monkeypatch.setattr(house, "BOTS", {Skill.IDLE: house.BOTS[Skill.IDLE]})
    kinds = kinds_of(m.ClientMessage)

    @trying(2)
    @given(st.randoms(use_true_random=True))
    def send_every_kind(dice):
        with scratch() as folder:
            testbed = Testbed(folder, paced=False)
            known = furnish(testbed)
            for name in ("Ada", None):
                client = None
                for number, kind in enumerate(dice.sample(kinds * 3, 3 * len(kinds)), 1):
                    if client is None or client.is_closed:
                        client = greeted(testbed, name)
                    message = made_up(kind, dice, known)
                    is_request = isinstance(message, m.Request)
                    note(message := replace(message, id=number) if is_request else message)
                    client.received.clear()
                    client.send(message)
                    testbed.advance(0.1)
                    if is_request:
                        testbed.until(partial(client.all, m.Reply), limit_s=30)
                    assert Code.SERVER_FAULT not in [error.code for error in client.all(m.Error)]
            assert [record for record in caplog.records if record.levelname == "ERROR"] == []
            assert testbed.faults() == []
            testbed.kill_server()

    send_every_kind()


def greeted(testbed, name):
    client, rules = testbed.raw(greet=False), {game.name: game.rules_version for game in ALL_GAMES}
    client.send(m.Hello(m.PROTOCOL_VERSION, rules, tuple(LIBRARY.packs)))
    if name:
        client.send(m.Login(name, PASSWORD, "raw"))
    testbed.until(partial(client.all, m.Welcome if name else m.Greeting), limit_s=30)
    return client


def furnish(testbed):
    """Gives messages something to name. Returns the names, by the fields that they fit."""
    shorten(testbed)
    ada, bob = players(testbed, "Ada Bob")
    guild_of(ada.gets("gold", 5000), bob)
    bob.lists()
    leave_ghost(testbed, bob.session)
    testbed.wait(ada.session.start_run("sprint", "jog"))
    codes = [testbed.create_challenge(SPRINT), lobby(testbed, bob.session)[0].race.code]
    ada.leaves()
    return {
        "game": [*LIBRARY.games, "sprint", "delve"],
        "mode": [mode.name for game in ALL_GAMES for mode in game.modes],
        "code": codes,
        "place": ["", "1", "hill"],
        "length_ms": [60_000, 3_600_000],
        "guild": ["Lantern Bearers"],
        "holding": ["gold", "materials", SWORD],
        "verb": [*COMMANDS, *VERBS, "attune", "ascension", "use"],
        **dict.fromkeys(("name", "player", "opponent", "around"), ("Ada", "Bob")),
        **dict.fromkeys(("run_id", "from_run", "ghost", "listing", "letter"), (1, 2, 3)),
    }
