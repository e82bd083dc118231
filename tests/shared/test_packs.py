import json

import pytest

from halls_shared.library import bundled_pack
from halls_shared.packs import MAX_PACK_BYTES, BadPack, build_pack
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
        (changed().decode().encode("utf-16"), r"balance\.json is not UTF-8"),
        (b"[" * 100_000, r"balance\.json is not valid JSON"),
        (b" " * (MAX_PACK_BYTES + 1), r"balance\.json is larger than"),
        (changed(lives=2.5), r"balance\.lives` must be a whole number"),
        (changed(lives=10**10), r"balance\.lives` is beyond"),
        (changed(lives="three"), r"Expected `int`.*balance\.lives"),
        (changed(lives="x" * 601), "longer than 600"),
        (changed(lives=json.loads("[" * 20 + "]" * 20)), "nested more than 16 deep"),
    ],
    ids=range(9),
)
def test_bad_content_is_refused_by_file_or_key(tmp_path, data, complaint):
    with pytest.raises(BadPack, match=complaint):
        tuned(tmp_path, data).read(SPRINT.content_type)
