import json
from functools import cache
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from halls_shared.contract import Skill
from halls_shared.library import Library, bundled_pack
from halls_shared.packs import MAX_PACK_BYTES, BadPack, Pack, build_pack
from halls_shared.registry import GAMES
from tests.support.editing import document
from tests.support.fuzzing import edited, edits, spliced, splices, trying, unless_refused
from tests.support.sprint import SPRINT

BALANCE = json.loads((SPRINT.content_folder / "balance.json").read_text())


def tuned(tmp_path, data, name="balance.json"):
    (tmp_path / name).write_bytes(data)
    return build_pack([SPRINT.content_folder, tmp_path])


def changed(**values):
    return json.dumps(BALANCE | values).encode()


def test_how_a_file_was_saved_does_not_change_the_hash(tmp_path):
    saved = json.dumps(dict(reversed(BALANCE.items())), indent=4).replace("\n", "\r\n").encode("utf-8-sig")
    assert tuned(tmp_path, saved, "Balance.JSON").hash == bundled_pack(SPRINT).hash


def test_a_changed_number_makes_another_pack(tmp_path):
    pack = tuned(tmp_path, changed(lives=4))
    assert pack.hash != bundled_pack(SPRINT).hash
    assert pack.read(SPRINT.content_type).balance.lives == 4


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b'{"lives": 3,}', r"balance\.json is not valid JSON"),
        (b'\xef\xbb\xbf{\r\n"lives": 3\r\n"lanes": 3}', r"balance\.json is not valid JSON.*\(line 3\)"),
        (changed().decode().encode("utf-16"), r"balance\.json is not UTF-8"),
        (b"[" * 100_000, r"balance\.json is not valid JSON"),
        (b" " * (MAX_PACK_BYTES + 1), r"balance\.json is larger than"),
        (changed(lives=2.5), r"balance\.lives` must be a whole number"),
        (changed(lives=10**10), r"balance\.lives` is beyond"),
        (changed(lives="three"), r"Expected `int`.*balance\.lives"),
        (changed(lives="x" * 601), "longer than 600"),
        (changed(lives=json.loads("[" * 20 + "]" * 20)), "nested more than 16 deep"),
    ],
    ids=range(10),
)
def test_bad_content_is_refused_by_file_or_key(tmp_path, data, complaint):
    with pytest.raises(BadPack, match=complaint):
        tuned(tmp_path, data).read(SPRINT.content_type)


@cache
def edits_of(game):
    """Half of them to `balance.json`, which is the file that hosts edit most."""
    return edits(document(game)) | edits(document(game), lambda path: path[0] == "balance")


def play_a_little(game, pack):
    """As a server does: a new account, some idle time, its first run and a challenge."""
    library = Library([game])
    library.add(pack)
    rules, mode = library.progress_rules(game, pack.hash), next(mode for mode in game.modes if mode.pays)
    rules.settle(progress := rules.new(1), 3_600_000, 0)
    standard = library.challenge_header(game, 5, pack.hash)
    loadout, place = rules.begin(progress, mode, {}).loadout, next(iter(mode.places), "")
    for header in (standard, replace(standard, mode=mode.name, loadout=loadout, place=place)):
        run = library.simulation(header)
        assert list(islice(run.play_bot(Skill.CASUAL), 150 if game.ticks_per_second else 8))
        run.restore(run.snapshot(), run.steps)
    rules.reward(progress, run.outcome)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@trying(12)
@given(data=st.data())
def test_a_fuzzed_pack_is_refused_or_can_be_played(game, data):
    whole = bundled_pack(game).data
    changed = json.dumps(edited(document(game), data.draw(edits_of(game)))).encode()
    for pack in (Pack(changed), Pack(spliced(whole, data.draw(splices(len(whole)))))):
        if unless_refused(pack.read, game.content_type):
            play_a_little(game, pack)
