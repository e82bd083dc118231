"""Who is online, friends, the filter on standings, and chat."""

import pytest

from halls_protocol import messages as m
from halls_protocol.community import Bond, Channel, Circle
from halls_shared.contract import Skill
from tests.support.community import Player, befriend, guild_of, players
from tests.support.contests import attempt, finish, leave_ghost, lobby, shorten
from tests.support.sprint import SPRINT

HALL, GUILD = Channel


def online(player):
    return {person.name: person for person in player(m.ListOnline()).people}


def test_the_list_shows_who_is_here_and_what_they_play_and_leads_to_their_run_or_lobby(testbed):
    ada, bob, cy, dee = players(testbed, "Ada Bob Cy Dee")
    dee.leaves()
    run = testbed.wait(bob.session.start_run("sprint", "jog"))
    testbed.play(run, Skill.EXPERT, 20)
    [room] = lobby(testbed, cy.session)
    here = online(ada)
    assert list(here) == ["Ada", "Bob", "Cy"]
    assert (here["Bob"].game, here["Bob"].run_id, here["Cy"].race) == ("sprint", run.run_id, room.race.code)
    bob(m.SetWatchable(False))
    assert (online(ada)["Bob"].run_id, online(ada)["Bob"].refusal) == (
        None,
        "Bob has chosen not to be watched.",
    )


def test_nobody_is_left_online_by_a_crash_or_removed_by_an_old_connections_close(testbed):
    ada, bob = players(testbed, "Ada Bob")
    again = Player(testbed, "Ada", device="laptop")
    testbed.advance(1)
    assert list(online(bob)) == ["Ada", "Bob"] and ada.session.failure
    testbed.kill_server()
    again.leaves()
    testbed.start_server()
    assert list(online(bob)) == ["Bob"]


def test_an_invitation_to_race_names_the_lobby(testbed):
    ada, bob = players(testbed, "Ada Bob")
    ada.is_refused(m.InviteToRace("Bob"), "lobby first")
    [room] = lobby(testbed, ada.session, is_listed=False)
    assert online(bob)["Ada"].race == ""
    ada(m.InviteToRace(" bob "))
    ada(m.InviteToRace("Bob"))
    assert [(each.sender, each.subject) for each in bob.persona.notices] == [("Ada", room.race.code)]


def test_two_are_friends_once_each_has_asked_and_either_can_end_it(testbed):
    ada, bob = players(testbed, "Ada Bob")

    def bonds():
        return [[person.bond for person in one(m.ListFriends()).people] for one in (ada, bob)]

    ada(m.SetFriend("BOB"))
    assert (bonds(), bob.notices) == ([[Bond.ASKED], [Bond.ASKING]], [("friend_asked", "Ada")])
    bob(m.SetFriend("Ada"))
    assert (bonds(), bob.notices, ada.notices) == ([[Bond.FRIEND]] * 2, [], [("friend_made", "Bob")])
    ada(m.DismissNotices((ada.persona.notices[0].id,)))
    bob(m.SetFriend("Ada", False))
    assert (bonds(), ada.notices) == ([[], []], [])
    ada.is_refused(m.SetFriend("Ada"), "That is you")
    ada.is_refused(m.SetFriend("Nobody"), "Nobody here is named")


def test_standings_and_ladders_can_be_kept_to_friends_or_the_guild(testbed):
    shorten(testbed)
    everyone, code = players(testbed, "Ada Bob Cy Dee"), testbed.create_challenge(SPRINT)
    ada, bob, cy, dee = everyone
    for rocks, player in enumerate(everyone, 1):
        attempt(testbed, player.session, code, rocks)
        leave_ghost(testbed, player.session)
        finish(testbed, testbed.wait(player.session.start_match("sprint")))
    befriend(ada, cy)
    ada(m.SetFriend("Dee"))
    ada.is_refused(m.GetStandings(code, among=Circle.GUILD), "no guild")
    guild_of(bob, ada)
    for circle, other in ((Circle.FRIENDS, "Cy"), (Circle.GUILD, "Bob")):
        page = ada(m.GetStandings(code, among=circle))
        assert [(row.rank, row.name) for row in page.rows] == [(1, other), (2, "Ada")]
        assert (page.own.rank, page.circle_size, page.challenge.entrants) == (2, 2, 4)
        assert {row.name for row in ada(m.GetLadder("sprint", among=circle)).rows} == {"Ada", other}
    assert len(dee(m.GetStandings(code, among=Circle.FRIENDS)).rows) == 1


def test_hall_chat_reaches_those_who_listen_survives_a_restart_and_stays_text(testbed):
    ada, bob, cy = players(testbed, "Ada Bob Cy")
    bob(m.GetChat(HALL))
    ada(m.Say(HALL, "\ufeff  <b>'; DROP TABLE chat;\r\n%s Zoë 勇者 "))
    assert (bob.heard(), cy.heard()) == (["<b>'; DROP TABLE chat; %s Zoë 勇者"], [])
    testbed.restart_server()
    assert [(line.name, line.text) for line in cy(m.GetChat(HALL)).lines] == [("Ada", bob.heard()[0])]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" ", "1 to 240"), ("a" * 241, "1 to 240"), ("\x1b[2J", "control"), ("a\u202eb", "control")],
)
def test_a_bad_line_is_refused(testbed, text, cause):
    Player(testbed, "Ada").is_refused(m.Say(HALL, text), cause)


def test_chat_is_limited_in_rate_and_in_what_is_kept(testbed):
    ada = Player(testbed, "Ada")
    for number in range(5):
        ada(m.Say(HALL, str(number)))
    ada.is_refused(m.Say(HALL, "more"), "too fast")
    for number in range(5, 205):
        testbed.skip(2)
        ada(m.Say(HALL, str(number)))
    assert [line.text for line in ada(m.GetChat(HALL)).lines] == list(map(str, range(155, 205)))
    assert testbed.rows("SELECT count(*) FROM chat") == [(200,)]


def test_nothing_of_a_muted_player_arrives_until_they_are_unmuted(testbed):
    ada, bob, cy = players(testbed, "Ada Bob Cy")
    guild_of(ada, bob)
    for player in (ada, cy):
        player(m.GetChat(HALL))
        player(m.SetMuted("Bob"))
    cy(m.SetMuted("Ada"))
    lobby(testbed, bob.session)
    for request in (m.Say(HALL, "one"), m.Say(GUILD, "two"), m.SetFriend("Cy"), m.InviteToRace("Cy")):
        bob(request)
    ada(m.InviteToGuild("Cy"))
    assert (ada.heard(), ada(m.GetChat(HALL)).lines, cy.notices, cy(m.GetGuild()).invitations) == (
        [],
        (),
        [],
        (),
    )
    assert [(person.bond, person.is_muted) for person in cy(m.ListFriends()).people] == [
        (Bond.NONE, True)
    ] * 2
    ada(m.SetMuted("Bob", False))
    bob(m.Say(GUILD, "three"))
    assert ada.heard() == ["three"]


def test_a_line_that_is_sent_again_after_a_lost_answer_is_said_once(testbed):
    raw = testbed.raw("Ada")
    testbed.advance(0.2)
    raw.send(m.Say(HALL, "once", id=1), m.Say(HALL, "once", id=1))
    testbed.advance(0.2)
    assert (len(raw.all(m.Done)), testbed.rows("SELECT text FROM chat")) == (2, [("once",)])
