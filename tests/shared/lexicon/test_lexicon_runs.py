"""The deck, the map, rewards, the score, ghost duels, and what an account keeps."""

from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from halls_shared.contract import Award, Command, Refused, Skill
from halls_shared.lexicon import events, inputs
from halls_shared.lexicon.game import LEXICON, RUN
from halls_shared.lexicon.ghosts import Ghost
from halls_shared.lexicon.loadout import read_loadout, top_level
from halls_shared.lexicon.progress import LexiconProgress
from halls_shared.lexicon.rules import rewards
from halls_shared.lexicon.rules.chart import chart_of
from halls_shared.lexicon.state import Ending, Play, Stage, Status, Tile
from halls_shared.lexicon.views.notes import kind_text, threat
from tests.support.editing import accepts
from tests.support.events import only
from tests.support.lexicon import CONTENT, Lexicon, tiles

RULES = LexiconProgress(CONTENT)


def played(skill, **terms):
    list((lexicon := Lexicon(**terms)).play_bot(skill))
    return lexicon


def rewarded(seed=1):
    (lexicon := Lexicon(seed).go_on()).win()
    return lexicon


def ghost(*words, order="CATSDOG"):
    plays = tuple(Play(word, tuple(tiles(word))) for word in words)
    return msgspec.msgpack.encode(Ghost(1, tuple(tiles(order)), plays))


def test_the_deck_is_the_98_standard_tiles_and_three_special_ones():
    deck = Lexicon().state.deck
    plain = Counter(tile.letter for tile in deck if not tile.kind)
    assert (plain.total(), plain["E"], plain["Q"]) == (98, 12, 1)
    assert sum(CONTENT.value[letter] for letter in plain.elements()) == 187
    assert [(tile.kind, tile.letter) for tile in deck if tile.kind] == [
        ("wild", ""),
        ("double", ""),
        ("venom", "V"),
    ]


def test_leftovers_stay_and_the_bag_deals_each_tile_once_before_it_is_shuffled_again():
    lexicon = Lexicon().against("etymology-wolf")
    lexicon.hero.health = lexicon.hero.max_health = 1000
    log = [events.Drew(tuple(lexicon.duel.hand))]
    while lexicon.duel.shuffles < 2:
        hand, step = list(lexicon.duel.hand), lexicon.step(lexicon.rules.bot(lexicon.state, Skill.IDLE))
        for word in only(step, events.Spelled):
            left = [tile for tile in hand if tile not in word.play.tiles]
            assert lexicon.duel.hand[: len(left)] == left
        assert len(set(lexicon.duel.hand)) == 7
        log += step
    first_pass = only(log[: log.index(events.Reshuffled())], events.Drew)
    assert Counter(tile for drew in first_pass for tile in drew.tiles) == Counter(lexicon.state.deck)


def test_the_first_redraw_of_each_duel_is_free_and_later_ones_cost_the_turn():
    lexicon = Lexicon().against("thesaurus-rat")
    hand = set(lexicon.duel.hand)
    assert [len(only(lexicon.step(inputs.redraw()), events.Acted)) for _ in range(3)] == [0, 1, 1]
    assert not hand & set(lexicon.duel.hand)
    lexicon.win()
    assert not only(lexicon.go_on().step(inputs.redraw()), events.Acted)


def test_every_map_has_six_duels_with_choices_and_ends_at_the_lich_and_maps_hold_everything():
    charts = [chart_of(CONTENT, seed) for seed in range(60)]
    for chart in charts:
        assert [len(row) for row in chart] == [1, 3, 3, 3, 3, 1]
        assert (chart[0][0].enemy, chart[-1][0].enemy) == ("goblin-scribe", "grammar-lich")
        assert all(len(node.onward) > 1 for row in chart[:4] for node in row)
    nodes = [node for chart in charts for row in chart for node in row]
    assert {node.enemy for node in nodes} == set(CONTENT.enemy)
    assert {node.prize for node in nodes if node.is_elite} == {"wild", "double"}
    assert {node.prize for node in nodes} == {"", *CONTENT.kind}
    assert len({kind_text(CONTENT, name) for name in CONTENT.kind} - {""}) == len(CONTENT.kinds)


def test_a_path_must_be_on_the_map_and_an_elite_is_stronger():
    lexicon = rewarded()
    lexicon.step(inputs.skip())
    with pytest.raises(Refused, match="No path"):
        lexicon.step(inputs.take_path(3))
    elite = next(node for node in chart_of(CONTENT, 1)[1] if node.is_elite)
    lexicon.step(inputs.take_path(elite.lane))
    foe = lexicon.duel.foe
    assert (foe.health, foe.statuses) == (CONTENT.enemy[elite.enemy].health * 13 // 10, {Status.STRENGTH: 1})


def test_a_win_heals_twelve_and_ends_every_status():
    lexicon = Lexicon().go_on()
    lexicon.hero.health, lexicon.hero.statuses = 20, {Status.BLEED: 2, Status.STRENGTH: 3}
    lexicon.win()
    assert (lexicon.state.stage, lexicon.hero.health, lexicon.hero.statuses) == (Stage.REWARD, 32, {})


@pytest.mark.parametrize("seed", range(5))
def test_the_prize_on_the_map_is_offered_and_comes_early_in_every_later_duel(seed):
    lexicon = rewarded(seed)
    offered = rewards.offers(lexicon.run)
    assert offered[0].kind == chart_of(CONTENT, seed)[0][0].prize
    assert len({tile.kind for tile in offered}) == 3
    lexicon.step(inputs.take(0))
    for _ in range(4):
        assert offered[0] in (lexicon.go_on().duel.hand + lexicon.duel.bag)[:28]
        lexicon.win()


def test_upgrading_or_removing_a_tile_changes_the_next_hand_by_just_that():
    shown, following = rewards.next_hand(rewarded().run), rewarded().go_on().duel.bag[0]
    assert rewarded().go_on().duel.hand == shown
    (lexicon := rewarded()).step(inputs.remove(2))
    assert lexicon.go_on().duel.hand == [*shown[:2], *shown[3:], following]
    assert len(lexicon.state.deck) == 100
    (lexicon := rewarded()).step(inputs.upgrade(2))
    assert set(lexicon.go_on().duel.hand) ^ set(shown) == {
        shown[2],
        replace(shown[2], bonus=3, is_early=True),
    }
    lexicon.duel.hand = [Tile(1, "A", bonus=3), Tile(2, "T")]
    assert only(lexicon.lay("at"), events.Struck)[0].amount == 11  # 5 x 2.2974


def test_the_score_is_duels_then_fewer_words_then_health_and_fighting_on_never_lowers_it():
    def score(duels, wasted, health):
        lexicon = Lexicon().go_on()
        for _ in range(wasted):
            lexicon.say("AT")
        for _ in range(duels):
            lexicon.hero.health = health
            lexicon.win()
            lexicon.go_on()
        return lexicon.outcome.score

    assert score(2, 3, 1) > score(1, 0, 2) > score(1, 0, 1) > score(1, 1, 60) > score(0, 0, 60)
    lexicon = Lexicon(3)
    standings = [lexicon.outcome.score >> 7 for _ in lexicon.play_bot(Skill.IDLE)]
    assert (standings, lexicon.state.ending) == (sorted(standings), Ending.DIED)


def test_a_ghost_duel_deals_the_ghosts_tiles_and_its_words_come_unannounced_in_their_order():
    theirs = played(Skill.CASUAL, seed=4)
    duel = Lexicon(9, ghost=theirs.rules.ghost(theirs.state), mode="duel")
    assert [tile.letter for tile in duel.duel.hand] == [tile.letter for tile in Lexicon(4).go_on().duel.hand]
    assert (duel.hero.health, duel.duel.foe.health, threat(duel.run).damage) == (150, 150, 0)
    assert duel.state.ghost_words == []
    list(duel.play_bot(Skill.IDLE))
    spoken = [entry.word for entry in duel.state.ghost_words]
    assert spoken == [entry.word for entry in theirs.state.words][: len(spoken)]
    assert duel.outcome.ending == Ending.DIED


def test_a_ghost_that_runs_out_of_words_begins_again():
    duel = Lexicon(ghost=ghost("CAT", "HOUSE"))
    for _ in range(3):
        duel.say("AT")
    assert [(entry.word, entry.damage) for entry in duel.state.ghost_words] == [
        ("CAT", 18),
        ("HOUSE", 55),
        ("CAT", 18),
    ]


@pytest.mark.parametrize(("health", "ending"), [(11, Ending.WON), (10, Ending.WON), (9, Ending.DIED)])
def test_when_both_fall_in_one_turn_the_deeper_wound_loses(health, ending):
    duel = Lexicon(ghost=ghost("CAT"))
    duel.hero.health, duel.duel.foe.health = health, 10
    duel.say("CAT")
    assert (duel.outcome.ending, duel.outcome.value("dealt") == 100) == (ending, ending is Ending.WON)


@pytest.mark.parametrize(
    ("record", "complaint"),
    [
        (b"\xc1", "cannot be read"),
        (ghost(), "cannot be read"),
        (msgspec.msgpack.encode({"version": 2}), "another release"),
        (ghost("CAT", order="é"), "a tile"),
        (ghost("CTA"), "a word"),
        (ghost(min(CONTENT.barred)), "a word"),
        (msgspec.msgpack.encode(Ghost(1, (), (Play("CAT", tuple(tiles("QZX"))),))), "a word"),
    ],
    ids=range(7),
)
def test_a_ghost_that_could_not_have_been_played_is_refused(record, complaint):
    with pytest.raises(Refused, match=complaint):
        Lexicon(ghost=record)


def victory(level=0, word="CAT"):
    lexicon = Lexicon(level=level)
    while not lexicon.is_over:
        lexicon.go_on().duel.foe.health = 1
        lexicon.say(word)
    return lexicon.outcome


def test_each_win_at_the_highest_open_level_opens_the_next_up_to_the_top():
    progress, top = RULES.new(0), top_level(CONTENT)
    with pytest.raises(Refused, match="up to 0"):
        RULES.apply(progress, Command("ascension", "", (1,)), 0, 0)
    for level in range(top + 1):
        assert read_loadout(RULES.begin(progress, RUN, {}).loadout, CONTENT).ascension == level
        awards = RULES.reward(progress, victory(level))
        assert (Award("ascension", str(level + 1)) in awards) == (level < top)
    RULES.apply(progress, Command("ascension", "", (2,)), 0, 0)
    RULES.reward(progress, victory(2))
    assert (progress.wins, progress.opened, progress.ascension) == (top + 2, top, 2)
    assert (progress.trophies, progress.fewest_words) == (["lich", "summit"], 6)


def test_best_words_are_kept_once_each_and_a_new_best_is_an_award():
    progress = RULES.new(0)
    assert Award("word", "HOUSE") in RULES.reward(progress, victory(word="HOUSE"))
    assert RULES.reward(progress, victory(word="CAT")) == []
    assert {award.name for award in RULES.reward(progress, victory(word="QUICKLY"))} == {
        "QUICKLY",
        "full-rack",
        "rare-letter",
    }
    assert [one.word for one in progress.best_words] == ["QUICKLY", "HOUSE", "CAT"]
    RULES.reward(progress, played(Skill.EXPERT).outcome)
    assert len(progress.best_words) == 10


def test_ink_buys_a_tile_set_once_and_a_fresh_start_erases_all():
    progress = RULES.new(0)
    for command, complaint in (
        (Command("buy", "slate"), "60 more ink"),
        (Command("use", "slate"), "do not have"),
    ):
        with pytest.raises(Refused, match=complaint):
            RULES.apply(progress, command, 0, 0)
    for level in (0, 1):
        RULES.reward(progress, victory(level))
    RULES.apply(progress, Command("buy", "slate"), 0, 0)
    assert (progress.ink, progress.tile_set) == (33 + 41 - 60, "slate")
    with pytest.raises(Refused, match="already"):
        RULES.apply(progress, Command("buy", "slate"), 0, 0)
    RULES.apply(progress, Command("use", "ivory"), 0, 0)
    RULES.apply(progress, Command("start-afresh", "erase"), 0, 0)
    assert progress == RULES.new(0)


@pytest.mark.parametrize(
    "change",
    [
        {"words.dictionary": "0" * 64},
        {"deck.specials.0.letter": "A"},
        {"deck.specials.2.kind": "plague"},
        {"deck.letters.0.letter": "É"},
        {"enemies.thesaurus-rat.phases.0.moves": [{"name": "Nap"}]},
        {"chapters.0.enemies": ["dragon"]},
        {"balance.hand": 10},
    ],
    ids=lambda change: next(iter(change)),
)
def test_content_that_cannot_be_played_is_refused(change):
    assert not accepts(LEXICON, change)
