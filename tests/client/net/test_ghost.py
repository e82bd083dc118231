"""Where a ghost stands beside a live run."""

from itertools import islice, pairwise

import pytest

from halls_client.net.ghost import AbreastGhost, Ghost, ghost_for
from halls_protocol.records import TrackPoint
from halls_shared.contract import Header, Mark, Skill
from halls_shared.library import bundled_pack
from tests.support.games import LIBRARY

START = Mark(0, 1000)
TRACK = [
    TrackPoint(step, 0, Mark(progress, health))
    for step, progress, health in ((2, 1, 1000), (4, 1, 800), (9, 2, 800), (20, 4, 500), (22, 4, 0))
]


def seen(ghost, steps, progress):
    ghost.follow(steps, Mark(progress, 1000))
    return ghost.mark.progress, ghost.mark.health_permille, ghost.has_ended


def test_in_real_time_it_stands_where_it_stood_at_that_tick_whatever_the_run_has_done():
    ghost = Ghost(START, TRACK)
    assert seen(ghost, 1, 50) == (0, 1000, False)
    assert seen(ghost, 8, 50) == (1, 800, False)
    assert seen(ghost, 9, 0) == (2, 800, False)
    assert seen(ghost, 900, 0) == (4, 0, True)
    assert seen(ghost, 3, 0) == (1, 1000, False), "a rollback takes it back too"


def test_by_turns_it_waits_for_a_slow_player_and_keeps_up_with_a_quick_one():
    ghost = AbreastGhost(START, TRACK)
    assert seen(ghost, 100, 1) == (1, 1000, False)
    assert seen(ghost, 102, 1) == (1, 800, False)
    assert seen(ghost, 500, 1) == (1, 800, False)
    assert seen(AbreastGhost(START, TRACK), 3, 4) == (4, 500, False)


def test_by_turns_it_is_left_behind_only_where_it_ended():
    ghost = AbreastGhost(START, TRACK)
    assert seen(ghost, 10, 3) == (2, 800, False), "it leapt from 2 to 4"
    assert seen(ghost, 11, 4) == (4, 500, False)
    assert seen(ghost, 13, 4) == (4, 0, True)
    assert seen(ghost, 14, 7) == (4, 0, True)


def test_by_turns_a_rollback_to_before_its_arrival_does_not_send_it_back_a_stretch():
    ghost = AbreastGhost(START, TRACK)
    seen(ghost, 100, 2)
    assert seen(ghost, 90, 2) == (2, 800, False)


@pytest.mark.parametrize("kind", [Ghost, AbreastGhost])
def test_a_run_that_never_moved_has_ended_at_the_start(kind):
    assert seen(kind(START, []), 5, 3) == (0, 1000, True)


@pytest.mark.parametrize("game", LIBRARY.games.values(), ids=lambda game: game.name)
def test_a_run_that_repeats_the_ghosts_moves_is_level_with_it_throughout(game):
    pack = bundled_pack(game)
    loadout = game.standard_loadout(LIBRARY.content(game, pack.hash))
    simulation = LIBRARY.simulation(
        Header(game.name, game.ranked_mode.name, game.rules_version, pack.hash, 5, loadout)
    )
    marks = [simulation.rules.mark(simulation.state)]
    marks += [simulation.rules.mark(simulation.state) for _ in islice(simulation.play_bot(Skill.CASUAL), 300)]
    track = [
        TrackPoint(step, 0, now) for step, (before, now) in enumerate(pairwise(marks), 1) if now != before
    ]
    ghost = ghost_for(simulation, track)
    assert len(track) > 3
    for step, mark in enumerate(marks):
        ghost.follow(step, mark)
        assert ghost.mark == mark
