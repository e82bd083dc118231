"""Cosmetics, and those who wear them, as widgets."""

from halls_client.cosmetics.skins import AURAS, dressed
from halls_client.ui import Painter, Picture, Rect, Widget
from halls_client.ui.dyes import dyed
from halls_shared.community.cosmetics import COSMETICS, Look, Slot

FACE = "delve/portrait/mage"
UNKNOWN = "icon/help"


class _Portrait(Picture, steady=True):
    def __init__(self, art: str, skin: str, size: float) -> None:
        super().__init__(dressed(art, skin), size)
        self._aura = AURAS.get(skin)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self._aura:
            (x, y), side = self.rect.center, min(self.rect.width, self.rect.height)
            painter.picture(self._aura.mote, Rect(x + 0.1 * side, y + 0.1 * side, 0.42 * side, 0.42 * side))


class _Swatch(Picture, steady=True):
    """A theme's panel, with one of its buttons on it."""

    def __init__(self, theme_id: str, size: float) -> None:
        super().__init__(dyed(f"cosmetics/theme/{theme_id}", theme_id), size)
        self._button = dyed("ui/button", theme_id)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        painter.picture(self._button, self.rect.inset(self.rect.width / 4, self.rect.height / 4))


def portrait(look: Look, size: float, art: str = FACE) -> Widget:
    """A face in that look's skin, with the skin's ornament on its rim."""
    return _Portrait(art, look.skin, size)


def cosmetic_picture(cosmetic_id: str, size: float) -> Widget:
    cosmetic = COSMETICS.get(cosmetic_id)
    if cosmetic is None:
        return Picture(UNKNOWN, size)
    if cosmetic.slot is Slot.SKIN:
        return _Portrait(FACE, cosmetic_id, size)
    if cosmetic.slot is Slot.THEME:
        return _Swatch(cosmetic_id, size)
    return Picture(f"cosmetics/{cosmetic.slot}/{cosmetic_id}", size)
