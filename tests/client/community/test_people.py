"""Who is online, friends, mutes, and the circles of standings, in the window."""

import pytest

from halls_client.screens.hub import Hub
from halls_client.screens.races.lobby import LobbyScreen
from halls_client.screens.watching.run_viewer import RunViewer
from halls_protocol import messages as m
from halls_protocol.community import Bond, NoticeKind
from halls_shared.contract import Skill
from tests.support.community import Player, befriend, guild_of, players
from tests.support.contests import attempt, finish, leave_ghost, shorten
from tests.support.mingling import Mingling
from tests.support.pad import Pad
from tests.support.sprint import SPRINT
from tests.support.sprint_hall import SPRINT_HALL

pytestmark = pytest.mark.window


@pytest.fixture
def ada(testbed):
    return Mingling(testbed, halls=[SPRINT_HALL])


def bonds(player):
    return {person.name: person.bond for person in player(m.ListFriends()).people}


def test_tabs_take_one_anothers_place_so_one_step_back_is_the_hub(ada):
    ada.do("community", "tab-guild", "tab-notices", "tab-chat")
    assert [type(screen).__name__ for screen in ada.stage.screens] == ["Hub", "ChatScreen"]
    ada.press("Escape")
    assert isinstance(ada.top, Hub)


def test_one_who_begins_a_run_can_be_watched_in_one_click(testbed, ada):
    bob = Player(testbed, "Bob")
    ada.do("community")
    assert ada.why_disabled("watch-Bob") == "They are not playing just now."
    testbed.play(testbed.wait(bob.session.start_run("sprint", "jog")), Skill.EXPERT, 5)
    ada.wait_for("Bob Sprint")
    ada.do("watch-Bob")
    assert isinstance(ada.top, RunViewer)


def test_race_opens_an_unlisted_lobby_and_invites_them(testbed, ada):
    bob, cy = players(testbed, "Bob Cy")
    ada.do("community", "race-Bob")
    [notice] = bob.persona.notices
    assert (notice.kind, notice.subject) == (NoticeKind.RACE_INVITATION, ada.top.room.race.code)
    assert cy(m.ListRaces()).races == ()


def test_race_joins_the_lobby_that_they_wait_in(testbed, ada):
    bob = Player(testbed, "Bob")
    bob(m.OpenRace("sprint", 60_000))
    ada.do("community", "race-Bob")
    assert isinstance(ada.top, LobbyScreen)
    assert [racer.name for racer in ada.top.room.race.racers] == ["Bob", "Ada"]


def test_racing_one_who_has_just_left_says_so_and_leaves_no_lobby(testbed, ada):
    bob = Player(testbed, "Bob")
    ada.do("community")
    bob.leaves()
    ada.do("race-Bob")
    assert ada.sees("Bob is not online.")
    assert ada(m.ListRaces()).races == ()


def test_a_friend_is_asked_by_name_and_removed_after_a_question(testbed, ada):
    bob = Player(testbed, "Bob")
    ada.do("community")
    ada.enter("player", "Bobby")
    assert ada.sees("Bobby") and ada.find("player").text == "Bobby"
    ada.enter("player", "  bOB ")
    assert ada.sees("You have asked them")
    bob(m.SetFriend("Ada"))
    ada.advance(0.4)
    ada.do("friend-Bob")
    assert bonds(bob) == {"Ada": Bond.FRIEND}
    ada.do("Remove")
    assert bonds(bob) == {} and ada.sees("No friends yet")


def test_requests_are_accepted_and_declined(testbed, ada):
    ada.do("community", "Friends")
    for other in players(testbed, "Bob Cy"):
        other(m.SetFriend("Ada"))
    ada.advance(0.4)
    ada.do("accept-Bob", "decline-Cy")
    assert bonds(ada) == {"Bob": Bond.FRIEND}


def test_a_mute_is_listed_and_undone_with_a_gamepad(testbed, ada):
    Player(testbed, "Bob")
    ada.do("community", "mute-Bob", "Muted")
    Pad(ada).choose("unmute-Bob")
    ada.wait_for("Nobody is muted", 2)
    assert bonds(ada) == {}


def circles(ada):
    """Who is ranked in each, in turn."""
    for _ in range(3):
        yield {name for name in ("Bob", "Cy", "Di") if name in ada.texts()}
        ada.do("circle")


def friend_fellow_and_stranger(testbed, ada):
    bob, cy, di = players(testbed, "Bob Cy Di")
    befriend(ada, bob)
    guild_of(cy, ada)
    return bob, cy, di


def test_standings_narrow_to_friends_and_to_the_guild(testbed, ada):
    code = testbed.create_challenge(SPRINT, "seed")
    for other in friend_fellow_and_stranger(testbed, ada):
        attempt(testbed, other.session, code, 1)
    ada.app.show_challenges(code)
    ada.advance(0.5)
    assert list(circles(ada)) == [{"Bob", "Cy", "Di"}, {"Bob"}, {"Cy"}]


def test_the_ladder_narrows_to_friends_and_to_the_guild(testbed):
    shorten(testbed)
    ada = Mingling(testbed, halls=[SPRINT_HALL])
    leave_ghost(testbed, ada.session)
    for other in friend_fellow_and_stranger(testbed, ada):
        finish(testbed, testbed.wait(other.session.start_match("sprint")))
    ada.do("ranked")
    ada.wait_for("Top")
    assert list(circles(ada)) == [{"Bob", "Cy", "Di"}, {"Bob"}, {"Cy"}]
