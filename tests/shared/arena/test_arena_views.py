"""The Arena's words are made from its numbers."""

import pytest

from halls_shared.arena.game import ARENA
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.schema.powers import Powers
from halls_shared.arena.views.text import describe
from halls_shared.library import bundled_pack

CONTENT = bundled_pack(ARENA).read(Content)


@pytest.mark.parametrize("name", Powers.__struct_fields__)
def test_every_power_has_a_phrase(name):
    (phrase,) = describe(CONTENT, Powers(**{name: 2}))
    assert phrase.strip()


def test_phrases_carry_the_numbers_of_so_many_levels():
    powers = Powers(fire=125, cooldown_ms=-100, haste=200)
    assert describe(CONTENT, powers, 3) == ["+37.5% Fire damage", "-0.3 s cooldown", "-60% cooldown"]
    assert describe(CONTENT, powers, 0) == []
