"""Readies, in quiet frames, the words and drawings that fights bring on without warning."""

from string import ascii_letters, digits

from halls_client.delve.theatre import marks
from halls_client.delve.theatre.chronicle import CORNER_STYLE
from halls_client.delve.theatre.plates import (
    BADGE_SIZE,
    FIGURE_STYLE,
    INTENT_SCALE,
    INTENTS,
    NAME_STYLE,
    WORD_STYLE,
)
from halls_client.screens.banner import DETAIL_STYLE
from halls_client.ui import Painter, Warmup, theme
from halls_client.ui.effects import floater_style
from halls_client.ui.theme import TextStyle
from halls_shared.delve.rules.world import biome_at
from halls_shared.delve.schema.effects import Summon
from halls_shared.delve.schema.pack import Content

ICON_SIZE = 64
_MARKS = (marks.SLASH, marks.RING, marks.BOLT, marks.FIREBALL)


class Rehearsal:
    def __init__(self, painter: Painter, content: Content) -> None:
        self._content = content
        self._common = Warmup(painter, drawings=_drawings(content), texts=_texts(content))
        self._servants = Warmup(painter, drawings=_servants(content))
        self._natives = {
            biome.id: Warmup(painter, drawings=[(content.enemy[name].art, 1) for name in biome.enemies])
            for biome in content.biomes
        }

    def step(self, next_depth: int, *, is_between_rooms: bool) -> None:
        """An enemy's drawing takes as long as a whole frame, so those wait until there is no fight."""
        self._common.step()
        if is_between_rooms:
            self._servants.step()
            self._natives[biome_at(self._content, next_depth).id].step()


def _servants(content: Content) -> list[tuple[str, float]]:
    deeds = [deed for move in content.moves for deed in move.actions]
    return [(content.enemy[deed.enemy].art, 1) for deed in deeds if isinstance(deed, Summon) and deed.enemy]


def _drawings(content: Content) -> list[tuple[str, float]]:
    return [
        *((mark.sprite, mark.scale) for mark in _MARKS),
        *((f"delve/intent/{intent}", INTENT_SCALE) for intent in INTENTS),
        *((status.art, BADGE_SIZE / ICON_SIZE) for status in content.statuses),
    ]


def _texts(content: Content) -> list[tuple[str, TextStyle]]:
    """Letters come before words, which are put together from them."""
    spoken, shouted = floater_style(20), floater_style(28)
    figures = (floater_style(40), floater_style(56), FIGURE_STYLE, spoken, shouted, CORNER_STYLE, NAME_STYLE)
    lettered = (spoken, CORNER_STYLE, shouted, NAME_STYLE, theme.BANNER, DETAIL_STYLE)
    foes = (*content.enemies, *content.bosses)
    traits = (*(foe.trait for foe in foes), *(row.mechanic for row in content.classes))
    traits += (*(row.trait for row in content.subclasses), *(row.trait for row in content.uniques))
    tables = (content.skills, content.statuses, content.moves, traits, content.elites, content.boons)
    names = [row.name for table in tables for row in table]
    return [
        *((figure, style) for style in figures for figure in digits + "+-×"),
        *((letter, style) for style in lettered for letter in ascii_letters),
        *(
            (look.word, style)
            for look in INTENTS.values()
            for style in (WORD_STYLE, theme.STRONG, theme.CAPTION)
        ),
        *((name, style) for name in names for style in (spoken, CORNER_STYLE)),
        *((status.name, shouted) for status in content.statuses),
        *((foe.name, style) for foe in foes for style in (NAME_STYLE, CORNER_STYLE)),
        *((f"{boss.name} enters phase 23", DETAIL_STYLE) for boss in content.bosses),
        *(
            (phase.name, style)
            for boss in content.bosses
            for phase in boss.later_phases
            for style in (theme.BANNER, CORNER_STYLE)
        ),
    ]
