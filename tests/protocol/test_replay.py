import zlib

import pytest
from msgspec.structs import replace

from halls_protocol import replay as replay_module
from halls_protocol.replay import MAGIC, BadReplay, Replay, read_replay, verify_replay, write_replay
from halls_shared.contract import Refused, Skill
from halls_shared.library import Library
from tests.support.games import LIBRARY, challenge_run
from tests.support.sprint import SPRINT

RUN = challenge_run(SPRINT, 11)
REPLAY = Replay.of(RUN, list(RUN.play_bot(Skill.CASUAL)), LIBRARY, "Zoë")
FILE = write_replay(REPLAY)


def verify(data):
    return verify_replay(read_replay(data), Library([SPRINT]))


def test_a_replay_plays_to_the_state_that_was_saved():
    assert verify(FILE).snapshot() == RUN.snapshot()


def test_a_file_cut_anywhere_is_refused_as_cut():
    for length in range(len(FILE)):
        with pytest.raises(BadReplay, match="cut short"):
            verify(FILE[:length])


def test_a_changed_byte_anywhere_is_refused():
    for place in range(len(FILE)):
        with pytest.raises(BadReplay):
            verify(FILE[:place] + bytes([FILE[place] ^ 0x55]) + FILE[place + 1 :])


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        ({"claim": replace(REPLAY.claim, score=REPLAY.claim.score + 1)}, "claims a score of"),
        ({"claim": replace(REPLAY.claim, digest=bytes(8))}, "does not end in the state"),
        ({"repeats": REPLAY.repeats[:-1]}, "steps, but holds"),
        (
            {"repeats": [(REPLAY.repeats[0][0], (8,)), *REPLAY.repeats[1:]]},
            "Input 1 of the replay is not legal",
        ),
        ({"header": replace(REPLAY.header, seed=12)}, "not legal|claims a score"),
        ({"header": replace(REPLAY.header, game="chess")}, "no game named 'chess'"),
        ({"pack": REPLAY.pack.replace(b'"lives":3', b'"lives":9')}, "not the content that its header names"),
    ],
)
def test_an_edited_replay_is_refused_by_cause(edit, complaint):
    with pytest.raises(Refused, match=complaint):
        verify(write_replay(replace(REPLAY, **edit)))


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"PK\x03\x04 something else", "not a Halls of Ruin replay"),
        (MAGIC + b"\0\2" + FILE[14:], "format 2"),
        (FILE + b"\n", "bytes after its end"),
        (MAGIC + b"\0\1" + zlib.compress(bytes(1_000_000)), "unpacks to more than"),
    ],
    ids=range(4),
)
def test_a_file_of_another_kind_is_refused_by_cause(data, complaint, monkeypatch):
    monkeypatch.setattr(replay_module, "MAX_REPLAY_BYTES", 100_000)
    with pytest.raises(BadReplay, match=complaint):
        verify(data)
