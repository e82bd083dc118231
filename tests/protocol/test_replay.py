import json
import zlib
from contextlib import suppress
from functools import cache
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack
from msgspec.structs import replace

from halls_protocol import replay as replay_module
from halls_protocol.inputs import unpack_inputs
from halls_protocol.replay import MAGIC, BadReplay, Replay, read_replay, verify_replay, write_replay
from halls_shared.contract import Refused, Skill
from halls_shared.library import Library, bundled_pack
from halls_shared.packs import Pack
from halls_shared.registry import GAMES
from tests.support.forging import EXPORT
from tests.support.freezing import replay_path
from tests.support.fuzzing import edited, edits, spliced, splices, trying, unless_refused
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
        ({"header": replace(REPLAY.header, mode="W" * 5000)}, "no mode named 'W{,99}…W{,150}'"),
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


@cache
def opening_of(game):
    """The first steps of its frozen replay as plain values, with a loadout that can be edited by field."""
    whole, library = read_replay(replay_path(game).read_bytes()), Library([game])
    library.add(Pack(whole.pack))
    run, moves = library.simulation(whole.header), list(islice(unpack_inputs(whole.repeats), 12))
    for move in moves:
        run.step(move)
    body = msgpack.encode(Replay.of(run, moves, library))
    document = msgpack.decode(body)
    document["header"]["loadout"] = msgpack.decode(richest_loadout(game))
    return body, document, library, edits(document, lambda path: path != ("pack",))


def begun(library, header):
    with suppress(Refused):
        return library.simulation(header)


def richest_loadout(game):
    rules = LIBRARY.progress_rules(game, bundled_pack(game).hash)
    progress = rules.load(json.dumps(EXPORT["progress"][game.name]).encode())
    return rules.begin(progress, next(mode for mode in game.modes if mode.pays), {}).loadout


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@trying(20)
@given(data=st.data())
def test_a_fuzzed_replay_is_refused_or_plays_to_its_claim(game, data):
    body, document, library, changes = opening_of(game)
    changed = edited(document, data.draw(changes))
    with suppress(LookupError, TypeError):
        changed["header"]["loadout"] = msgpack.encode(changed["header"]["loadout"])
    # Past the pack, whose hash would catch any damage.
    end = body.index(b"\xa7repeats")
    damaged = body[:end] + spliced(body[end:], data.draw(splices(len(body) - end)))
    for each in (msgpack.encode(changed), damaged):
        replay = unless_refused(read_replay, FILE[:14] + zlib.compress(each, 0))
        if run := replay and unless_refused(verify_replay, replay, library):
            assert (run.steps, run.digest()) == (replay.claim.steps, replay.claim.digest)
        if run := replay and begun(library, replay.header):
            assert list(islice(run.play_bot(Skill.CASUAL), 12)) and run.snapshot() and run.outcome
