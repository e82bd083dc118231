"""The Gate, the Rift, the Guildhall, the Spire, the Graveyard and the Archive, against a real server."""

import pytest

from halls_shared.delve.account import plan
from halls_shared.delve.modes import ABYSS, WEEKLY_BOSS
from tests.support.delve import CONTENT
from tests.support.delve_accounts import WEEKLY_BOSSES
from tests.support.townsfolk import old_hand

pytestmark = pytest.mark.window


def test_what_is_made_ready_at_the_gate_goes_down_with_the_hero(veteran):
    supply, trial, mutator = CONTENT.consumables[1].id, CONTENT.trials[0].id, CONTENT.modifiers[0].id
    before = veteran.progress
    veteran.visit("gate")
    veteran.use("claim-key", "salvage", "Salvage", ("wear", 0))
    assert veteran.progress.keys == before.keys + 1 and veteran.progress.materials > before.materials
    [worn] = filter(None, plan.gear(CONTENT, veteran.progress))
    veteran.use(
        "Supplies", ("More", supply), "Challenges", ("trial", trial), "Modifiers", ("mutator", mutator)
    )
    run = veteran.use("descend").run
    loadout = veteran.loadout(run)
    assert (loadout.gear, loadout.supplies, loadout.trials) == ((worn,), ((supply, 1),), (trial,))
    assert run.simulation.header.modifiers == (mutator,)


def test_the_rift_sells_the_longer_absence_and_leads_into_the_abyss(veteran):
    flame = max(CONTENT.account.keepsakes, key=lambda row: row.away_hours)
    veteran.visit("rift")
    veteran.use("Token Shop", flame.id, "back", "tax-office")
    assert veteran.sees(f"{flame.away_hours} of {flame.away_hours} hours")
    assert veteran.use("back", "rift", "enter").run.simulation.header.mode == ABYSS.name


def test_the_weekly_boss_is_shown_and_its_board_says_that_it_takes_your_own_hero(folk):
    folk.become(old_hand())
    folk.visit("rift")
    folk.use("Weekly Boss")
    [boss] = [name for name in WEEKLY_BOSSES if folk.sees(CONTENT.enemy[name].name)]
    assert folk.sees("Your own hero")
    folk.use("play")
    assert folk.sees("you play your own hero")
    header = folk.use("Begin").run.simulation.header
    assert (header.mode, header.place) == (WEEKLY_BOSS.name, boss)


def test_a_new_account_is_told_what_opens_the_daily_abyss(folk):
    folk.use("Challenges", "Daily Abyss", "play")
    assert folk.sees("Your own hero") and folk.sees("perk of the Spire") and not folk.session.open_runs


def test_upgrades_perks_legacies_and_trophies_are_had_in_their_halls(veteran):
    before, perk = veteran.progress, CONTENT.perks[0]
    before.perks.remove(perk.id)
    before.souls *= 100
    veteran.become(before)
    veteran.visit("guildhall")
    veteran.use("×10", "might", "back", "spire", perk.id, "Buy", "back", "graveyard", "Legacies")
    veteran.use(veteran.offered("enhance")[0], "back", "archive", "Trophies", ("trophy", WEEKLY_BOSSES[1]))
    after = veteran.progress
    assert after.upgrades["might"] == before.upgrades["might"] + 10
    assert perk.id in after.perks and after.points == before.points - perk.cost
    assert sum(one.rank for one in after.legacies) == 1 and after.trophy == WEEKLY_BOSSES[1]
