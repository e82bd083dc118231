"""The tiles of the attack, the skills and the consumables."""

from collections.abc import Callable
from functools import cache

from halls_client.delve.actions import ATTACK
from halls_client.delve.sight import Sight
from halls_client.delve.theatre.flourishes import FLOURISHES
from halls_client.ui import Action, IconTile, Painter, Rect, theme, tip
from halls_client.ui.fonts import text_width
from halls_client.ui.theme import Color
from halls_shared.contract import Input
from halls_shared.delve.rules.abilities import BASIC_ATTACK
from halls_shared.delve.views.options import Option

CAPTION_STYLE = theme.STRONG.sized(13)
NOTE_STYLE = theme.BADGE.sized(12).colored(theme.PARCHMENT)
ATTACK_COLOR = theme.rgb("#a8323c")
LONGEST_LINE = 1.15
"""A name that would have to shrink by more than this takes two lines."""
ROOMY = 60
"""A tile of this size has room for more than its icon."""


@cache
def _color(art: str) -> Color:
    if art == BASIC_ATTACK.art:
        return ATTACK_COLOR
    return theme.blend(theme.RAISED, FLOURISHES[art].color, 0.42) if art in FLOURISHES else theme.RAISED


class ActionTile(IconTile, steady=True):
    """It lasts from round to round, and `show` brings it up to date."""

    def __init__(
        self,
        option: Option,
        sight: Sight,
        hotkey: Action | None,
        on_use: Callable[[Input], None],
        is_stray: Callable[[Option], bool],
        size: float,
        *,
        is_supply: bool = False,
        has_caption: bool = False,
    ) -> None:
        """`is_stray` is asked first at each press. It may use the press up, which then draws no complaint."""
        super().__init__(
            option.art,
            lambda: on_use(self._option.move),
            size=size,
            accent=theme.BRASS,
            hotkey=hotkey,
            sound=None,
            key=BASIC_ATTACK.name if hotkey is ATTACK else option.label,
            tooltip=lambda: tip(self._option.label, self._sight.text_of(self._option)),
        )
        self._is_stray, self._is_supply, self._has_caption = is_stray, is_supply, has_caption
        self.show(option, sight)

    def show(self, option: Option, sight: Sight) -> None:
        """The attack's tile is also the one for holding back, in rounds when the hero must."""
        self._option, self._sight = option, sight
        self.icon, self.color = option.art, _color(option.art)
        self.disabled, self.cover = option.reason or None, str(option.cooldown or "")
        self.badge = str(option.count) if self._is_supply and option.count else ""
        self._looks = (bool(self.disabled), self.cover, self.badge, option.mana, option.art)

    def pose(self) -> object:
        return super().pose(), self._looks

    def explained(self) -> object:
        return self._sight

    def activate(self) -> None:
        if not self._is_stray(self._option):
            super().activate()

    def draw_face(self, painter: Painter) -> None:
        super().draw_face(painter)
        if not self._is_supply:
            self._draw_words(painter)

    def _draw_words(self, painter: Painter) -> None:
        option, rect = self._option, self.rect
        if self._has_caption:
            color = theme.SECONDARY if self.disabled else theme.TEXT
            caption = Rect(rect.x - 6, rect.bottom + 3, rect.width + 12, 18)
            if text_width(option.label, CAPTION_STYLE) <= caption.width * LONGEST_LINE:
                painter.text_in(option.label, caption, CAPTION_STYLE.colored(color))
            else:
                for line, words in enumerate(option.label.split(maxsplit=1)):
                    painter.text_in(words, caption.moved(0, 12 * line - 2), NOTE_STYLE.colored(color))
        note = "Free" if option.free else ""
        if option.cooldown:
            note = "" if rect.width < ROOMY else "turn" if option.cooldown == 1 else "turns"
        if note:
            painter.text(note, rect.center[0], rect.bottom - rect.width / 6, NOTE_STYLE)
        if option.mana:
            x = rect.right - (9 if rect.width >= ROOMY else 3)
            painter.picture("icon/mana", Rect(x - 15, rect.y - 8, 30, 30))
            painter.text(str(option.mana), x, rect.y + 10, theme.BADGE)
