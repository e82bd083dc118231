"""A bot with no server: what it sees of each game is true, and what it is offered is legal."""

import json
import random
import re
from contextlib import suppress
from itertools import permutations
from math import dist

import pytest
from click.testing import CliRunner

from halls_client import api
from halls_client.cli import main
from halls_shared.registry import GAMES
from tests.client.api.test_interface import MANUAL

NAMES = [game.name for game in GAMES]
STEPS = {"delve": 300, "lexicon": 40, "arena": 900, "dungeons": 900}


def first(view, kind):
    return next(option for option in view.options if option.kind == kind)


def until(run, is_met):
    while not is_met(view := run.view()):
        run.play(run.suggest())
    return view


@pytest.mark.parametrize("game", NAMES)
def test_every_option_is_legal_and_of_a_kind_that_the_manual_names(game):
    run, dice, kinds = api.simulate(game, "moss"), random.Random(1), set()
    while not run.is_over and run.steps < STEPS[game]:
        options = run.view().options
        kinds |= {option.kind for option in options}
        option = dice.choice(options)
        run.play(option.move if dice.random() < 0.2 and option.kind != "flee" else run.suggest("expert"))
    [listed] = re.findall(rf"\| `{type(run.view()).__name__}` \|.*?\| `options` \|(.*?)\n", MANUAL, re.DOTALL)
    assert len(kinds) > 1 and kinds <= set(re.findall("`(.*?)`", listed))
    run.finish()
    assert run.is_over and run.view().options == ()
    with pytest.raises(api.Refused, match="The run is over"):
        run.play(option.move)


def test_a_seed_plays_as_it_does_for_halls_sim_and_its_replay_plays_again():
    run = api.simulate(" Delve ", "moss")
    while not run.is_over:
        run.play(run.suggest("IDLE"))
    report = CliRunner().invoke(main, ["sim", "delve", "--seed", "moss", "--skill", "idle", "--json"])
    result, replay = run.finish(), api.read_replay(run.replay())
    assert (
        vars(result).items() >= {k: v for k, v in json.loads(report.stdout).items() if k != "digest"}.items()
    )
    assert (replay.result, replay.is_standard, result.parts["floor"]) == (result, True, run.view().floor)
    again = replay.start()
    for move in replay.moves:
        again.play(move)
    assert again.view() == run.view()
    with pytest.raises(api.Refused, match="cut short"):
        api.read_replay(run.replay()[:-9])


def test_an_attack_in_the_delve_falls_on_its_target():
    run = api.simulate("delve", "moss")
    view = until(run, lambda view: len(view.enemies) > 1)
    furthest = view.enemies[-1]
    run.play(next(one.move for one in view.options if (one.kind, one.target) == ("attack", furthest.id)))
    assert sum(one.health for one in run.view().enemies if one.id == furthest.id) < furthest.health


def test_a_word_deals_what_was_foretold_and_its_view_stays_as_it_was():
    run = api.simulate("lexicon", "friday")
    with pytest.raises(api.Refused, match="in a duel"):
        run.view().word("tea")
    view = until(run, lambda view: view.enemy)
    damage = {}
    for word in ("".join(letters) for letters in permutations(view.hand, 3)):
        with suppress(api.Refused):
            damage[word] = view.damage(word)
    word = min(damage, key=damage.get)
    run.play(view.word(f" {word.lower()} "))
    assert run.view().enemy.health == view.enemy.health - damage[word]
    assert run.view().hand != view.hand and view.damage(word) == damage[word]


def test_casting_at_what_the_arena_shows_kills_it():
    run = api.simulate("arena", "moss")
    runes = ["Ice"] * len(run.view().runes)
    run.play(run.view().set_runes(*runes))
    assert set(run.view().runes) == {"ice"}
    with pytest.raises(api.Refused, match="fire, ice, arcane, void"):
        run.view().set_runes(*runes[1:], "mud")
    for _ in range(600):
        view = run.view()
        enemy = min(
            view.enemies, key=lambda one: dist((one.x, one.y), (view.hero.x, view.hero.y)), default=None
        )
        run.play(view.cast(enemy.x, enemy.y) if enemy else first(view, "wait").move)
    assert run.finish().parts["kills"] > 0


def test_walking_to_a_doorway_of_the_tiles_leaves_the_room():
    run = api.simulate("dungeons", "moss")
    start = run.view()
    assert start.tiles[int(start.hero.y)][int(start.hero.x)] == "."
    x, y = next((row.index("D") + 0.5, y + 0.5) for y, row in enumerate(start.tiles) if "D" in row)
    while (view := run.view()).room == start.room and run.steps < 300:
        run.play(view.act(x - view.hero.x, y - view.hero.y))
    assert view.room != start.room


def test_mistakes_are_named():
    run = api.simulate("delve", "moss")
    for mistake, kind, words in (
        (lambda: api.simulate("chess", "moss"), api.Refused, "no game named 'chess'"),
        (lambda: run.suggest("master"), api.Refused, "idle, casual, expert"),
        (lambda: run.play(run.view().options[0]), TypeError, "option's `move`"),
        (lambda: run.play((99,)), api.Refused, "no such move"),
        (lambda: api.connect("not an address", "Ada", "correct horse"), api.Refused, "not an invite"),
    ):
        with pytest.raises(kind, match=words):
            mistake()
    assert run.steps == 0


def test_the_manuals_example_with_no_server(capsys):
    [example] = [text for text in re.findall("```python\n(.*?)```", MANUAL, re.DOTALL) if "simulate(" in text]
    exec(example, scope := {})
    assert capsys.readouterr().out == f"{scope['run'].finish().headline}\n"
