"""Guilds in the window."""

import pytest

from halls_client.screens.community.guild.treasury import purse
from halls_protocol import messages as m
from halls_shared.community.guilds import Role
from tests.support.community import Player, guild_of, players
from tests.support.mingling import Mingling

pytestmark = pytest.mark.window


@pytest.fixture
def ada(testbed):
    window = Mingling(testbed)
    window.do("community", "tab-guild")
    return window


def roles(player):
    return {member.name: member.role for member in player(m.GetGuild()).guild.members}


def test_a_guild_is_founded_and_invites_and_sees_them_join(testbed, ada):
    bob, cy = players(testbed, "Bob Cy")
    cy(m.FoundGuild("Taken"))
    ada.enter("guild-name", " taken")
    assert ada.sees("There is a guild named taken already.") and ada.find("guild-name").text == " taken"
    ada.enter("guild-name", "Night Watch")
    for name in ("bob ", "Cy"):
        ada.enter("player", name)
    ada.do("withdraw-Cy")
    bob(m.AnswerInvitation("Night Watch"))
    ada.wait_for("2 of 50 members", 1)
    assert cy(m.GetGuild()).invitations == ()


def test_an_invitation_is_taken_up_and_a_member_is_told_what_is_not_theirs_to_do(testbed, ada):
    bob = Player(testbed, "Bob")
    bob(m.FoundGuild("Owls"))
    bob(m.InviteToGuild("Ada"))
    ada.advance(0.4)
    ada.do("join-Owls")
    assert ada.why_disabled("invite") == "Only the leader and officers can invite players."
    assert ada.why_disabled("buy-bonus") == "Only the leader and officers can spend the treasury."
    ada.do("member-Bob")
    assert ada.why_disabled("Hand over") == "Only the leader can change roles."
    assert ada.why_disabled("Remove") == "Only the leader and officers can remove members."
    ada.do("Close", "Challenges")
    assert "Only the leader and officers" in ada.why_disabled("set-challenge")
    bob(m.SetRole("Ada", Role.OFFICER))
    ada.advance(0.4)
    assert ada.why_disabled("set-challenge") is None
    bob(m.RemoveMember("Ada"))
    ada.wait_for("Raise a banner", 1)


def test_the_leader_promotes_removes_hands_over_and_leaves(testbed, ada):
    bob, cy = players(testbed, "Bob Cy")
    guild_of(ada, bob, cy)
    ada.advance(0.4)
    ada.do("member-Cy", "Make officer", "member-Bob", "Remove", "Cancel", "Close")
    assert roles(cy) == {"Ada": Role.LEADER, "Cy": Role.OFFICER, "Bob": Role.MEMBER}
    ada.do("member-Bob", "Remove", "Remove", "leave")
    assert ada.sees("Cy will lead it.")
    ada.do("Cancel", "member-Cy", "Hand over", "Hand over")
    assert roles(cy) == {"Cy": Role.LEADER, "Ada": Role.OFFICER}
    ada.do("leave", "Leave")
    assert roles(cy) == {"Cy": Role.LEADER} and ada.sees("Raise a banner")


def test_gold_is_given_and_buys_the_bonus(testbed, ada):
    guild_of(ada)
    ada.give("delve", "gold", 1500)
    assert ada.why_disabled("buy-bonus") == "The treasury needs 1,000 more."
    before = purse(ada.session)
    ada.do("donate")
    for typed, cause in (("lots", "a whole number"), ("9000", "You have only")):
        ada.enter("gold", typed)
        assert cause in ada.why_disabled("give")
    ada.enter("gold", " 1,200")
    ada.do("give", "buy-bonus", "Buy it")
    guild = ada(m.GetGuild()).guild
    assert (guild.treasury, guild.level, purse(ada.session)) == (200, 1, before - 1200)
    assert ada.sees("Idle income +1%") and ada.sees("Raise to 2%")


def test_a_challenge_set_for_the_guild_is_listed_there_alone_and_hidden_from_others(testbed, ada):
    bob, cy = players(testbed, "Bob Cy")
    guild_of(ada, bob)
    cy(m.MakeChallenge("delve", 3_600_000, "For anyone"))
    ada.advance(0.4)
    ada.do("Challenges", "set-challenge")
    ada.enter("name", "For us")
    ada.wait_for("Guild only", 2)
    ada.do("back")
    assert ada.sees("For us") and not ada.sees("For anyone")
    code = bob.persona.notices[0].subject
    assert [each.code for each in bob(m.ListChallenges(is_guild_only=True)).challenges] == [code]
    assert cy(m.ListChallenges(is_guild_only=True)).challenges == ()
    cy.is_refused(m.GetStandings(code), "No challenge")
