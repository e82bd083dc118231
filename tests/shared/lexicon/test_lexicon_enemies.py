"""Each enemy and twist does something of its own, and nothing that was not announced."""

import pytest

from halls_shared.contract import Skill
from halls_shared.lexicon import events, inputs
from halls_shared.lexicon.state import Side, Stage, Status
from halls_shared.lexicon.views.notes import threat
from tests.support.events import only
from tests.support.lexicon import CONTENT, Lexicon


def wounds(log):
    return [blow.amount for blow in only(log, events.Struck) if blow.target is Side.HERO]


def exchange(lexicon, turns):
    """The hero's damage with CAT, which is 18 unhindered, and the enemy's blows, turn by turn."""
    lexicon.hero.health = lexicon.hero.max_health = 1000
    logs = [lexicon.say("CAT") for _ in range(turns)]
    return [only(log, events.Struck)[0].amount for log in logs], list(map(wounds, logs))


def test_the_goblin_attacks_blocks_and_attacks_one_harder():
    fights = [exchange(Lexicon(seed).against("goblin-scribe"), 4) for seed in range(20)]
    assert {tuple(dealt) for dealt, _ in fights} == {(18, 18, 3, 18)}
    assert [{tuple(taken[turn]) for _, taken in fights} for turn in range(3)] == [
        {(4,), (5,), (6,)},
        {()},
        {(5,), (6,), (7,)},
    ]


def test_the_rat_weakens_every_other_word():
    assert exchange(Lexicon().against("thesaurus-rat"), 4) == ([18, 13, 18, 13], [[4]] * 4)


def test_the_wolf_mauls_every_third_turn():
    assert exchange(Lexicon().against("etymology-wolf"), 6) == ([18] * 6, [[], [3], [10]] * 2)


def test_the_golem_blocks_every_turn_and_attacks_every_other():
    assert exchange(Lexicon().against("punctuation-golem"), 4) == ([18, 3, 3, 3], [[], [6]] * 2)


def test_the_specter_takes_the_two_tiles_that_it_marked_unless_they_were_used():
    for seed in range(10):
        lexicon = Lexicon(seed).against("mnemonic-specter")
        marked, move = set(lexicon.duel.intent.marked), lexicon.rules.bot(lexicon.state, Skill.IDLE)
        assert len(marked & {tile.id for tile in lexicon.duel.hand}) == 2
        log = lexicon.step(move)
        used = {tile.id for word in only(log, events.Spelled) for tile in word.play.tiles}
        stolen = {tile.id for gone in only(log, events.Discarded) if gone.is_stolen for tile in gone.tiles}
        assert stolen == (marked - used if used else set())
        assert len(lexicon.duel.hand) == 7


def test_the_lich_grows_stronger_then_silences_vowels_then_strikes_twice_and_heals():
    lich = Lexicon().against("grammar-lich")
    assert exchange(lich, 4) == ([18] * 4, [[5], [], [9], [6]])
    for health, phase, turns in (
        (5010, 1, ([18, 18, 16], [[], [7], []])),
        (2510, 2, ([18, 16, 18], [[11], [9, 9], [9, 9]])),
    ):
        lich.duel.foe.health = health
        assert lich.duel.phase == phase - 1
        assert exchange(lich, 3) == turns
        assert lich.duel.phase == phase
    assert lich.duel.foe.health == 2510 - 18 - 16 - 18 + 20


def test_one_great_word_can_skip_a_phase_and_healing_takes_none_back():
    lich = Lexicon().against("grammar-lich", health=272)
    assert [change.phase for change in only(lich.say("QUARTZ"), events.PhaseChanged)] == [2]
    lich.say("AT")
    assert (lich.duel.foe.health, lich.duel.phase) == (72, 2)


@pytest.mark.parametrize("seed", range(12))
def test_whatever_befalls_the_hero_was_in_the_intent(seed):
    lexicon, checked = Lexicon(seed, modifiers=("paper-cuts", "rising-temper")[: seed % 3]), 0
    signs = {Status.WEAKNESS: "Weakens", Status.SILENCE: "Silences"}
    while not lexicon.is_over:
        told = threat(lexicon.run) if lexicon.state.stage is Stage.DUEL else None
        log = list(lexicon.step(lexicon.rules.bot(lexicon.state, Skill.CASUAL)))
        for act in only(log, events.Acted):
            before, after = log[: log.index(act)], log[log.index(act) :]
            titles = " ".join(part.title for part in told.parts)
            was_softened = any(change.change > 0 for change in only(before, events.StatusChanged))
            assert act.name == told.name
            assert (
                sum(wounds(after)) <= told.damage
                if was_softened or lexicon.is_over
                else sum(wounds(after)) == told.damage
            )
            for change in only(after, events.StatusChanged):
                assert change.change < 0 or signs.get(change.status, change.status.title()) in titles
            assert not only(after, events.Healed) or "Heals" in titles
            assert not only(after, events.Discarded) or "marked" in titles
            checked += 1
    assert checked > 5


def begun(*modifiers, enemy="thesaurus-rat"):
    return Lexicon(modifiers=modifiers).against(enemy)


def test_twists_on_the_enemy():
    assert exchange(begun("thick-bindings"), 3) == ([3, 13, 18], [[4]] * 3)
    assert exchange(begun("sharp-quills"), 2)[1] == [[5], [5]]
    assert exchange(begun("rising-temper"), 5)[1] == [[4], [4], [5], [5], [6]]
    cut = begun("paper-cuts")
    assert [[wound.amount for wound in only(cut.say("AT"), events.Bled)] for _ in range(3)] == [[], [5], []]


def test_twists_on_the_hero():
    assert exchange(begun("stage-fright", enemy="etymology-wolf"), 2)[0] == [13, 18]
    assert exchange(begun("hushed-vowels", enemy="etymology-wolf"), 2)[0] == [16, 16]
    assert begun("thin-skin").hero.max_health == 50
    assert only(begun("costly-ink").step(inputs.redraw()), events.Acted)
    tired = begun("short-rest")
    tired.hero.health = 20
    tired.win()
    assert tired.hero.health == 24


def test_twists_on_the_tiles():
    hands = (
        begun(*names).duel.hand for names in (["cramped-hand"], ["wide-rack"], ["cramped-hand", "wide-rack"])
    )
    assert list(map(len, hands)) == [6, 9, 8]
    for name, added in (("heavy-tongue", ["U", "I", "I", "W"]), ("wild-ink", ["", ""])):
        duel = begun(name).duel
        assert sorted(tile.letter for tile in (duel.hand + duel.bag)[:30] if tile.id > 100) == sorted(added)


def test_each_level_adds_fifteen_per_cent_health_and_one_twist():
    for level in range(len(CONTENT.balance.ascension.twists) + 1):
        lexicon = Lexicon(level=level).go_on()
        assert (lexicon.duel.foe.max_health, len(lexicon.run.terms.twists)) == (100 + 15 * level, level)
