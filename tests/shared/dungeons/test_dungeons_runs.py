"""Whole runs: scores, modifiers, hints, the debug orders, and the account's progress."""

import json
from dataclasses import replace

import msgspec
import pytest

from halls_shared.contract import Command, Header, Refused, Skill
from halls_shared.dungeons import events
from halls_shared.dungeons.game import DUNGEONS, QUEST
from halls_shared.dungeons.generator.plans import seed_of
from halls_shared.dungeons.inputs import WAIT, Order, Verb, Way, tick
from halls_shared.dungeons.layout import Prize, Trial
from halls_shared.dungeons.progress import DungeonsProgress, Record
from halls_shared.dungeons.rules import blows
from halls_shared.dungeons.scoring import clock_time, outcome_of
from halls_shared.dungeons.site import site_of
from halls_shared.dungeons.state import Ending
from halls_shared.dungeons.views.hints import hint, seems_stuck
from halls_shared.library import bundled_pack
from halls_shared.packs import BadPack, build_pack
from tests.support.dungeons import CONTENT, drawn, early_vault, find, practice
from tests.support.games import LIBRARY

RULES = DungeonsProgress(CONTENT)
DEBUG_ORDERS = [verb for verb in Verb if verb >= Verb.SKIP]


def set_out(progress, number):
    loadout = RULES.begin(progress, QUEST, {"place": str(number)}).loadout
    return LIBRARY.simulation(
        Header("dungeons", "quest", 1, bundled_pack(DUNGEONS).hash, seed_of(number), loadout)
    )


def clear(progress, number):
    run = set_out(progress, number)
    list(run.play_bot(Skill.EXPERT))
    return run, RULES.reward(progress, run.outcome)


def test_finishers_rank_above_all_others_by_time_and_the_rest_by_progress():
    table, scores = practice(1), []
    while not table.state.ending:
        scores.append(outcome_of(table.run).score)
        table.let_bot_play(iter([False] * 30 + [True]).__next__)
    assert scores == sorted(scores) and len(set(scores)) > 8
    quick = outcome_of(table.run)
    table.state.tick += 1
    assert quick.score > outcome_of(table.run).score
    table.state.tick = 500_000
    assert outcome_of(table.run).score > scores[-1]
    assert [clock_time(ticks) for ticks in (1, 3219)] == ["0:00.03", "1:47.30"]


def test_a_challenge_ends_after_ten_minutes():
    table = practice(1, "challenge")
    table.state.tick = 17_998
    assert (table.hold().state.ending, table.hold().state.ending) == (None, Ending.TIME)


def test_each_modifier_does_what_it_says():
    def measure(*modifiers):
        header = msgspec.structs.replace(LIBRARY.challenge_header(DUNGEONS, 5), modifiers=modifiers)
        hero, table = LIBRARY.simulation(header).state.hero, drawn(modifiers=modifiers)
        slime = table.add("slime", 12, 5)
        health = slime.health
        table.until(lambda: slime.dx).hold(1, Way.SOUTH)
        pace = abs(slime.dx) + abs(slime.dy)
        blows.slay(table.run, slime)
        return {
            "glass-heart": -hero.max_health,
            "quick-foes": pace,
            "thick-hides": health,
            "crowded": sum(len(room.foes) for room in site_of(CONTENT, 5, modifiers).dungeon.rooms),
            "black-ice": -table.hero.dy,
            "last-gasp": len(table.scene.zones),
            "full-arsenal": len(hero.weapons),
        }

    plain = measure()
    assert list(plain) == [row.id for row in CONTENT.modifiers]
    for name in plain:
        changed = {key: value > plain[key] for key, value in measure(name).items() if value != plain[key]}
        assert changed == {name: True}


def test_a_player_who_spends_the_first_key_on_a_vault_is_led_to_another_and_to_the_boss():
    number, _, vault_lock = early_vault()
    table = practice(number)
    table.let_bot_play(lambda: table.state.keys)
    table.state.keys, table.state.opened = 0, [*table.state.opened, vault_lock.id]
    table.let_bot_play(lambda: table.state.ending)
    assert table.state.ending is Ending.CLEARED


def test_hints_point_at_something_all_the_way_through_and_are_offered_when_stuck():
    table, texts = practice(20), set()
    assert not seems_stuck(table.hold(1300).run) and seems_stuck(table.hold(60).run)
    while not table.state.ending:
        advice = hint(table.run)
        assert advice.cell is not None
        texts.add(advice.text)
        table.let_bot_play(iter([False] * 10 + [True]).__next__)
    assert CONTENT.weapon["grapnel"].advice in texts
    assert all(
        any(text.startswith(start) for text in texts)
        for start in ("A key is", "A new weapon", "The boss is", "Monarch")
    )


def test_a_hint_names_the_next_push_and_there_are_none_in_a_contest():
    table, room = find(lambda room: room.trial is Trial.ROCKS)
    assert hint(table.order(Verb.TELEPORT, room.index).run).cell == room.pushes[0].rock
    contest = practice(1, "trial").hold(1400).run
    assert (hint(contest).cell, seems_stuck(contest)) == (None, False)


@pytest.mark.parametrize("mode", [mode.name for mode in DUNGEONS.modes if mode.name != "practice"])
def test_debug_orders_work_in_practice_only(mode):
    for verb in DEBUG_ORDERS:
        with pytest.raises(Refused, match="practice only"):
            practice(1, mode).order(verb, 1)


def test_debug_orders_do_what_they_say_and_replay():
    header = msgspec.structs.replace(LIBRARY.challenge_header(DUNGEONS, 5), mode="practice")
    run, again = LIBRARY.simulation(header), LIBRARY.simulation(header)
    orders = [
        (Verb.DUNGEON, 100),
        (Verb.GIVE, 11),
        (Verb.INVINCIBLE, 0),
        (Verb.TELEPORT, 99),
        (Verb.SPAWN, 2),
    ]
    for move in [tick(order=Order(*order)) for order in orders] + [WAIT] * 200:
        run.step(move)
        again.restore(again.snapshot(), again.steps)
        again.step(move)
    now = run.rules.bind(run.state)
    assert (now.site.dungeon.plan.number, now.scene.room, now.hero.tool) == (100, 99, "storm-staff")
    assert now.scene.foes[-1].kind == "skeleton" and now.hero.health == now.hero.max_health
    assert again.digest() == run.digest()
    for order in ((Verb.DUNGEON, 101), (Verb.GIVE, 12), (Verb.TELEPORT, 100), (Verb.SPAWN, -1)):
        with pytest.raises(Refused):
            run.step(tick(order=Order(*order)))


def test_skipping_leads_to_the_boss_with_all_that_lay_on_the_way():
    table = practice(32)
    for _ in table.site.dungeon.errands:
        table.order(Verb.SKIP)
    assert table.run.boss and table.state.has_boss_key and "storm-staff" in table.hero.weapons
    with pytest.raises(Refused):
        table.order(Verb.SKIP)


def test_clearing_a_dungeon_opens_the_next_and_its_weapon_and_quarter_heart_carry_over():
    progress = RULES.new(0)
    with pytest.raises(Refused, match="Clear dungeon 1 first"):
        set_out(progress, 2)
    assert [award.name for award in clear(progress, 1)[1]] == ["first-boss"]
    run, _ = clear(progress, 2)
    hero = set_out(RULES.load(msgspec.json.encode(progress)), 3).state.hero
    assert (hero.max_health, hero.weapons, hero.stock) == (14, ["sword", "slingshot"], run.state.hero.stock)


def test_a_second_visit_pays_only_for_what_the_first_left_behind():
    progress = RULES.new(0)
    run, _ = clear(progress, 1)
    after_first = msgspec.json.encode([progress.coins, progress.cleared, progress.records])
    assert RULES.reward(progress, run.outcome) == ()
    assert msgspec.json.encode([progress.coins, progress.cleared, progress.records]) == after_first
    coins, run.state.tally.coins = progress.coins, run.state.tally.coins + 7
    RULES.reward(progress, run.outcome)
    assert progress.coins == coins + 7


def test_the_fourth_heart_piece_makes_a_heart_and_is_kept_even_if_the_quest_is_given_up():
    progress = RULES.new(0)
    progress.cleared, progress.records = 3, {number: Record(has_piece=True) for number in (1, 2, 3)}
    run = set_out(progress, 4)
    run.rules.terms = replace(run.rules.terms, allows_debugging=True)
    room = next(room for room in run.rules.site.dungeon.rooms if room.prize is Prize.HEART_PIECE)
    run.step(tick(order=Order(Verb.TELEPORT, room.index)))
    told = run.step(tick(order=Order(Verb.SKIP)))
    assert any(isinstance(event, events.ChestOpened) for event in told) and run.state.hero.max_health == 19
    RULES.reward(progress, run.outcome)
    again = set_out(progress, 4).state
    assert (progress.cleared, progress.pieces, again.hero.max_health, again.looted) == (
        3,
        4,
        19,
        [room.index],
    )


def test_the_pedlar_sells_what_can_be_used_and_carried():
    progress = RULES.new(0)

    def buy(ware):
        RULES.apply(progress, Command("buy", ware), 0, 0)

    with pytest.raises(Refused, match="60 more coins"):
        buy("potion")
    progress.coins = 100_000
    for ware, reason in (
        ("arrows", "Clear dungeon 11 first"),
        ("potion", "carry no more"),
        ("bottle", "none larger"),
    ):
        with pytest.raises(Refused, match=reason):
            for _ in range(5):
                buy(ware)
    progress.cleared = 11
    for ware in ("potion", "quiver", "bomb-bag", "arrows", "bombs"):
        buy(ware)
    run = set_out(progress, 12)
    assert run.rules.terms.kit.room == {"arrows": 30, "bombs": 12, "potions": 4}
    assert (run.state.hero.stock, sum(progress.stock.values())) == (
        {"arrows": 10, "bombs": 4, "potions": 2},
        0,
    )


@pytest.mark.parametrize(
    ("file", "change", "fault"),
    [
        ("balance", lambda data: data["tiers"][0].update(vaults=4), "need 2. `rooms`"),
        ("campaign", lambda data: data["listings"].pop(), "campaign.listings"),
        (
            "campaign",
            lambda data: data["listings"][3].update(body="newt"),
            r"listings\[3\].body` names 'newt'",
        ),
        ("enemies", lambda data: data[0]["phases"][0]["attacks"][0].update(windup_ms=0), "windup_ms"),
        ("enemies", lambda data: data[0].update(remains="ooze"), "splits again"),
        ("weapons", lambda data: data[1].update(puzzle=["!"]), "no tile"),
        ("weapons", lambda data: data[1].update(id="flail"), "no drawing"),
    ],
)
def test_bad_content_is_refused_by_name(tmp_path, file, change, fault):
    data = json.loads((DUNGEONS.content_folder / f"{file}.json").read_text("utf-8"))
    change(data)
    (tmp_path / f"{file}.json").write_text(json.dumps(data))
    with pytest.raises(BadPack, match=fault):
        build_pack([DUNGEONS.content_folder, tmp_path]).read(DUNGEONS.content_type)
