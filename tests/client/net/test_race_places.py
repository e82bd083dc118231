"""Which of a race's places a run shows."""

import pytest

from halls_client.net.race_room import Place, nearest_rival, neighbours
from halls_protocol.records import Racer
from halls_shared.contract import Mark


def field(count, unseen=()):
    return [
        Place(rank, Racer(f"Racer {rank}", False, True), 0, "", None if rank in unseen else Mark(0, 1000))
        for rank in range(1, count + 1)
    ]


@pytest.mark.parametrize(
    ("count", "own", "shown"),
    [
        (2, 2, [1, 2]),
        (64, 1, [1, 2, 3, 4]),
        (64, 3, [1, 2, 3, 4]),
        (64, 30, [1, 29, 30, 31]),
        (64, 64, [1, 62, 63, 64]),
    ],
)
def test_the_leader_and_the_players_neighbours_are_shown(count, own, shown):
    places = field(count)
    assert [place.rank for place in neighbours(places, places[own - 1], 4)] == shown


@pytest.mark.parametrize(
    ("own", "unseen", "rival"),
    [(4, (), 3), (1, (), 2), (4, (3,), 2), (2, (1, 3), 4), (2, (1, 3, 4, 5), None)],
)
def test_the_rival_on_screen_is_the_nearest_who_can_be_drawn(own, unseen, rival):
    places = field(5, unseen)
    found = nearest_rival(places, places[own - 1])
    assert (found and found.rank) == rival
