"""A guild's banner. Its colour and its charge follow from its name, so everyone sees the same one."""

from zlib import crc32

from halls_client.ui import Drawing, Painter, Rect, Widget, theme
from halls_protocol.names import name_key

CLOTH_SIZE = (140, 160)
COLORS = tuple(
    map(theme.rgb, ("#c8384c", "#3f6fd8", "#2f9a5c", "#9040c8", "#d8702c", "#1f98a0", "#b83c8c", "#565a84"))
)
CHARGES = ("crown", "swords", "skull", "eye", "heart", "luck", "streak", "ghost", "trophy", "bell", "mana")


def banner(guild: str, height: float) -> Widget:
    """With no name, a blank one."""
    charge, color = divmod(crc32(name_key(guild).encode()), len(COLORS))
    scale = height / CLOTH_SIZE[1]

    def paint(painter: Painter, rect: Rect) -> None:
        x, y = rect.center
        painter.glow(x, y, height * 0.7, COLORS[color], 0.3 if guild else 0)
        painter.sprite(
            "community/banner-cloth", x, y, scale=scale, tint=COLORS[color] if guild else theme.SLATE
        )
        painter.sprite("community/banner-trim", x, y, scale=scale)
        if guild:
            painter.sprite(f"icon/{CHARGES[charge % len(CHARGES)]}", x, y - 4 * scale, scale=scale * 0.9)

    return Drawing(paint, width=CLOTH_SIZE[0] * scale, height=height)
