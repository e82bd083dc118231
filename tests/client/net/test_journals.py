"""Whatever has become of a journal, the player gets in and plays on."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from halls_shared.contract import Skill
from halls_shared.registry import GAMES
from tests.support.fuzzing import edited, edits, scratch, spliced, splices, trying
from tests.support.hurrying import hurry, start_own_run
from tests.support.testbed import Testbed


def play_on_after(damage, game):
    """Two inputs are saved and two only journaled. Returns how many there are after the damage."""
    with scratch() as folder:
        testbed = Testbed(folder, paced=False)
        ada = testbed.player("Ada")
        run = hurry(testbed, testbed.wait(start_own_run(ada, game)), Skill.IDLE, 2)
        testbed.kill_server()
        for _ in range(2):
            run.play(run.simulation.rules.bot(run.simulation.state, Skill.IDLE))
        ada.close()
        [journal] = folder.rglob("*.jsonl")
        journal.write_bytes(damage(journal.read_bytes()))
        testbed.start_server()
        ada = testbed.player("Ada")
        [run] = ada.open_runs
        steps = run.simulation.steps
        testbed.wait(ada.abandon(hurry(testbed, run, Skill.IDLE, 1)), 5)
        assert (run.result.digest, ada.reconnects, testbed.faults()) == (run.simulation.digest(), 0, [])
        testbed.kill_server()
        return steps


@trying(15)
@given(st.sampled_from(GAMES), st.booleans(), st.data())
def test_a_fuzzed_journal_loses_nothing_that_was_saved(game, is_raw, data):
    def damage(journal):
        if is_raw:
            return spliced(journal, data.draw(splices(100)))
        lines = list(map(json.loads, journal.splitlines()))
        return "".join(f"{json.dumps(line)}\n" for line in edited(lines, data.draw(edits(lines)))).encode()

    assert play_on_after(damage, game) >= 2


@pytest.mark.parametrize(
    ("damage", "steps"),
    [
        (lambda journal: journal, 4),
        (lambda journal: journal + b'"\xff"\n', 4),
        (lambda journal: journal + b"[" + b"0," * 16 + b"0]\n", 4),
        (lambda journal: journal.replace(b"epoch", b"ep\xffch"), 2),
        (lambda journal: journal.replace(b'"version":1', b'"version":2'), 2),
        (lambda journal: b'{"a":' + b"[" * 5000 + journal, 2),
    ],
)
def test_a_damaged_journal_is_read_as_far_as_it_is_sound(damage, steps):
    assert play_on_after(damage, GAMES[0]) == steps
