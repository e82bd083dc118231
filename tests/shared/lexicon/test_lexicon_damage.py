"""Damage, against values worked out by hand and by decimal arithmetic that shares nothing with the rules."""

from decimal import Decimal, localcontext

import pytest

from halls_shared.lexicon import events
from halls_shared.lexicon.rules.damage import base_damage
from halls_shared.lexicon.state import Side, Status
from halls_shared.lexicon.views.spelling import picks_for, preview
from tests.support.events import only
from tests.support.lexicon import Lexicon

STRENGTH, WEAKNESS, BLOCK, BLEED, SILENCE = Status


def dealt(word, own=None, theirs=None, hand=None):
    lexicon = Lexicon(modifiers=("wide-rack",)).against("etymology-wolf").holding(hand or word)
    lexicon.hero.statuses, lexicon.duel.foe.statuses = dict(own or {}), dict(theirs or {})
    foretold = preview(lexicon.run, picks_for(lexicon.run, word)).blow.dealt
    blow = only(lexicon.lay(word), events.Struck)[0]
    assert (blow.target, blow.amount, blow.health) == (Side.ENEMY, foretold, 10_000 - foretold)
    return blow.amount


@pytest.mark.parametrize(
    ("word", "damage"),
    [
        ("AT", 4),  # 2 x 2.2974
        ("CAT", 18),  # 5 x 3.7372
        ("JINX", 95),  # 18 x 5.2780
        ("HOUSE", 55),  # 8 x 6.8986
        ("QUARTZ", 206),  # 24 x 8.5858
        ("RETAINS", 72),  # 7 x 10.3304
        ("ALPHABET", 181),  # 15 x 12.1257
        ("XYLOPHONE", 335),  # 24 x 13.9666
    ],
)
def test_each_length(word, damage):
    assert dealt(word) == damage


def test_every_sum_and_length_agrees_with_fifty_digit_decimals():
    with localcontext(prec=50):
        for length in range(1, 10):
            factor = Decimal(length) ** Decimal("1.2")
            assert [base_damage(halves, length) for halves in range(241)] == [
                int(factor * halves / 2) for halves in range(241)
            ]


@pytest.mark.parametrize(
    ("word", "own", "theirs", "damage"),
    [
        ("HOUSE", {STRENGTH: 6}, {}, 61),
        ("HOUSE", {WEAKNESS: 1}, {}, 41),  # 41.25
        ("HOUSE", {}, {BLOCK: 15}, 40),
        ("HOUSE", {SILENCE: 1}, {}, 44),  # (4 + 1 + 3 halves) x 6.8986
        ("CAT", {SILENCE: 1}, {}, 16),  # 4.5 x 3.7372, and not 4 x 3.7372
        ("HOUSE2", {}, {}, 110),
        ("2HOUSE", {STRENGTH: 6}, {}, 122),
        ("HO2USE", {STRENGTH: 6, WEAKNESS: 2}, {BLOCK: 15}, 76),  # 91.5 less 15
        ("HOUSE2", {STRENGTH: 6, WEAKNESS: 1, SILENCE: 1}, {BLOCK: 15}, 60),  # (44 + 6) x 2 x 0.75 - 15
        ("CAT22", {}, {}, 72),
        ("AT", {}, {BLOCK: 15}, 1),
        ("HOUSE", {BLOCK: 9, BLEED: 1}, {STRENGTH: 9, WEAKNESS: 1, SILENCE: 1}, 55),
    ],
)
def test_each_status_and_the_2x_tile_in_their_order(word, own, theirs, damage):
    assert dealt(word, own, theirs) == damage


def test_a_wildcard_adds_length_and_no_points():
    assert dealt("HOUSE", hand="?OUSE") == 27  # 4 x 6.8986
    assert dealt("AT", hand="??") == 1


def test_the_heros_block_is_spent_by_what_it_stops_and_one_always_gets_through():
    lexicon = Lexicon().against("thesaurus-rat")
    lexicon.hero.statuses[BLOCK] = 5
    blows = [only(lexicon.say("AT"), events.Struck)[1] for _ in range(3)]
    assert [(blow.amount, blow.blocked) for blow in blows] == [(1, 3), (2, 2), (4, 0)]


def test_venom_bleeds_for_ten_and_then_five_past_any_block():
    lexicon = Lexicon().against("punctuation-golem")
    turns = [lexicon.say("VAT", V="venom"), lexicon.say("AT"), lexicon.say("AT")]
    assert [[wound.amount for wound in only(log, events.Bled)] for log in turns] == [[10], [5], []]


def test_an_enemy_that_bleeds_to_death_does_not_act():
    log = Lexicon().against("thesaurus-rat", health=30).say("VAT", V="venom")  # 22 and 10
    assert only(log, events.DuelWon)
    assert not only(log, events.Acted)


def test_ward_might_hex_and_heart_tiles():
    def after(kind):
        lexicon = Lexicon().against("mnemonic-specter")
        lexicon.hero.health = 30
        logs = [lexicon.say("CAT", C=kind), *(lexicon.say("CAT") for _ in range(3))]
        blows = [only(log, events.Struck) for log in logs]
        return [own.amount for own, _ in blows], [theirs.amount for _, theirs in blows], lexicon.hero.health

    assert after("") == ([18] * 4, [4] * 4, 14)
    assert after("ward") == ([18] * 4, [1, 2, 4, 4], 19)
    assert after("might") == ([18, 24, 24, 24], [4] * 4, 14)
    assert after("hex") == ([18] * 4, [3, 3, 3, 4], 17)
    assert after("heart") == ([18] * 4, [4] * 4, 18)
