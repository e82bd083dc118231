"""Ascending resets exactly what it says, field by field, and a fresh start resets everything."""

import pytest
from msgspec.structs import replace

from halls_shared.delve.account import arrival, prestige
from halls_shared.delve.account.document import Progress
from tests.support.delve import CONTENT
from tests.support.delve_accounts import RULES, come_home, late_account, loot, order
from tests.support.delve_home import ACCOUNT, Outing, bustling, copy, magnate, refused, stay

RESET = {
    *("gold", "tax_remainder", "materials", "upgrades", "stash", "blueprints", "supplies"),
    *("record", "points_due", "town"),
}
KEPT = {
    *(
        "settled_ms",
        "seen_ms",
        "version",
        "perks",
        "keys",
        "key_day",
        "tokens",
        "keepsakes",
        "stone",
        "trophy",
    ),
    *("souls", "graves", "legacies", "lore", "achievements", "records", "plan", "hero"),
}
RAISED = {"prestige", "renewals", "points"}
FLOOR = CONTENT.balance.prestige.floor


def full_account():
    progress = late_account(1)
    progress.town, progress.renewals = bustling().town, 3
    order(progress, "claim-key")
    order(progress, "wear-best")
    order(progress, "buy-keepsake", next(row.id for row in ACCOUNT.keepsakes if row.stone))
    return stay(progress, 1.001)


def check_a_prestige():
    """A twin that flees from the same floor shows what the homecoming itself changes."""
    ascended, twin, new = full_account(), full_account(), RULES.new(0)
    come_home(ascended, "ascended", FLOOR, keys=1, tokens=1, materials=9, items=tuple(loot(2)))
    come_home(twin, "fled", FLOOR, keys=1, tokens=1, materials=9, items=tuple(loot(2)))
    for field in RESET:
        assert getattr(ascended, field) == getattr(new, field), f"{field} was kept"
    for field in KEPT:
        assert getattr(ascended, field) == getattr(twin, field), f"{field} was lost"
    assert (ascended.prestige, ascended.points) == (twin.prestige + 1, twin.points + twin.points_due)
    assert ascended.renewals == twin.renewals + 1


def test_every_field_has_a_fate_and_something_to_lose():
    assert sorted([*RESET, *KEPT, *RAISED]) == sorted(Progress.__struct_fields__)
    full, new = full_account(), RULES.new(0)
    assert [name for name in Progress.__struct_fields__ if getattr(full, name) == getattr(new, name)] == [
        "version"
    ]


def test_a_prestige_resets_exactly_what_it_says():
    check_a_prestige()


@pytest.mark.parametrize(("field", "symptom"), [("blueprints", "kept"), ("town", "kept"), ("souls", "lost")])
def test_a_field_on_the_wrong_side_would_be_caught(monkeypatch, field, symptom):
    monkeypatch.setattr(prestige, "RESET", set(prestige.RESET) ^ {field})
    with pytest.raises(AssertionError, match=f"{field} was {symptom}"):
        check_a_prestige()


def test_points_are_those_of_the_best_run_times_its_challenges():
    progress, trials = magnate(), CONTENT.trials[:2]
    for trial in trials:
        order(progress, "trial", trial.id, 1)
    Outing(progress).end("died", FLOOR + 10)
    for trial in trials:
        order(progress, "trial", trial.id, 0)
    assert progress.points == 0
    assert arrival.ASCENDED in Outing(progress).end("ascended", 3)
    multiplied = (FLOOR + 10) ** 2 * trials[0].multiplier * trials[1].multiplier // 1000**2
    assert progress.points == multiplied // CONTENT.balance.prestige.points_divisor


def test_a_run_from_before_a_prestige_brings_home_only_what_lasts_and_cannot_ascend_again():
    progress = magnate(stash=loot(3), points_due=5)
    order(progress, "wear-best")
    old = Outing(progress)
    Outing(progress).end("ascended", 3)
    old.state.gold, old.state.materials, old.state.keys = 500, 5, 1
    assert arrival.OUTLIVED in old.end("ascended", FLOOR)
    assert (progress.gold, progress.materials, progress.stash, progress.record) == (0, 0, [], 0)
    assert (progress.keys, progress.prestige, progress.points, progress.points_due) == (1, 1, 5, 0)


def test_a_fresh_start_must_be_confirmed_and_leaves_a_new_account():
    progress = full_account()
    refused(progress, "must be confirmed", "start-afresh")
    order(progress, "start-afresh", prestige.CONFIRMATION)
    assert copy(progress) == replace(RULES.new(progress.settled_ms), renewals=4)
