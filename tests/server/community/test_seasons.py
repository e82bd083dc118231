"""Seasons, their track and their archive, and cosmetics."""

import pytest

from halls_protocol import messages as m
from halls_protocol.reactor import now_ms
from halls_server.community import seasons
from halls_shared.arena.progress import TRANSCENDENCE
from halls_shared.community.cosmetics import COSMETICS, Honour, Look, Slot, owned
from halls_shared.community.seasons import SEASON_MS, Laurel, track
from halls_shared.contract import Skill
from halls_shared.delve.account.arrival import ASCENDED
from halls_shared.dungeons.progress import TROPHIES
from halls_shared.lexicon.progress import Trophy
from halls_shared.registry import GAMES
from tests.support.community import guild_of, players
from tests.support.contests import finish, leave_ghost, lobby, shorten
from tests.support.testbed import Testbed

DAY_S, LONG_RUN_MS = 86_400, 600_000


def credit(testbed, player, game, elapsed_ms=LONG_RUN_MS):
    with testbed.database.transaction() as tx:
        return seasons.credit(testbed.services.act(tx, now_ms(testbed.clock)), player.id, game, elapsed_ms)


def wardrobe(player):
    return [cosmetic.id for cosmetic in owned(player(m.GetPersona()).persona.honours)]


def laurels(testbed):
    sql = (
        "SELECT accounts.name, awards.name, amount FROM awards JOIN accounts ON "
        "id = account_id WHERE kind = 'laurel'"
    )
    return sorted(testbed.rows(sql))


@pytest.fixture
def rivals(testbed):
    """Ada has beaten Bob's ghost in a rated match."""
    shorten(testbed)
    ada, bob = players(testbed, "Ada Bob")
    leave_ghost(testbed, bob.session, well=False)
    finish(testbed, testbed.wait(ada.session.start_match("sprint")))
    return ada, bob


@pytest.mark.parametrize("seasons_down", [0, 1, 3])
def test_a_season_pays_once_whether_the_server_is_up_or_down_when_it_ends(testbed, rivals, seasons_down):
    ada, bob = rivals
    first, coins = ada(m.GetSeason()).season, bob.session.progress("sprint").coins
    if seasons_down:
        testbed.kill_server()
    testbed.skip(max(1, seasons_down) * SEASON_MS / 1000)
    if seasons_down:
        testbed.start_server()
    for _ in range(2):
        testbed.advance(11)
        testbed.restart_server()
    testbed.skip(-SEASON_MS / 1000)
    testbed.restart_server(after_s=1)
    testbed.skip(SEASON_MS / 1000)
    testbed.advance(6)
    assert laurels(testbed) == [*(("Ada", laurel, 1) for laurel in sorted(Laurel)), ("Bob", "contender", 1)]
    season = ada(m.GetSeason()).season
    assert season.number == 2 and season.opens_ms <= now_ms(testbed.clock) < season.closes_ms
    assert (season.opens_ms - first.opens_ms) % SEASON_MS == 0
    assert [(each.kind, each.subject, each.amount) for each in bob.persona.notices] == [
        ("season_ended", "sprint", 2)
    ]
    assert (bob.session.progress("sprint").coins >= coins, testbed.faults()) == (True, [])


def test_the_ladder_starts_again_and_the_archive_keeps_it_as_it_ended(testbed, rivals):
    ada, bob = rivals
    guild_of(bob)
    credit(testbed, bob, "arena")
    before = {row.name: row.rating for row in ada(m.GetLadder("sprint")).rows if not row.is_bot}
    testbed.skip(SEASON_MS / 1000)
    testbed.advance(6)
    assert "champion" in [cosmetic.id for cosmetic in owned(ada.persona.honours)]
    assert all(row.is_bot for row in ada(m.GetLadder("sprint")).rows)
    past = bob(m.GetLadder("sprint", season=1))
    assert ({row.name: row.rating for row in past.rows}, past.players, past.own.rank) == (before, 2, 2)
    [result] = bob(m.GetSeasonArchive()).seasons
    assert (result.champions, result.best_guild) == ({"sprint": "Ada"}, "Lantern Bearers")
    assert (result.own_ranks, result.own_points, bob(m.GetSeason()).points) == ({"sprint": 2}, 20, {})
    assert (bob(m.GetGuildStandings()).rows, bob(m.GetGuildStandings(season=1)).own.points) == ((), 20)
    bob.is_refused(m.GetLadder("sprint", season=3), "no season 3")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_run_played_out_in_any_game_earns_points(tmp_path, game):
    testbed = Testbed(tmp_path, games=[game], paced=False)
    [ada] = players(testbed, "Ada")
    run = testbed.wait(ada.session.enter_challenge(testbed.create_challenge(game)))
    testbed.skip(60)
    while not run.simulation.is_over:
        for _ in range(200):
            if not run.simulation.is_over:
                run.play(run.simulation.rules.bot(run.simulation.state, Skill.CASUAL))
        testbed.advance(0.3)
    testbed.until(lambda: run.result)
    assert ada(m.GetSeason()).points == {game.name: run.result.season_points} and run.result.season_points > 0
    testbed.kill_server()


def test_practice_and_a_run_given_up_earn_nothing(testbed):
    shorten(testbed)
    [ada] = players(testbed, "Ada")
    practice, jog, daily = (
        testbed.wait(ada.session.start_run("sprint", mode)) for mode in ("practice", "jog", "daily")
    )
    testbed.skip(45)
    testbed.advance(2)
    testbed.wait(ada.session.abandon(jog))
    assert [finish(testbed, run).season_points for run in (practice, daily)] == [0, 3]
    assert ada(m.GetSeason()).points == {"sprint": 3}


def test_each_game_has_its_own_daily_limit_and_the_track_pays_each_milestone(testbed):
    [ada] = players(testbed, "Ada")
    assert [
        credit(testbed, ada, "delve", elapsed_ms) for elapsed_ms in (14_999, 90_000, *[LONG_RUN_MS] * 3)
    ] == [0, 6, 20, 14, 0]
    assert (credit(testbed, ada, "arena"), wardrobe(ada)) == (20, ["wayfarer"])
    for _ in range(10):
        testbed.skip(DAY_S)
        assert sum(credit(testbed, ada, game.name) for game in GAMES * 3) == 160
    assert set(wardrobe(ada)) == {milestone.cosmetic for milestone in track(1)}


def test_guilds_rank_by_what_members_earned_while_they_belonged(testbed):
    ada, bob, cy = players(testbed, "Ada Bob Cy")
    guild_of(ada)
    guild_of(bob, cy, name="Moths")
    for player in (ada, bob, cy):
        credit(testbed, player, "delve")
    cy(m.LeaveGuild())
    ada(m.InviteToGuild("Cy"))
    cy(m.AnswerInvitation("Lantern Bearers"))
    page = ada(m.GetGuildStandings())
    assert [(row.name, row.points, row.members) for row in page.rows] == [
        ("Moths", 40, 1),
        ("Lantern Bearers", 20, 2),
    ]
    assert page.own == page.rows[1]


def test_every_cosmetic_can_be_earned_by_an_award_that_a_game_really_gives():
    honours = [Honour("", "cosmetic", milestone.cosmetic) for season in (1, 2) for milestone in track(season)]
    honours += [Honour("arena", "laurel", laurel) for laurel in Laurel]
    honours += [Honour("delve", ASCENDED.kind, ASCENDED.name), Honour("arena", "trophy", TRANSCENDENCE)]
    honours += [
        Honour(game, "trophy", name)
        for game, names in (("dungeons", TROPHIES), ("lexicon", Trophy))
        for name in names
    ]
    assert (owned([]), owned(honours)) == ([], list(COSMETICS.values()))


def test_only_what_is_earned_can_be_worn_and_others_see_it_but_no_run_does(testbed):
    shorten(testbed)
    ada, bob = players(testbed, "Ada Bob")
    bob.is_refused(m.Wear(Slot.TITLE, "wayfarer"), "not earned")
    credit(testbed, bob, "delve")
    bob.is_refused(m.Wear(Slot.SKIN, "wayfarer"), "no skin named")
    plain = leave_ghost(testbed, bob.session).simulation.header
    bob(m.Wear(Slot.TITLE, " Wayfarer"))
    dressed, look = leave_ghost(testbed, bob.session), Look(title="wayfarer")
    assert (dressed.simulation.header.loadout, bob.persona.look) == (plain.loadout, look)
    testbed.restart_server()
    assert testbed.wait(ada.session.start_match("sprint")).rival.look == look
    assert lobby(testbed, bob.session, ada.session)[1].race.racers[0].look == look
    assert ada(m.GetPlayer("Bob")).player.look == ada(m.Spectate(1)).look == look
    bob(m.Wear(Slot.TITLE))
    assert bob.persona.look == Look()
