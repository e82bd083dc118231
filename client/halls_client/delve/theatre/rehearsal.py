"""Readies, in quiet frames, the words and drawings that fights bring on without warning, likeliest first."""

from collections.abc import Iterable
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
from halls_shared.delve.schema.effects import Summon, Trait
from halls_shared.delve.schema.entries import Biome, Boss, Move, StatusKind
from halls_shared.delve.schema.pack import Content
from halls_shared.schema import Entry

ICON_SIZE = 64
SPOKEN, SHOUTED = floater_style(20), floater_style(28)
_MARKS = (marks.SLASH, marks.RING, marks.BOLT, marks.FIREBALL)


class Rehearsal:
    def __init__(self, painter: Painter, content: Content) -> None:
        self._content = content
        self._common = Warmup(painter, drawings=_drawings(content), texts=_common_texts(content))
        self._local = {row.id: Warmup(painter, texts=_biome_texts(content, row)) for row in content.biomes}
        self._rare = Warmup(painter, texts=_rare_texts(content))
        self._servants = Warmup(painter, drawings=_servants(content))
        self._natives = {
            biome.id: Warmup(painter, drawings=[(content.enemy[name].art, 1) for name in biome.enemies])
            for biome in content.biomes
        }

    def step(self, next_depth: int, *, is_between_rooms: bool) -> None:
        """An enemy's drawing takes as long as a whole frame, so those wait until there is no fight."""
        biome = biome_at(self._content, next_depth).id
        for words in (self._common, self._local[biome], self._rare):
            if words.step():
                break
        if is_between_rooms:
            self._servants.step()
            self._natives[biome].step()


def _summoned(moves: Iterable[Move]) -> list[str]:
    return [deed.enemy for move in moves for deed in move.actions if isinstance(deed, Summon) and deed.enemy]


def _servants(content: Content) -> list[tuple[str, float]]:
    return [(content.enemy[name].art, 1) for name in _summoned(content.moves)]


def _drawings(content: Content) -> list[tuple[str, float]]:
    return [
        *((mark.sprite, mark.scale) for mark in _MARKS),
        *((f"delve/intent/{intent}", INTENT_SCALE) for intent in INTENTS),
        *((status.art, BADGE_SIZE / ICON_SIZE) for status in content.statuses),
    ]


def _common_texts(content: Content) -> list[tuple[str, TextStyle]]:
    """Letters come before words, which are put together from them."""
    figures = (floater_style(40), floater_style(56), FIGURE_STYLE, SPOKEN, SHOUTED, CORNER_STYLE, NAME_STYLE)
    lettered = (SPOKEN, CORNER_STYLE, SHOUTED, NAME_STYLE, theme.BANNER, DETAIL_STYLE)
    skills = [content.skill[name] for row in content.classes for name in row.skills]
    return [
        *((figure, style) for style in (*figures, theme.BADGE) for figure in digits + "+-×"),
        *((letter, style) for style in lettered for letter in ascii_letters),
        *(
            (look.word, style)
            for look in INTENTS.values()
            for style in (WORD_STYLE, theme.STRONG, theme.CAPTION)
        ),
        *_names([*skills, *content.statuses, *content.elites, *(row.mechanic for row in content.classes)]),
        *((status.name, SHOUTED) for status in content.statuses if status.kind is StatusKind.DRAIN),
    ]


def _biome_texts(content: Content, biome: Biome) -> list[tuple[str, TextStyle]]:
    """Those of its enemies, its bosses, and whatever they summon."""
    foes = [content.enemy[name] for name in (*biome.enemies, *biome.bosses)]
    phases = [phase for foe in foes if isinstance(foe, Boss) for phase in foe.later_phases]
    patterns = [*(foe.moves for foe in foes), *(phase.moves for phase in phases)]
    moves = [content.move[name] for pattern in patterns for name in pattern]
    foes += [content.enemy[name] for name in _summoned(moves)]
    return [
        *((foe.name, style) for foe in foes for style in (NAME_STYLE, CORNER_STYLE)),
        *_names([*moves, *(foe.trait for foe in foes)]),
        *((f"{content.enemy[name].name} enters phase 23", DETAIL_STYLE) for name in biome.bosses),
        *((phase.name, style) for phase in phases for style in (theme.BANNER, CORNER_STYLE)),
    ]


def _rare_texts(content: Content) -> list[tuple[str, TextStyle]]:
    traits = [*(row.trait for row in content.subclasses), *(row.trait for row in content.uniques)]
    return _names([*content.skills, *traits, *content.boons, *content.moves])


def _names(rows: Iterable[Entry | Trait]) -> list[tuple[str, TextStyle]]:
    return [(row.name, style) for row in rows for style in (SPOKEN, CORNER_STYLE)]
