"""Guilds: joining and leaving, each role's limits, the treasury's bonus, and private challenges."""

import sqlite3

import pytest

from halls_protocol import messages as m
from halls_protocol.community import Channel
from halls_protocol.errors import Failure
from halls_server.community import guilds
from halls_shared.community.guilds import LEVEL_PRICES, Role
from tests.support.community import Player, guild_of, players
from tests.support.contests import attempt, leave_ghost, shorten
from tests.support.testbed import PASSWORD

HOUR_S = 3600
CHALLENGE = m.MakeChallenge("sprint", 10**6, "Inner circle", is_for_guild=True)
DEEDS = {
    "invite": (m.InviteToGuild("Stranger"), "leader officer"),
    "withdraw an invitation": (m.InviteToGuild("Stranger", False), "leader officer"),
    "remove a member": (m.RemoveMember("Other Member"), "leader officer"),
    "remove an officer": (m.RemoveMember("Other Officer"), "leader"),
    "remove the leader": (m.RemoveMember("leader"), ""),
    "remove a stranger": (m.RemoveMember("Stranger"), ""),
    "appoint": (m.SetRole("Other Member", Role.OFFICER), "leader"),
    "hand over": (m.SetRole("Other Member", Role.LEADER), "leader"),
    "appoint a stranger": (m.SetRole("Stranger", Role.OFFICER), ""),
    "spend": (m.RaiseGuildBonus(1), "leader officer"),
    "set a challenge": (CHALLENGE, "leader officer"),
    "give": (m.Donate(10), "leader officer member"),
    "speak": (m.Say(Channel.GUILD, "Hello"), "leader officer member"),
    "read": (m.GetChat(Channel.GUILD), "leader officer member"),
    "leave": (m.LeaveGuild(), "leader officer member"),
}


def roles(player):
    return [(member.name, member.role) for member in player(m.GetGuild()).guild.members]


@pytest.mark.sqlite_only
def test_each_role_can_do_just_what_it_may(testbed):
    actors = players(testbed, "leader officer member outsider")
    leader, officer, member, _ = actors
    others = [Player(testbed, name) for name in ("Other Officer", "Other Member")]
    guild_of(leader, officer, member, *others, officers=(officer, others[0]))
    Player(testbed, "Stranger")(m.FoundGuild("Elsewhere"))
    for actor in actors:
        actor.gets("gold", 5000)
    leader(m.Donate(1000))
    saved = sqlite3.connect(":memory:")
    testbed.database.connection.backup(saved)
    for deed, (request, allowed) in DEEDS.items():
        able = []
        for actor in actors:
            try:
                actor(request)
            except Failure:
                continue
            able.append(actor.name)
            saved.backup(testbed.database.connection)
        assert able == allowed.split(), deed


def test_joining_takes_an_invitation_and_no_other_guild(testbed, monkeypatch):
    ada, bob, cy = players(testbed, "Ada Bob Cy")
    ada(m.FoundGuild("  Lantern   Bearers "))
    cy.is_refused(m.FoundGuild("LANTERN BEARERS"), "already")
    cy.is_refused(m.FoundGuild("x" * 25), "1 to 24")
    bob.is_refused(m.AnswerInvitation("Lantern Bearers"), "no invitation")
    cy(m.FoundGuild("Moths"))
    for leader in (ada, cy):
        leader(m.InviteToGuild("Bob"))
    assert [row.name for row in bob(m.GetGuild()).invitations] == ["Lantern Bearers", "Moths"]
    monkeypatch.setattr(guilds, "MAX_MEMBERS", 1)
    bob.is_refused(m.AnswerInvitation("moths"), "full")
    monkeypatch.undo()
    bob(m.AnswerInvitation("lantern bearers"))
    bob.is_refused(m.AnswerInvitation("Moths"), "Leave Lantern Bearers first")
    bob(m.AnswerInvitation("Moths", False))
    assert (bob.persona.guild, bob.notices, roles(bob)) == (
        "Lantern Bearers",
        [],
        [("Ada", "leader"), ("Bob", "member")],
    )


@pytest.mark.parametrize(
    "going", [m.LeaveGuild(), m.DeleteAccount("Ada", PASSWORD)], ids=["leaves", "is deleted"]
)
def test_a_guild_outlives_its_leader_and_ends_with_its_last_member(testbed, going):
    ada, bob, cy = players(testbed, "Ada Bob Cy")
    guild_of(ada, bob, cy, officers=[cy])
    ada.gets("gold", 1500)(m.Donate(1500))
    ada(m.RaiseGuildBonus(1))
    ada(going)
    guild = bob(m.GetGuild()).guild
    assert (roles(bob), guild.treasury, guild.level) == ([("Cy", "leader"), ("Bob", "member")], 500, 1)
    assert (cy.persona.role, cy.notices) == (Role.LEADER, [("guild_leader", "Lantern Bearers")])
    cy(m.LeaveGuild())
    assert roles(bob) == [("Bob", "leader")]
    bob(m.LeaveGuild())
    cy(m.FoundGuild("Lantern Bearers"))
    assert (cy(m.GetGuild()).guild.level, testbed.faults()) == (0, [])


def test_the_treasury_buys_ten_levels_once_each_and_takes_no_more_than_they_cost(testbed):
    ada, bob = players(testbed, "Ada Bob")
    guild_of(ada, bob, officers=[bob])
    bob.is_refused(m.Donate(1000), "more gold")
    ada.is_refused(m.RaiseGuildBonus(1), "needs 1,000 more")
    bob.gets("gold", 10**7).is_refused(m.Donate(sum(LEVEL_PRICES) + 1), "buys every level")
    bob(m.Donate(sum(LEVEL_PRICES)))
    for level in range(1, 11):
        ada(m.RaiseGuildBonus(level))
        bob.is_refused(m.RaiseGuildBonus(level), "is at")
    bob.is_refused(m.Donate(1), "needs no more")
    assert testbed.player("Bob").welcome.progress[0].bonus_permille == 100
    assert (ada(m.GetGuild()).guild.treasury, testbed.faults()) == (0, [])


def test_a_bonus_counts_from_the_moment_it_changes_also_for_one_who_is_away(testbed):
    ada, away, alone = players(testbed, "Ada Away Alone")
    for player in (away, alone):
        player.edit(lambda progress: setattr(progress, "record", 60))
    guild_of(ada, away)
    ada.gets("gold", 10**7)(m.Donate(sum(LEVEL_PRICES)))
    for player in (away, alone):
        player.leaves()
    testbed.skip(2 * HOUR_S)
    for level in range(1, 11):
        ada(m.RaiseGuildBonus(level))
    testbed.skip(HOUR_S)
    ada(m.RemoveMember("Away"))
    testbed.skip(2 * HOUR_S)
    with_bonus, without = (testbed.player(name).welcome.earned["delve"]["gold"] for name in ("Away", "Alone"))
    assert without > 1000
    assert with_bonus == pytest.approx(without * 5.1 / 5, abs=2 + without / 2000)


def test_a_trophy_from_another_game_raises_idle_income_from_then_on_up_to_a_cap(testbed):
    shorten(testbed)
    [ada] = players(testbed, "Ada")

    def bonuses():
        return {each.game: each.bonus_permille for each in testbed.player("Ada").welcome.progress}

    testbed.skip(HOUR_S)
    before = ada.session.progress("delve").gold
    leave_ghost(testbed, ada.session)
    assert ada.holds("gold") == pytest.approx(before, abs=1)
    assert (bonuses()["delve"], bonuses()["sprint"]) == (4, 0)
    for number in range(20):
        testbed.rows("INSERT INTO awards VALUES (?, 'arena', 'trophy', ?, 1)", ada.id, number)
    assert bonuses()["delve"] == 50


def test_a_guilds_challenge_is_for_its_members_alone_even_after_it_closes(testbed):
    ada, bob, cy = players(testbed, "Ada Bob Cy")
    guild_of(ada, bob)
    code = ada(CHALLENGE).challenge.code
    assert bob.persona.notices[0].subject == code
    assert [each.guild for each in bob(m.ListChallenges()).challenges if each.code == code] == [
        "Lantern Bearers"
    ]
    run = attempt(testbed, bob.session, code, 1)
    testbed.skip(2000)
    ada(m.GetReplay(run.run_id))
    ada(m.RemoveMember("Bob"))
    for outsider in (cy, bob):
        assert code not in [each.code for each in outsider(m.ListChallenges(archive=True)).challenges]
        outsider.is_refused(m.GetStandings(code), "No challenge here")
        outsider.is_refused(m.EnterChallenge(code), "No challenge here")
    cy.is_refused(m.GetReplay(run.run_id), "Only the members")
    assert cy(m.GetHistory("Bob")).runs[0].challenge_name is None


def test_one_who_is_removed_hears_nothing_more(testbed):
    ada, bob = players(testbed, "Ada Bob")
    guild_of(ada, bob)
    code = ada(CHALLENGE).challenge.code
    bob(m.GetStandings(code))
    ada(m.RemoveMember("Bob"))
    bob.news.clear()
    ada(m.Say(Channel.GUILD, "At last"))
    attempt(testbed, ada.session, code, 1)
    assert (bob.news, bob.notices[0]) == ([], ("guild_removed", "Lantern Bearers"))
