"""Milestones, what a run pays, and what the account does with it."""

import msgspec
import pytest

from halls_shared.arena import events
from halls_shared.arena.game import ARENA
from halls_shared.arena.inputs import WAIT, Verb
from halls_shared.arena.loadout import Loadout, read_loadout, visual_tier
from halls_shared.arena.progress import ArenaProgress, Progress
from halls_shared.arena.state import Tally
from halls_shared.arena.units import Element
from halls_shared.contract import Award, Command, Refused
from tests.support.arena import CONTENT, MAGE, Arena, drill, edited
from tests.support.events import only

ACCOUNT = ArenaProgress(CONTENT)


def bought(*names):
    def deed(arena):
        arena.state.reached += ["forge", "paths", "summit"]
        for name in names:
            arena.having(iron=1000).buy(name)

    return deed


def collected_iron(arena):
    arena.slay("guardian")
    arena.slay("guardian")
    arena.wait(6)


def overdriven(arena):
    arena.having(charge=50).wait(0.2)
    arena.order(Verb.OVERDRIVE)


DEEDS = {
    "first-spark": Arena.shoot,
    "first-word": Arena.shoot,
    "forge": collected_iron,
    "overdrive": lambda arena: arena.having(charge=50),
    "overcharged": overdriven,
    "rune-smith": bought("fourth-slot"),
    "master-runecaster": bought("fourth-slot", "fifth-slot"),
    "specialist": bought(*["ice-mastery"] * 3),
    "elemental-adept": bought(*["ice-mastery"] * 5),
    "stonebreaker": lambda arena: arena.slay("golem"),
    "champion-slayer": lambda arena: arena.slay("champion"),
}
WAVES = {
    "wave-breaker": 1,
    "second-tier": 2,
    "sprites": 3,
    "star-chart": 4,
    "paths": 5,
    "third-tier": 7,
    "summit": 10,
    "prestige-near": 12,
    "prestige": 15,
}


@pytest.mark.parametrize("name", CONTENT.milestone)
def test_each_milestone_is_reached_once_by_its_deed(name):
    arena = drill("FFI").after_waves(WAVES.get(name, 1) - 1)
    assert name not in arena.state.reached
    if name in WAVES:
        arena.having(phase_ends=0).clear_wave()
    else:
        DEEDS[name](arena)
    arena.wait(1)
    assert arena.state.reached.count(name) == 1


def test_the_first_wave_gives_10_mana_and_a_fifth_level_of_mastery_one_essence():
    arena = drill().having(mana=0).after_waves(1)
    assert arena.mana == 10
    bought(*["fire-mastery"] * 4, *["spell-power"] * 5)(arena)
    arena.wait(1)
    assert arena.state.essence == 0
    arena.buy("fire-mastery")
    assert only(arena.wait(1), events.Reached) == [events.Reached("elemental-adept")]
    assert arena.state.essence == 1


def test_a_feat_in_the_last_moment_of_a_run_still_counts():
    arena = drill("A").having(health=1)
    arena.wait(0.2)
    arena.state.tally.golems = 1
    arena.place(at=MAGE)
    arena.step(WAIT)
    assert arena.is_over
    assert ACCOUNT.reward(Progress(), arena.outcome) == [Award("trophy", "stonebreaker")]


def veteran(**terms):
    """Worth 17 × 0.5 + 9 × 2 + 3 × 0.5 = 28, with 7 essence in hand."""
    tally = Tally(waves=17, cleared=16, champions=9, golems=3, kills=300)
    arena = drill("FFI", **terms).having(tally=tally, essence=7)
    arena.wait(0.2)
    return arena


def die(arena):
    arena.having(health=1).place(at=MAGE)
    arena.step(WAIT)
    return arena.outcome


def ascend(arena):
    arena.order(Verb.PRESTIGE)
    return arena.outcome


@pytest.mark.parametrize(
    ("end", "prestiges", "essence", "then"),
    [
        (ascend, 0, 7 + 28 + 5, 1),
        (ascend, 1, 7 + 28, 2),
        (die, 0, 7 + 14, 0),
        (lambda arena: arena.outcome, 0, 21, 0),
    ],
    ids=["first prestige", "later prestige", "death", "abandoned"],
)
def test_a_prestige_pays_the_whole_worth_and_any_other_end_half(end, prestiges, essence, then):
    progress = Progress(prestiges=prestiges)
    ACCOUNT.reward(progress, end(veteran(prestiges=prestiges)))
    assert (progress.essence, progress.prestiges) == (essence, then)


def test_essence_on_the_floor_is_not_lost():
    arena = drill("A")
    arena.slay("golem", has_essence=True)
    assert (arena.state.essence, die(arena).value("essence")) == (0, 1)


def test_prestige_opens_after_wave_15_in_a_run_that_pays():
    arena = drill().after_waves(14)
    assert arena.refusal(arena.order, Verb.PRESTIGE) == "Finish wave 15 first."
    assert ascend(arena.after_waves(15)).ending == "prestige"
    assert arena.refusal(arena.step, WAIT) == "The run is over."
    challenge = veteran(mode="challenge")
    assert "pays no essence" in challenge.refusal(challenge.order, Verb.PRESTIGE)


def test_the_look_changes_at_one_three_and_five_prestiges():
    assert [visual_tier(CONTENT, prestiges) for prestiges in range(7)] == [0, 1, 1, 2, 2, 3, 3]


def test_the_score_is_waves_then_kills_then_health():
    def score(cleared, kills, health):
        return drill().having(tally=Tally(cleared=cleared, kills=kills), health=health).outcome.score

    assert score(3, 0, 0) > score(2, 900, 1) > score(2, 899, 100) > score(2, 899, 99)


def test_the_account_keeps_records_the_spellbook_and_each_trophy_once():
    progress, arena = Progress(), veteran()
    arena.shoot()
    outcome = ascend(arena)
    feats = {"first-spark", "first-word", "wave-breaker", "stonebreaker", "champion-slayer", "transcendence"}
    assert set(ACCOUNT.reward(progress, outcome)) == {Award("trophy", name) for name in feats}
    assert ACCOUNT.reward(progress, outcome) == []
    assert progress.spellbook == ["frostfire"]
    records = progress.records
    assert (records.best_wave, records.runs, records.kills, records.champions) == (16, 2, 600, 18)


PRICES = {
    "lasting-slot": [50, 75],
    "starting-mana": [60, 84, 117],
    "mana-cap": [75, 97, 126, 164, 214],
    "charge-cap": [80, 104, 135],
    "attunement": [100, 130, 169, 219, 285],
    "overdrive-thrift": [120, 180],
}


def departure(progress, account=ACCOUNT):
    return read_loadout(account.begin(progress, ARENA.mode("trial"), {}).loadout, account.content)


@pytest.mark.parametrize("name", CONTENT.permanent)
def test_a_permanent_upgrade_is_bought_level_by_level_and_goes_into_the_next_run(name):
    progress, buy = Progress(), Command("buy", name)
    for price in PRICES[name]:
        ACCOUNT.give(progress, "essence", price - 1)
        with pytest.raises(Refused, match="1 more essence"):
            ACCOUNT.apply(progress, buy, 0, 0)
        ACCOUNT.give(progress, "essence", 1)
        ACCOUNT.apply(progress, buy, 0, 0)
        assert progress.essence == 0
    with pytest.raises(Refused, match="highest level"):
        ACCOUNT.apply(progress, buy, 0, 0)
    assert departure(progress).permanents == ((name, len(PRICES[name])),)


def test_attuning_is_free():
    progress = Progress(prestiges=2)
    ACCOUNT.apply(progress, Command("attune", "void"), 0, 0)
    assert departure(progress) == Loadout(2, (), Element.VOID)


@pytest.mark.parametrize(
    "command",
    [
        Command("buy", "splash"),
        Command("buy", "mana-cap", (2,)),
        Command("attune", "wood"),
        Command("sell", ""),
    ],
)
def test_a_bad_command_changes_nothing(command):
    progress = Progress(essence=1000)
    with pytest.raises(Refused, match="no such"):
        ACCOUNT.apply(progress, command, 0, 0)
    assert progress == Progress(essence=1000)


def test_levels_that_a_host_has_since_taken_away_stay_at_home():
    account = ArenaProgress(edited({"permanents.mana-cap.max_level": 2, "permanents.attunement.id": "other"}))
    progress = Progress(permanents={"mana-cap": 5, "attunement": 1})
    assert departure(progress, account).permanents == (("mana-cap", 2),)


@pytest.mark.parametrize(
    "loadout",
    [
        Loadout(-1),
        Loadout(0, (("lasting-slot", 3),)),
        Loadout(0, (("splash", 1),)),
        Loadout(0, (("mana-cap", 1), ("mana-cap", 1))),
        "runes",
    ],
)
def test_an_impossible_loadout_is_refused(loadout):
    with pytest.raises(Refused, match="loadout"):
        read_loadout(msgspec.msgpack.encode(loadout), CONTENT)
