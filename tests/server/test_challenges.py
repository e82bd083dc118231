"""Challenges: attempts, standings, closing, the daily rollover, and who may see a replay."""

import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_protocol.frames import encode_frame
from halls_protocol.records import Closure
from halls_shared.codes import seed_from_text
from halls_shared.contract import Skill
from tests.support.contests import attempt
from tests.support.games import ALL_GAMES
from tests.support.sprint import SPRINT
from tests.support.testbed import ADDRESS, NOON_S, Testbed

DAY_S = 86_400


def test_a_watcher_with_no_account_sees_scores_arrive_in_order(testbed):
    code = testbed.create_challenge(SPRINT)
    watcher, heard = testbed.device("watcher").visit(ADDRESS), []
    watcher.on_news.append(heard.append)
    assert testbed.wait(watcher.standings(f" {code.lower().replace('-', ' ')} ")).rows == ()
    attempt(testbed, testbed.player("Ada"), code, 1)
    attempt(testbed, testbed.player("Bob", is_bot=True), code, 2)
    assert [(news.standing.name, news.standing.rank) for news in heard] == [("Ada", 1), ("Bob", 1)]
    rows = testbed.wait(watcher.standings(code)).rows
    assert [(r.rank, r.name, r.headline, r.is_bot) for r in rows] == [
        (1, "Bob", "2 rocks", True),
        (2, "Ada", "1 rocks", False),
    ]
    assert [(part.key, part.value) for part in rows[0].parts] == [("dodged", 2), ("lives", 3)]


def test_the_best_of_the_allowed_attempts_stands(testbed):
    code, ada = testbed.create_challenge(SPRINT, attempts=3), testbed.player("Ada")
    runs = [attempt(testbed, ada, code, rocks) for rocks in (1, 3, 2)]
    standings = testbed.wait(ada.standings(code))
    assert [row.run_id for row in standings.rows] == [runs[1].run_id]
    assert (standings.challenge.attempts_used, standings.challenge.entrants) == (3, 1)
    with pytest.raises(Failure, match="no attempts left"):
        testbed.wait(ada.enter_challenge(code))


def test_the_seed_is_in_no_message_until_an_attempt_starts(testbed):
    code, client = testbed.create_challenge(SPRINT, "hidden"), testbed.raw("Ada")
    seed = seed_from_text("hidden").to_bytes(8)
    client.send(m.ListChallenges(id=1), m.GetStandings(code, id=2))
    testbed.advance(0.1)
    assert seed not in b"".join(map(encode_frame, client.received))
    client.send(m.EnterChallenge(code, id=3))
    testbed.advance(0.1)
    assert seed in encode_frame(client.last(m.RunState))


def test_100_ties_keep_one_order_across_pages_and_restarts(testbed):
    code = testbed.create_challenge(SPRINT)
    clients = [testbed.raw(f"Player {number}") for number in range(100)]
    for client in clients:
        client.send(m.EnterChallenge(code, id=1))
    testbed.advance(0.1)
    for group in (clients[50:], clients[:50]):
        for client in reversed(group):
            client.send(m.AbandonRun(client.last(m.RunState).run_id, id=2))
        testbed.advance(0.1)
    expected = list(enumerate([*range(51, 101), *range(1, 51)], 1))
    reader = testbed.player("Player 7")
    for _ in range(2):
        pages = [testbed.wait(reader.standings(code, offset, 7)) for offset in range(0, 100, 7)]
        assert [(row.rank, row.run_id) for page in pages for row in page.rows] == expected
        assert pages[0].own.rank == 58
        testbed.restart_server()


def test_at_the_close_an_absent_players_run_is_scored_and_nobody_else_enters(testbed):
    code, ada = testbed.create_challenge(SPRINT, hours=0.01), testbed.player("Ada")
    testbed.play(testbed.wait(ada.enter_challenge(code)), Skill.EXPERT, 30)
    ada.close()
    testbed.advance(42)
    bob = testbed.player("Bob")
    assert [row.headline for row in testbed.wait(bob.standings(code)).rows] == ["2 rocks"]
    with pytest.raises(Failure, match="has closed"):
        testbed.wait(bob.enter_challenge(code))


def test_a_challenge_cannot_be_entered_early_or_by_a_wrong_code(testbed):
    code, ada = testbed.create_challenge(SPRINT), testbed.player("Ada")
    testbed.skip(-60)
    with pytest.raises(Failure, match="not opened yet"):
        testbed.wait(ada.enter_challenge(code))
    with pytest.raises(Failure, match="No challenge here has the code 'nonsense'"):
        testbed.wait(ada.enter_challenge("nonsense"))


@pytest.mark.parametrize(("sealed", "complaint"), [(False, None), (True, "sealed")])
def test_others_replays_open_only_when_they_can_no_longer_help(testbed, sealed, complaint):
    code, bob = testbed.create_challenge(SPRINT, sealed=sealed), testbed.player("Bob")
    run_id = attempt(testbed, testbed.player("Ada"), code, 1).run_id
    with pytest.raises(Failure, match=complaint or "once you have finished"):
        testbed.wait(bob.replay(run_id))
    own = testbed.wait(bob.enter_challenge(code))
    with pytest.raises(Failure, match=complaint or "once you have finished"):
        testbed.wait(bob.replay(run_id))
    testbed.wait(bob.abandon(own))
    if sealed:
        with pytest.raises(Failure, match=complaint):
            testbed.wait(bob.replay(run_id))
        testbed.skip(25 * 3600)
    assert testbed.wait(bob.replay(run_id)).startswith(b"HALLS-REPLAY")


def test_a_run_begun_a_second_before_the_rollover_counts_for_the_old_period(testbed):
    ada = testbed.player("Ada")
    [week] = [found for found in testbed.wait(ada.challenges()) if found.name.startswith("Weekly,")]
    assert week.name == "Weekly, 2027-01-11"
    testbed.skip((week.closes_ms - 1000) / 1000 - testbed.clock.seconds())
    run = testbed.wait(ada.start_run("sprint", "weekly"))
    testbed.restart_server(after_s=20)
    testbed.wait(ada.ready())
    testbed.play(run, Skill.EXPERT, 30)
    testbed.wait(ada.abandon(run))
    assert (run.challenge, run.result.closure, run.result.rank) == (week.code, Closure.ABANDONED, 1)
    later = testbed.wait(ada.start_run("sprint", "weekly"))
    assert later.simulation.header.seed != run.simulation.header.seed
    archive = testbed.wait(ada.ask(m.ListChallenges("sprint", archive=True))).challenges
    listed = (*testbed.wait(ada.challenges()), *archive)
    weeks = [(c.name, c.entrants) for c in listed if c.name.startswith("Weekly,")]
    assert weeks == [("Weekly, 2027-01-18", 0), ("Weekly, 2027-01-11", 1)]


def test_each_fixed_place_has_one_board_for_everyone(testbed):
    starts = [("Ada", "hill"), ("Bob", "hill"), ("Ada", "dale")]
    runs = [testbed.wait(testbed.player(name).start_run("sprint", "trial", place=at)) for name, at in starts]
    boards = [(run.challenge, run.simulation.header.seed) for run in runs]
    assert boards[0] == boards[1]
    assert set(boards[0]).isdisjoint(boards[2])


def test_inputs_sent_early_buy_no_play_past_the_close(testbed):
    testbed.give(testbed.player("Ada"), "sprint", "boots", 250)
    client = testbed.raw("Ada")
    client.send(m.StartRun("sprint", "weekly", id=1))
    testbed.advance(0.1)
    testbed.skip(client.last(m.RunState).deadline_ms / 1000 - 5 - testbed.clock.seconds())
    client.send(*(m.Inputs(1, first, [(500, (0,))]) for first in range(0, 3000, 500)))
    testbed.advance(6)
    result = client.last(m.RunEnded).result
    assert (result.closure, result.steps) == (Closure.OUT_OF_TIME, (60 + 5 + 1) * 30)


def streak(testbed, session):
    streaks = testbed.wait(session.ask(m.ListChallenges())).streaks
    return next(((one.current, one.best) for one in streaks if one.mode == "daily"), None)


def play_daily(testbed, session):
    run = testbed.wait(session.start_run("sprint", "daily"))
    testbed.wait(session.abandon(run))
    return run


def test_a_streak_counts_days_in_a_row_and_lasts_until_a_whole_day_is_missed(testbed):
    ada, seen = testbed.player("Ada"), []
    for plays in (True, True, True, False, False, True):
        if plays:
            play_daily(testbed, ada)
        seen.append(streak(testbed, ada))
        testbed.skip(DAY_S)
    assert seen == [(1, 1), (2, 2), (3, 3), (3, 3), (0, 3), (1, 3)]


def test_a_daily_begun_at_23_59_59_counts_once_for_that_day_through_downtime_over_midnight(testbed):
    ada = testbed.player("Ada")
    testbed.skip(NOON_S + DAY_S / 2 - 1 - testbed.clock.seconds())
    run = testbed.wait(ada.start_run("sprint", "daily"))
    testbed.play(run, Skill.EXPERT, 15)
    testbed.advance(0.3)
    for _ in range(2):
        testbed.kill_server()
        testbed.skip(2 * 3600)
        testbed.start_server()
        testbed.advance(6)
    board = testbed.wait(ada.standings(run.challenge))
    assert board.challenge.name == "Daily, 2027-01-14"
    assert ([row.headline for row in board.rows], streak(testbed, ada)) == (["1 rocks"], (1, 1))
    assert play_daily(testbed, ada).challenge != run.challenge
    assert streak(testbed, ada) == (2, 2)


def test_downtime_over_the_rollover_pays_a_run_once(testbed):
    ada = testbed.player("Ada")
    run = testbed.wait(ada.start_run("sprint", "weekly"))
    testbed.play(run, Skill.EXPERT, 45)
    testbed.advance(0.3)
    for _ in range(2):
        testbed.kill_server()
        testbed.skip(7 * DAY_S)
        testbed.start_server()
        testbed.advance(6)
    assert testbed.rows("SELECT holding, change FROM ledger WHERE reason = 'run'") == [("coins", 3)]
    assert testbed.faults() == []


def test_two_servers_draw_different_dailies_for_one_day(testbed, tmp_path):
    other = Testbed(tmp_path / "other")
    seeds = {play_daily(bed, bed.player("Ada")).simulation.header.seed for bed in (testbed, other)}
    other.kill_server()
    assert len(seeds) == 2


def test_every_game_has_a_daily_and_a_weekly_which_lead_the_list(testbed):
    testbed.create_challenge(SPRINT)
    play_daily(testbed, testbed.player("Ada"))
    *kept, made = testbed.wait(testbed.device("watcher").visit(ADDRESS).challenges())
    assert made.name == "Test of nerve"
    dailies, weeklies = kept[: len(kept) // 2], kept[len(kept) // 2 :]
    assert sorted(one.mode for one in dailies) == ["daily"] * len(ALL_GAMES) + ["daily-abyss"]
    assert sorted(one.mode for one in weeklies) == ["weekly"] * len(ALL_GAMES) + ["weekly-boss"]
    assert {(one.game, one.closes_ms - one.opens_ms) for one in kept} == {
        (game.name, days * DAY_S * 1000) for game in ALL_GAMES for days in (1, 7)
    }


def test_a_page_around_a_player_has_them_in_the_middle_and_is_full_at_either_end(testbed):
    code = testbed.create_challenge(SPRINT)
    for rocks in range(7):
        attempt(testbed, reader := testbed.player(f"Player {rocks}"), code, rocks)

    def ranks(name):
        return [row.rank for row in testbed.wait(reader.standings(code, limit=3, around=name)).rows]

    assert [ranks(" PLAYER 3 "), ranks("Player 6"), ranks("Player 0")] == [[3, 4, 5], [1, 2, 3], [5, 6, 7]]
    testbed.player("Idler")
    for name, complaint in (("Idler", "has no score"), ("Nobody", "Nobody here is named")):
        with pytest.raises(Failure, match=complaint):
            ranks(name)


def test_an_entrant_races_the_track_of_any_finished_run_also_after_a_restart(testbed):
    code, bob = testbed.create_challenge(SPRINT, sealed=True), testbed.player("Bob")
    leader = attempt(testbed, testbed.player("Ada"), code, 3)
    elsewhere = attempt(testbed, testbed.player("Cy"), testbed.create_challenge(SPRINT, "other"), 1)
    with pytest.raises(Failure, match="not a finished run of this challenge"):
        testbed.wait(bob.enter_challenge(code, ghost=elsewhere.run_id))
    testbed.wait(bob.enter_challenge(code, ghost=leader.run_id))
    testbed.restart_server()
    [run] = (bob := testbed.player("Bob")).open_runs
    assert (run.rival.name, run.rival.score) == ("Ada", leader.result.score)
    assert testbed.wait(bob.ask(m.GetTrack(run.run_id))).points[-1].mark.progress == 3
