"""Notices in the window: their words, their toasts and their buttons."""

import pytest

from halls_client.screens.community.notices.words import wording
from halls_client.screens.races.lobby import LobbyScreen
from halls_protocol import messages as m
from halls_protocol.community import Bond, Notice, NoticeKind
from tests.support.community import Player, players
from tests.support.mingling import Mingling
from tests.support.social_tour import give_notices
from tests.support.sprint_hall import SPRINT_HALL

pytestmark = pytest.mark.window


@pytest.fixture
def ada(testbed):
    return Mingling(testbed, halls=[SPRINT_HALL])


def test_every_kind_has_words_of_its_own_and_an_unknown_one_can_be_dismissed(testbed, ada):
    kinds = [*NoticeKind, "comet"]
    assert len({wording(ada.app, Notice(1, kind, 0, "{0}", "{x}", 2)) for kind in kinds}) == len(kinds)
    give_notices(testbed, ada.session.welcome.account_id, kinds)
    ada.reconnect()
    assert ada.sees(f"{len(kinds)} new notices")
    ada.do("notices")
    assert ada.sees("A notice from a later release") and ada.audit() == []
    ada.do(f"dismiss-{ada.session.persona.notices[0].id}")
    assert not ada.sees("later release") and ada.sees(f"{len(NoticeKind)} notices")
    ada.do("clear", "Dismiss")
    assert ada.sees("Nothing new") and testbed.rows("SELECT * FROM notices") == []


def test_a_notice_from_a_bot_says_so(testbed, ada):
    for name, is_bot in (("Tallow", True), ("Bob", False)):
        Player(testbed, name, is_bot=is_bot)(m.SetFriend("Ada"))
    ada.wait_for("Bob asks to be your friend")
    assert ada.sees("Tallow (bot) asks to be your friend")


def test_an_invitation_to_race_is_joined_from_the_hub_in_one_click(testbed, ada):
    bob = Player(testbed, "Bob")
    code = bob(m.OpenRace("sprint", 60_000, is_listed=False)).race.code
    bob(m.InviteToRace("Ada"))
    ada.wait_for("Bob invites you to a race")
    ada.do("join-race")
    room = ada.wait_for(LobbyScreen, 2).room
    assert (room.race.code, room.own.name, ada.session.persona.notices) == (code, "Ada", ())


def test_requests_and_invitations_are_answered_where_they_stand(testbed, ada):
    bob, cy = players(testbed, "Bob Cy")
    ada.do("notices")
    bob(m.SetFriend("Ada"))
    ada.advance(0.3)
    ada.do("Accept")
    assert [person.bond for person in bob(m.ListFriends()).people] == [Bond.FRIEND]
    for leader, verb in ((bob, "Decline"), (cy, "Join")):
        leader(m.FoundGuild(f"{leader.name}'s"))
        leader(m.InviteToGuild("Ada"))
        ada.advance(0.3)
        ada.do(verb)
    assert (ada.session.persona.guild, bob(m.GetGuild()).guild.invited) == ("Cy's", ())
    assert ada.sees("Nothing new")


def test_a_notice_keeps_silent_until_the_run_is_left(testbed, ada):
    bob = Player(testbed, "Bob")
    ada.start_run("sprint", "jog")
    ada.audio.played.clear()
    bob(m.SetFriend("Ada"))
    ada.advance(0.5)
    assert ada.session.persona.notices and not ada.sees("Bob") and "toast" not in ada.audio.played
    ada.app.go_to_hub()
    ada.advance(0.5)
    assert ada.sees("Bob asks to be your friend")
