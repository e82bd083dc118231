"""A duel in the window: spelling, its preview, and what a word sets off."""

from string import ascii_uppercase

import pytest

from halls_client.lexicon import actions
from halls_client.lexicon.duel.tray import TILE_Y, tray_spots
from halls_client.ui import Dialog
from halls_shared.codes import seed_code
from halls_shared.contract import Skill
from halls_shared.lexicon import inputs
from halls_shared.lexicon.game import LEXICON
from halls_shared.lexicon.rules.enemies import announce
from halls_shared.lexicon.state import Side, Stage, Status
from tests.support.lexicon import CONTENT, Lexicon, tiles
from tests.support.spelling import SEED, Spelling

pytestmark = pytest.mark.window


def face(spelling, hand, enemy="goblin-scribe", health=1000, **kinds):
    lexicon = Lexicon().against(enemy, health).holding(hand, **kinds)
    lexicon.duel.bag[:0] = tiles("XXXXXXXHOUSEDOGS")[7:]
    return spelling.set_down(lexicon)


def played(spelling):
    return [entry.word for entry in spelling.state.words]


def test_the_preview_gives_each_step_and_is_what_happens(spelling):
    lexicon = face(spelling, "HOUSE2V")
    lexicon.hero.statuses |= {Status.STRENGTH: 5, Status.WEAKNESS: 1}
    lexicon.duel.foe.statuses |= {Status.BLOCK: 15, Status.BLEED: 1}
    spelling.set_down(lexicon)
    spelling.type("hOuSe2")
    steps = "75 Tile points 8 5 letters ×6.90 Strength +5 2x tile ×2 Weakness −25% Block −15"
    left = 1000 - 75 - CONTENT.balance.bleed
    assert spelling.sees(steps) and spelling.sees("Valid word") and spelling.sees(f"{left} HP")
    assert spelling.audit() == []
    spelling.press("Enter")
    spelling.settle()
    assert (
        lexicon.duel.foe.health == left and spelling.sees(f"{left} / 1,000") and spelling.sees("H O U S E 75")
    )


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("tsb", "TSB is not in the dictionary."),
        ("blast", "You have no L."),
        ("batss", "You have no other S."),
        ("bést", "É is not on any tile"),
        ("b", "A word needs 2 letters or more."),
    ],
)
def test_what_is_no_word_costs_nothing_and_says_why(spelling, typed, reason):
    face(spelling, "BASTEIO")
    spelling.type(typed)
    assert spelling.sees(reason if spelling.bout.draft.has_gap else "Not a word yet")
    spelling.press("Enter")
    assert spelling.sees(reason) and spelling.run.simulation.steps == 0


def test_every_letter_key_types_and_none_can_be_bound(spelling):
    face(spelling, "?ABCDEF")
    for letter in ascii_uppercase:
        spelling.press(letter, shift=letter < "N")
        assert spelling.bout.draft.word == letter and spelling.top is spelling.screen
        spelling.press("Backspace")
    with pytest.raises(ValueError, match="S is kept for typing"):
        spelling.stage.keys.rebind(actions.SHUFFLE, "S")


def test_each_way_of_undoing_takes_back_the_right_tiles(spelling):
    face(spelling, "STAREDO")
    for slot in range(6):
        spelling.click(spelling.find(("tile", slot)))
    spelling.click(spelling.find(("tile", 1)))
    assert spelling.bout.draft.word == "SARED"
    spelling.click((tray_spots(5)[1][0], TILE_Y))
    spelling.press("Backspace")
    assert spelling.bout.draft.word == "ARE"
    spelling.key_down("Backspace")
    spelling.advance(0.8)
    spelling.key_up("Backspace")
    assert spelling.bout.draft.word == ""
    spelling.type("red")
    spelling.press("Delete")
    assert spelling.sees("Type a word")


def test_a_clicked_wildcard_fills_itself_in_and_an_unused_2x_tile_is_pointed_out(spelling):
    face(spelling, "Q?IZ2EE")
    for slot in range(4):
        spelling.click(spelling.find(("tile", slot)))
    assert spelling.bout.draft.word == "QUIZ" and spelling.sees("Add the 2x tile for 220")
    spelling.press("2", "Enter")
    assert spelling.state.words[0].damage == 220


def test_a_shuffle_moves_only_the_picture(spelling):
    face(spelling, "STAREDO")
    digest, before = spelling.run.simulation.digest(), spelling.bout.rack.slots[:]
    spelling.press("Space")
    assert spelling.bout.rack.slots != before and spelling.run.simulation.digest() == digest
    spelling.click(spelling.find(("tile", 0)))
    assert spelling.bout.draft.word == spelling.bout.rack.slots[0].letter


def test_nothing_is_shuffled_once_the_duel_is_decided(spelling):
    face(spelling, "QUARTZI", health=1)
    spelling.type("at")
    spelling.press("Enter")
    spelling.screen.director.speller.shuffle()
    assert "shuffle" not in spelling.audio.played


def test_a_redraw_asks_first_and_one_that_costs_the_turn_starts_on_cancel(spelling):
    lexicon = face(spelling, "VVWWQQZ")
    spelling.press("F2")
    assert spelling.sees("It is free") and spelling.run.simulation.steps == 0
    spelling.press("Enter")
    assert (lexicon.duel.turn, lexicon.duel.free_redraws) == (1, 0) and spelling.sees("ends turn")
    spelling.press("F2")
    assert spelling.sees("It costs your turn")
    spelling.press("Enter")
    assert lexicon.duel.turn == 1 and not isinstance(spelling.top, Dialog)


def test_words_typed_within_one_frame_all_land_and_the_picture_catches_up(spelling):
    lexicon = face(spelling, "QUARTZI")
    for word in ("quartz", "house", "dogs"):
        for letter in word:
            spelling.send("on_text", letter)
        spelling.key_down("Enter")
        spelling.key_up("Enter")
    assert played(spelling) == ["QUARTZ", "HOUSE", "DOGS"]
    spelling.settle()
    assert spelling.bout.fighters == {Side.HERO: lexicon.hero, Side.ENEMY: lexicon.duel.foe}


def test_typing_on_past_the_last_blow_chooses_no_reward(spelling):
    face(spelling, "QUARTZI", health=1)
    spelling.type("at")
    for _ in range(12):
        spelling.press("Enter", "A", "T")
        spelling.advance(0.2)
    assert spelling.sees("Choose one reward") and spelling.state.stage is Stage.REWARD


@pytest.mark.parametrize("enemy", CONTENT.enemies, ids=lambda enemy: enemy.id)
def test_each_enemy_shows_its_intent_and_has_its_own_voice(spelling, enemy):
    face(spelling, "QUARTZI", enemy.id)
    assert spelling.sees(enemy.phases[0].moves[0].name)
    spelling.type("quartz")
    spelling.press("Enter")
    assert len(spelling.bout.flights) == 6
    spelling.settle()
    voices = {sound for sound in spelling.audio.played if sound.endswith(("-hurt", "-attack"))}
    assert len(voices) == 2 and all(voice.split("-")[0] in enemy.id for voice in voices)
    assert "rare-letter" in spelling.audio.played


def test_the_lich_changes_its_look_with_its_phase(spelling):
    face(spelling, "QUARTZI", "grammar-lich", health=400)
    spelling.type("quartz")
    spelling.press("Enter")
    spelling.settle()
    phase = CONTENT.enemy["grammar-lich"].phases[1]
    assert (
        spelling.bout.puppet.art == phase.art and spelling.sees(phase.name) and spelling.audio.tune == "lich"
    )


def test_a_marked_tile_says_so_and_its_tooltip_keeps_off_the_word(spelling):
    lexicon = face(spelling, "QUARTZI", "mnemonic-specter")
    announce(lexicon.run)
    spelling.set_down(lexicon)
    slot = [tile.id for tile in lexicon.duel.hand].index(lexicon.duel.intent.marked[0])
    spot = spelling.find(("tile", slot))
    spelling.hover(spot)
    spelling.advance(0.5)
    [line] = [line for line in spelling._transcribe(spelling.stage.tooltip.draw) if "Marked" in line.text]
    assert line.rect.y > spot.rect.bottom


def test_the_deck_view_is_the_same_for_any_order_of_the_bag(spelling):
    lexicon, seen = spelling.set_down(Lexicon().go_on()), []
    for _ in range(2):
        spelling.press("F3")
        seen.append(spelling.texts())
        spelling.press("F3")
        lexicon.duel.bag.reverse()
    assert seen[0] == seen[1] and f"{len(lexicon.duel.bag)} tiles left" in seen[0][1]


@pytest.mark.parametrize("mode", ["practice", "run"])
def test_only_practice_shows_the_word_that_was_missed(spelling, mode):
    spelling.begin(mode, seed=seed_code(SEED) * (mode == "practice"))
    spelling.screen.act(inputs.take_path(1))
    spelling.type("lag")
    assert not spelling.sees("GARLIC")
    spelling.press("Enter")
    spelling.settle()
    assert played(spelling) == ["LAG"] and spelling.sees("You missed GARLIC, for 136") == (mode == "practice")


def test_a_hosts_enemy_may_have_a_drawing_without_poses_or_a_voice(testbed):
    def edit(document):
        for enemy in document["enemies"]:
            enemy["phases"][0]["art"] = "lexicon/twist/paper-cuts"

    testbed.host_content(LEXICON, edit)
    spelling = Spelling(testbed)
    spelling.begin()
    spelling.play_until(lambda state: state.duel)
    spelling.screen.act(spelling.bots_move(Skill.IDLE))
    spelling.bout.puppet.wince()
    assert spelling.sees("Goblin Scribe")
