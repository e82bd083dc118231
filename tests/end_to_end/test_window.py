"""The real window, in its own process, with a real server."""

import signal
from contextlib import closing

import pytest

from halls_protocol.inputs import unpack_inputs
from halls_server.store import runs
from halls_server.store.sqlite.database import SqliteDatabase
from halls_shared.lexicon.solver import best_word
from tests.support.desktop import GameWindow
from tests.support.games import LIBRARY
from tests.support.lexicon import Lexicon
from tests.support.processes import PASSWORD, eventually, json_of

pytestmark = pytest.mark.window


def saved_run(window):
    """The one run in the window's world, as the server has it on disk."""
    with (
        closing(SqliteDatabase(window.data / "halls.db")) as database,
        database.transaction(read_only=True) as tx,
    ):
        [run_id] = runs.all_ids(tx)
        simulation = LIBRARY.simulation(runs.get(tx, run_id).terms.header)
        saved = runs.saved(tx, run_id)
        for move in unpack_inputs([*saved.folded.repeats, *saved.tail]):
            simulation.step(move)
    return simulation.state


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL], ids=["closed", "killed"])
def test_a_first_launch_plays_at_once_and_a_fight_goes_on_at_the_next(processes, ending):
    window = GameWindow(processes, "solo")
    for control in ("The Delve", "Descend", "Got it"):
        window.click(control)
    window.find("Choose your hero")
    # A new scene takes a choice only once the player has paused for long enough to see it.
    eventually(lambda: saved_run(window).enemies or window.press("1", "sleep", "0.6"))
    window.press("space")
    eventually(lambda: saved_run(window).rounds)
    window.process.send_signal(ending)
    assert window.process.wait() == (0 if ending is signal.SIGTERM else -ending)
    fight = saved_run(window)

    window = GameWindow(processes, "solo")
    window.click("Continue")
    for fighter in (fight.hero, *fight.enemies):
        window.find(f"{fighter.health} / ")
    window.press("space")
    assert eventually(lambda: saved_run(window).rounds - fight.rounds) == 1


def test_holding_space_in_the_arena_slays_and_the_run_outlives_a_kill(processes):
    window = GameWindow(processes, "solo")
    for control in ("Spellforge Arena", "Enter the arena", "Got it"):
        window.click(control)
    eventually(lambda: saved_run(window).tick)
    with window.holding("space"):
        eventually(lambda: saved_run(window).tally.kills)
    window.process.kill()
    window.process.wait()
    before = saved_run(window)

    window = GameWindow(processes, "solo")
    window.click("Continue")
    window.find(f"Wave {before.wave}")
    casts = saved_run(window).tally.casts
    with window.holding("space"):
        eventually(lambda: saved_run(window).tally.casts > casts)
    after = saved_run(window)
    assert after.tick > before.tick
    assert after.tally.kills >= before.tally.kills


def test_two_windows_and_a_bot_see_each_others_scores_arrive(processes):
    _, invite = processes.serve("--tls", "--unpaced")
    code = processes.challenge("--name", "Friday night")
    windows = {}
    for place, name in enumerate(("Ada", "Bo")):
        window = windows[name] = GameWindow(processes, name, "join", invite, left=1280 * place)
        window.find("Sign up")
        window.type(f"{name}\t{PASSWORD}")
        window.press("Return")
        window.find("Friday night")

    for name, other in (("Ada", "Bo"), ("Bo", "Ada")):
        window = windows[name]
        for control in ("Play", "Begin", "Got it"):
            window.click(control)
        window.find("Choose your hero")
        window.press("Escape")
        window.click("Abandon run")
        window.find("Cancel")
        window.click("Abandon")
        window.find("Rank ")
        windows[other].find(name)

    json_of(processes.halls("bot", invite, "--name", "Clockwork", "--challenge", code, "--json"))
    for window in windows.values():
        window.find("Clockwork")


def test_a_word_typed_on_a_real_keyboard_in_mixed_case_reaches_the_server(processes):
    window = GameWindow(processes, "solo")
    for control, then in (
        ("Lexicon Duel", "Total wins"),
        ("Play", "Got it"),
        ("Got it", "Choose your first"),
    ):
        window.click(control)
        window.find(then)
    window.press("Return")
    eventually(lambda: saved_run(window).duel)
    lexicon = Lexicon().go_on()
    lexicon.duel.hand = saved_run(window).duel.hand
    if (best := best_word(lexicon.run)) is None:
        pytest.skip("the fresh seed dealt a hand with no word")
    window.press(*best.word.title(), "Return")
    assert eventually(lambda: saved_run(window).words)[0].word == best.word
