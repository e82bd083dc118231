"""What prestiges have brought: the mage's circle, the way to the next tier, and the acceleration."""

from halls_client.arena.field.mage import MAGE_HEIGHT
from halls_client.arena.field.palette import CIRCLE
from halls_client.arena.goals import prestiges_to_next_tier
from halls_client.arena.tiers import TIER_NAMES
from halls_client.cosmetics.skins import draw_aura
from halls_client.ui import CENTER, Align, Bar, Label, Painter, Panel, Row, Stage, Widget, grid, theme, tip
from halls_client.ui.dyes import dye_of
from halls_shared.arena.loadout import acceleration, visual_tier
from halls_shared.arena.schema.pack import Content
from halls_shared.wording import counted, factor, percent

BOONS = (
    ("pace", "Wave pace", factor, "Enemies come, and the rests between waves pass, this much faster."),
    ("income", "Income", factor, "Multiplies the mana and iron that you earn."),
    ("unlock_price", "Unlock prices", percent, "What rune slots and other unlocks cost in the Forge."),
)


def draw_mage(painter: Painter, stage: Stage, tier: int, art: str, x: float, y: float, scale: float) -> None:
    """In the tier's circle, with the feet at `x` and `y`."""
    pulse = stage.sway(3.4)
    painter.glow(x, y - 30 * scale, 130 * scale, theme.ARCANE, 0.3 + 0.06 * pulse)
    circle_y = y - 12 * scale
    painter.sprite(
        f"arena/circle/{tier}", x, circle_y, scale=scale * 0.9, tint=CIRCLE, opacity=0.88 + 0.1 * pulse
    )
    painter.sprite("fx/shadow", x, y - 2 * scale, scale=scale * 0.45)
    draw_aura(painter, stage, dye_of(art), x, y, MAGE_HEIGHT * scale)
    painter.sprite(art, x, y, scale=scale, stretch=1 + 0.014 * stage.sway(2.8))


def tier_bar(content: Content, prestiges: int) -> Widget:
    steps, tier = (0, *content.balance.prestige.tiers_from), visual_tier(content, prestiges)
    if wanting := prestiges_to_next_tier(content, prestiges):
        words = f"{counted(wanting, 'prestige')} to {TIER_NAMES[tier + 1]}"
        return Bar(
            prestiges - steps[tier], steps[tier + 1] - steps[tier], color=theme.PURPLE, text=words, height=22
        )
    return Bar(1, color=theme.PURPLE, text="The highest tier", height=22)


def acceleration_tiles(content: Content, prestiges: int) -> Widget:
    """Each figure with so many prestiges, and what one more makes of it."""
    tiles: list[Widget] = []
    for field, name, written, meaning in BOONS:
        now, then = (written(getattr(acceleration(content, n), field)) for n in (prestiges, prestiges + 1))
        change = Label(f"→ {then}", theme.STRONG.sized(15), color=theme.SUCCESS) if then != now else None
        tiles.append(
            Panel(
                Label(name, theme.CAPTION, anchor=CENTER),
                Row(
                    Label(now, theme.STRONG.sized(15), color=theme.WHITE), change, gap=4, justify=Align.CENTER
                ),
                skin="ui/inset",
                gap=0,
                padding=(6, 5),
                tooltip=tip(name, meaning, change and f"One more prestige takes it from {now} to {then}."),
            )
        )
    return grid(tiles, len(tiles), gap=6)
