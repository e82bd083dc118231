"""Ranked matches, the house bots, duels and the inbox."""

import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_protocol.limits import RATED_REPEATS
from halls_protocol.records import LetterKind, Verdict
from halls_server.ranked import duels, house
from halls_server.ranked.verdicts import rate
from halls_server.store import ghosts
from halls_server.store.ratings import Rating
from halls_shared.contract import Skill
from tests.support.contests import finish, leave_ghost, shorten
from tests.support.testbed import ADDRESS, PASSWORD


@pytest.fixture
def ada(testbed):
    shorten(testbed)
    return testbed.player("Ada")


@pytest.fixture
def bob(testbed, ada):
    return testbed.player("Bob")


def match(testbed, session, **options):
    return testbed.wait(session.start_match("sprint", **options))


def letters(testbed, session):
    return testbed.wait(session.ask(m.GetInbox())).letters


def ladder(testbed, session):
    return testbed.wait(session.ask(m.GetLadder("sprint")))


def test_an_empty_server_is_stocked_with_real_runs_of_bots_that_say_so(testbed, ada):
    rows = ladder(testbed, testbed.device("watcher").visit(ADDRESS)).rows
    assert [(row.name, row.is_bot) for row in rows] == [
        ("Brass Champion", True),
        ("Tin Squire", True),
        ("Straw Dummy", True),
    ]
    seeds = set()
    for _ in range(3):
        run = match(testbed, ada)
        assert run.rival.is_bot
        seeds.add(run.simulation.header.seed)
        finish(testbed, run)
    assert (len(seeds), testbed.faults()) == (3, [])


def test_a_house_bot_leaves_a_ghost_to_race_in_a_timed_game(testbed, ada, monkeypatch):
    monkeypatch.setattr(house, "BOTS", {Skill.IDLE: house.BOTS[Skill.IDLE]})
    testbed.wait(ada.ask(m.GetLadder("arena")))
    assert testbed.rows("SELECT can_race FROM ghosts") == [(1,)]


def test_nobody_logs_in_as_a_house_bot_and_a_player_keeps_a_name_that_they_had_first(testbed, ada):
    testbed.player("tin squire")
    assert "Tin Squire 2" in {row.name for row in ladder(testbed, ada).rows}
    with pytest.raises(Failure):
        testbed.wait(testbed.device("thief").log_in(ADDRESS, "Straw Dummy", PASSWORD, sign_up=True).ready())


@pytest.mark.parametrize(
    ("ghost_well", "well", "verdict", "sign"),
    [(False, True, Verdict.WON, 1), (True, False, Verdict.LOST, -1), (True, True, Verdict.DRAWN, 0)],
)
def test_the_better_score_on_the_ghosts_seed_and_loadout_wins(
    testbed, ada, bob, ghost_well, well, verdict, sign
):
    testbed.give(bob, "sprint", "boots", 1)
    ghost = leave_ghost(testbed, bob, well=ghost_well).simulation.header
    run = match(testbed, ada)
    assert (run.simulation.header.seed, run.simulation.header.loadout) == (ghost.seed, b"\1")
    result = finish(testbed, run, well=well)
    change = result.match.rating_change
    assert (result.match.verdict, (change > 0) - (change < 0), result.paid) == (verdict, sign, {})
    assert [ladder(testbed, one).own.rating for one in (ada, bob)] == [1000 + change, 1000 - change]
    [letter] = letters(testbed, bob)
    assert (letter.sender.name, letter.rating_change, bob.unread_letters) == ("Ada", -change, 1)


def test_a_win_between_newcomers_moves_them_as_weng_and_lin_work_it_out():
    sigma_squared = (25 / 3) ** 2 + (25 / 300) ** 2
    gain = sigma_squared / (2 * sigma_squared + 2 * (25 / 6) ** 2) ** 0.5 / 2
    winner, loser = rate(Rating(), Rating(), Verdict.WON)
    assert (winner.mu, loser.mu) == pytest.approx((25 + gain, 25 - gain))


def test_the_opponent_is_the_one_nearest_in_rating(testbed, ada):
    for name, mu in (("Low", 10), ("Near", 28), ("High", 45)):
        leave_ghost(testbed, session := testbed.player(name))
        testbed.rows("UPDATE ratings SET mu = ? WHERE account_id = ?", mu, session.welcome.account_id)
    assert match(testbed, ada).rival.name == "Near"


def test_revenge_is_on_another_seed_and_can_be_taken_once(testbed, ada, bob):
    leave_ghost(testbed, bob, well=False)
    finish(testbed, lost := match(testbed, ada))
    own = leave_ghost(testbed, ada, well=False)
    [letter] = letters(testbed, bob)
    revenge = match(testbed, bob, letter=letter.id)
    assert (revenge.rival.run_id, revenge.is_rated) == (own.run_id, True)
    assert revenge.simulation.header.seed != lost.simulation.header.seed
    assert finish(testbed, revenge).match.verdict is Verdict.WON
    with pytest.raises(Failure, match="answered that letter already"):
        match(testbed, bob, letter=letter.id)
    with pytest.raises(Failure, match="no letter numbered"):
        match(testbed, ada, letter=letter.id)


def test_revenge_on_a_player_with_no_new_ghost_throws_a_gauntlet_for_them_to_take_up(testbed, ada, bob):
    leave_ghost(testbed, bob, well=False)
    finish(testbed, match(testbed, ada))
    thrown = match(testbed, bob, letter=letters(testbed, bob)[0].id)
    assert (thrown.rival, thrown.addressee, finish(testbed, thrown).match) == (None, "Ada", None)
    [gauntlet] = letters(testbed, ada)
    taken = match(testbed, ada, letter=gauntlet.id)
    assert (gauntlet.kind, taken.rival.run_id, taken.is_rated) == (LetterKind.GAUNTLET, thrown.run_id, True)


def test_repeats_against_one_opponent_stop_being_rated_for_a_day(testbed, ada, bob):
    leave_ghost(testbed, ada, well=False)
    finish(testbed, match(testbed, bob))
    rated = []
    for number in range(RATED_REPEATS + 2):
        testbed.skip(86_400 * (number > RATED_REPEATS))
        leave_ghost(testbed, bob, well=False)
        testbed.wait(bob.abandon(testbed.wait(bob.start_run("sprint", "duel", opponent="Ada"))))
        run = match(testbed, ada, letter=letters(testbed, ada)[0].id)
        before = ladder(testbed, ada).own.rating
        assert (run.rival.name, finish(testbed, run).match.verdict) == ("Bob", Verdict.WON)
        rated.append(ladder(testbed, ada).own.rating > before)
    assert rated == [*[True] * RATED_REPEATS, False, True]


def test_a_duel_carries_the_named_players_record_and_is_told_but_not_rated(testbed, ada, bob):
    for name, complaint in (("Bob", "left no ghost"), ("Ada", "your own ghost"), ("Cy", "Nobody here")):
        with pytest.raises(Failure, match=complaint):
            testbed.wait(ada.start_run("sprint", "duel", opponent=name))
    leave_ghost(testbed, bob, well=False)
    assert "Bob" in {rival.name for rival in testbed.wait(ada.ask(m.ListRivals("sprint"))).rivals}
    run = testbed.wait(ada.start_run("sprint", "duel", opponent=" bob "))
    result = finish(testbed, run)
    assert (run.simulation.header.ghost, result.match.verdict, result.match.rating) == (
        b"\0",
        Verdict.WON,
        None,
    )
    [letter] = letters(testbed, bob)
    assert (letter.kind, letter.verdict, ladder(testbed, ada).own) == (LetterKind.DUEL, Verdict.LOST, None)


def test_a_run_that_may_meet_a_rival_carries_someone_elses_record(testbed, ada, bob):
    assert leave_ghost(testbed, bob).simulation.header.ghost == b""
    assert leave_ghost(testbed, bob).simulation.header.ghost == b""
    run = leave_ghost(testbed, ada)
    assert (run.simulation.header.ghost, run.rival.name, letters(testbed, bob)) == (b"\10", "Bob", ())


def test_letters_stay_unread_until_they_are_marked(testbed, ada, bob):
    leave_ghost(testbed, bob)
    bob.close()
    for _ in range(2):
        finish(testbed, testbed.wait(ada.start_run("sprint", "duel", opponent="Bob")))
    bob = testbed.player("Bob")
    assert bob.unread_letters == 2
    testbed.wait(bob.ask(m.MarkRead(letters(testbed, bob)[1].id)))
    assert (bob.unread_letters, [letter.is_read for letter in letters(testbed, bob)]) == (1, [False, True])


def test_a_match_starts_when_its_ghost_has_been_played(testbed, ada):
    testbed.commit_s = 0.5
    asked_ms, run = ada.server_now_ms, match(testbed, ada)
    [(started_ms, ghost_ms)] = testbed.rows(
        "SELECT started_ms, (SELECT max(finished_ms) FROM runs) FROM runs WHERE id = ?", run.run_id
    )
    assert asked_ms < ghost_ms <= started_ms


def test_rivals_are_each_players_latest_ghost_however_many_one_has_left(testbed, ada, bob, monkeypatch):
    monkeypatch.setattr(duels, "MAX_LISTED", 2)
    monkeypatch.setattr(ghosts, "KEPT", 2)
    ladder(testbed, ada)
    run_ids = [leave_ghost(testbed, one).run_id for one in (*[testbed.player("Cy")] * 2, *[bob] * 4, ada)]
    rivals = testbed.wait(ada.ask(m.ListRivals("sprint"))).rivals
    assert [rival.run_id for rival in rivals] == [run_ids[5], run_ids[1]]
