"""The dictionary, typing and clicking, and the solver."""

import subprocess
import sys
from collections import Counter
from hashlib import sha256

import pytest

from halls_shared.contract import Refused
from halls_shared.lexicon import inputs
from halls_shared.lexicon.dictionary import FILES, dictionary, everyday, text_of
from halls_shared.lexicon.inputs import Pick
from halls_shared.lexicon.rules.damage import word_blow
from halls_shared.lexicon.solver import best_word, finds
from halls_shared.lexicon.state import Status, Tile
from halls_shared.lexicon.views.spelling import picks_for, preview
from tests.support.lexicon import CONTENT, Lexicon, edited

ENABLE = text_of("enable.txt.gz").decode().upper().split()


def holding(text, content=CONTENT, **kinds):
    return Lexicon(content=content).against("etymology-wolf").holding(text, **kinds)


def test_each_list_has_the_hash_that_names_it_and_is_read_once():
    assert {sha256(text_of(name)).hexdigest(): name for name in FILES.values()} == FILES
    assert len(ENABLE) == 172_823
    assert dictionary(CONTENT.words.dictionary) is dictionary(CONTENT.words.dictionary)
    assert ("HOUSE" in everyday(), "ZYMURGY" in everyday()) == (True, False)


def test_no_list_is_read_until_a_word_is_needed():
    script = """
from halls_shared.library import Library
from halls_shared.lexicon import dictionary, game
library = Library([game.LEXICON])
library.simulation(library.challenge_header(game.LEXICON, 1)).step((0, 1))
print(dictionary._read.cache_info().currsize)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "0"


@pytest.mark.parametrize("text", ["house", "HOUSE", "HoUsE", "  house\r\n", "h o u s e"])
def test_case_and_spaces_do_not_matter(text):
    lexicon = holding("ESUOHXQ")
    lexicon.lay(text)
    assert [(entry.word, entry.damage) for entry in lexicon.state.words] == [("HOUSE", 55)]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("fcae", "FCAE is not in the dictionary."),
        ("cake", "You have no K."),
        ("facet", "You have no T."),
        ("feed", "You have no other E."),
        ("café", "É is not on any tile: use the plain letters A to Z."),
        ("cafe\u0301", "É is not on any tile: use the plain letters A to Z."),
        ("ca\u017fe", "That is not on any tile: use the plain letters A to Z."),
        ("ca\x1b", "That is not on any tile: use the plain letters A to Z."),
        ("ca?e", "You have no Wildcard left to use."),
        ("cafe2", "You have no 2x tile left to use."),
        ("a", "A word needs 2 letters or more."),
        ("", "A word needs 2 letters or more."),
    ],
)
def test_what_cannot_be_laid_costs_nothing_and_says_why(text, complaint):
    lexicon = holding("CAFEDSR")
    before = lexicon.snapshot()
    with pytest.raises(Refused) as refusal:
        lexicon.lay(text)
    assert (str(refusal.value), lexicon.snapshot()) == (complaint, before)


@pytest.mark.parametrize(
    ("picks", "complaint"),
    [
        ([Pick(2), Pick(0), Pick(1)], "TCA is not in the dictionary"),
        ([Pick(1), Pick(1)], "only once"),
        ([Pick(1), Pick(9)], "no such tile"),
        ([Pick(1), Pick(3)], "needs a letter"),
        ([Pick(1, "I"), Pick(2)], "no other tile takes one"),
        ([Pick(1), Pick(4)], "needs 2 letters"),
    ],
)
def test_the_rules_refuse_for_themselves_what_a_client_should_not_send(picks, complaint):
    with pytest.raises(Refused, match=complaint):
        holding("CAT?2").step(inputs.word(picks))


def test_typing_takes_the_best_tile_of_a_letter_and_a_wildcard_only_for_one_that_is_missing():
    lexicon = holding("?TEEEBS")
    lexicon.duel.hand[3], lexicon.duel.hand[4] = Tile(3, "E", "ward"), Tile(4, "E", bonus=3)
    assert picks_for(lexicon.run, "beets") == (Pick(5), Pick(4), Pick(3), Pick(1), Pick(6))
    assert picks_for(lexicon.run, "zest") == (Pick(0, "Z"), Pick(4), Pick(6), Pick(1))


def test_a_clicked_wildcard_fills_itself_in_with_an_everyday_word_if_there_is_one():
    run = holding("H?USEQ?").run
    assert preview(run, [Pick(place) for place in range(5)])[1:3] == ("HOUSE", "")
    assert preview(run, [Pick(5), Pick(1), Pick(6), Pick(0)])[1:3] == ("QOPH", "")
    assert preview(run, [Pick(5), Pick(0), Pick(1)])[1:3] == ("QH?", "No letter makes QH? a word.")
    assert preview(run, [Pick(1)]).reason == "A word needs 2 letters or more."


def test_nobody_can_lay_a_barred_word_and_its_refusal_does_not_repeat_it():
    assert len(CONTENT.barred) > 100
    for word in CONTENT.barred:
        assert word in dictionary(CONTENT.words.dictionary)
    for word in sorted(CONTENT.barred)[::10]:
        with pytest.raises(Refused, match=r"^That word can be a slur, so it is not played here\.$"):
            holding(word).lay(word)


def test_no_hint_bot_or_wildcard_offers_an_unsuggested_word_though_a_player_may_spell_it():
    prim = edited({"words.unsuggested": [" Quartz"], "words.barred": ["quart"]})
    assert best_word(holding("QUARTZ").run).word == "QUARTZ"
    assert not {"QUARTZ", "QUART"} & {find.word for find in finds(holding("QUARTZ", prim).run)}
    assert preview(holding("QUART?", prim).run, [Pick(place) for place in range(6)]).word == "QUARTS"
    assert holding("QUARTZ", prim).lay("quartz")


@pytest.mark.parametrize("seed", range(6))
def test_the_solver_agrees_with_trying_every_word(seed):
    lexicon = Lexicon(seed).against("etymology-wolf")
    hand = lexicon.duel.hand
    hand[: seed % 3] = [Tile(500, kind="wild"), Tile(501, kind="double")][: seed % 3]
    lexicon.hero.statuses = {Status.SILENCE: 1} if seed > 3 else {}
    run, letters = lexicon.run, Counter(tile.letter for tile in hand if tile.letter)
    wilds, doubles = (sum(tile.kind == kind for tile in hand) for kind in ("wild", "double"))
    near = [word for word in ENABLE if len(word) <= 7 and len(set(word) - letters.keys()) <= wilds]
    possible = [word for word in near if (Counter(word) - letters).total() <= wilds]
    damages = [
        word_blow(run, run.hero, [hand[pick.place] for pick in picks_for(run, word + "2" * doubles)]).dealt
        for word in possible
        if word not in CONTENT.unsuggested
    ]
    best = best_word(run)
    lexicon.step(inputs.word(best.picks))
    assert lexicon.state.words[0].damage == best.damage == max(damages)


def test_a_hand_with_no_word_has_no_best_and_one_of_wildcards_has():
    assert best_word(holding("VVCCJKQ").run) is None
    assert len(best_word(holding("??????Z").run).word) == 7
