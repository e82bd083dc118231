"""The tiles of the attack, the skills and the consumables."""

from collections.abc import Callable

from halls_client.delve.theatre.flourishes import FLOURISHES
from halls_client.ui import Action, IconTile, Painter, Rect, theme, tip
from halls_client.ui.buttons import Handler
from halls_shared.delve.views.options import Option

SKILL_SIZE = 72
SUPPLY_SIZE = 48
CAPTION_STYLE = theme.STRONG.sized(13)
ATTACK_COLOR = theme.rgb("#a8323c")


class ActionTile(IconTile, steady=True):
    """`is_stray` is asked first at each press. It may use the press up, which then draws no complaint."""

    def __init__(
        self,
        option: Option,
        hotkey: Action | None,
        on_use: Handler,
        is_stray: Callable[[Option], bool],
        text_of: Callable[[Option], str],
        *,
        is_supply: bool = False,
        autofocus: bool = False,
    ) -> None:
        flourish = FLOURISHES.get(option.art)
        color = theme.blend(theme.RAISED, flourish.color, 0.42) if flourish else theme.RAISED
        super().__init__(
            option.art,
            None if option.passive else on_use,
            size=SUPPLY_SIZE if is_supply else SKILL_SIZE,
            color=ATTACK_COLOR if option.art == "delve/skill/attack" else color,
            accent=theme.SLATE if option.passive else theme.BRASS,
            badge=str(option.count) if is_supply else "",
            badge_color=theme.WHITE if option.count else theme.SECONDARY,
            cover=str(option.cooldown or ""),
            disabled=None if option.passive else option.reason or None,
            hotkey=None if option.passive else hotkey,
            sound=None,
            key=option.label,
            autofocus=autofocus,
            tooltip=lambda: tip(option.label, text_of(option)),
        )
        self._option, self._is_stray, self._is_supply = option, is_stray, is_supply

    def activate(self) -> None:
        if not self._is_stray(self._option):
            super().activate()

    def draw_face(self, painter: Painter) -> None:
        super().draw_face(painter)
        if not self._is_supply:
            self._draw_words(painter)

    def _draw_words(self, painter: Painter) -> None:
        option, rect = self._option, self.rect
        color = theme.SECONDARY if self.disabled else theme.TEXT
        caption = Rect(rect.x - 5, rect.bottom + 3, rect.width + 10, 18)
        painter.text_in(option.label, caption, CAPTION_STYLE.colored(color))
        note = "Passive" if option.passive else "Free" if option.free else ""
        if option.cooldown:
            note = "turn" if option.cooldown == 1 else "turns"
        if note:
            painter.text(
                note, rect.center[0], rect.bottom - 12, theme.BADGE.sized(12).colored(theme.PARCHMENT)
            )
        if option.mana:
            painter.picture("icon/mana", Rect(rect.right - 22, rect.y - 8, 30, 30))
            painter.text(str(option.mana), rect.right - 7, rect.y + 10, theme.BADGE)
