"""What an onlooker has in place of the bottom panel: the runes, their spell, and the upgrades bought."""

from halls_client.arena.hud import look
from halls_client.arena.hud.panel import TOP
from halls_client.screens.watching.view import VIEW_BOTTOM
from halls_client.ui import (
    WIDTH,
    Align,
    Column,
    IconTile,
    Label,
    Panel,
    Picture,
    Row,
    Stack,
    Widget,
    grid,
    theme,
    tip,
)
from halls_shared.arena.rules.run import Run
from halls_shared.arena.units import MAX_SLOTS
from halls_shared.arena.views.spell import preview, rune_note
from halls_shared.arena.views.wares import ware

UPGRADES_WIDTH = 528
LARGE_TILE, SMALL_TILE, TILE_GAP = 48, 32, 3


def shelf(run: Run) -> Widget:
    height = VIEW_BOTTOM - TOP
    line = Row(_runes(run), _spell(run), _upgrades(run), gap=18, padding=(14, 0), width=WIDTH, height=height)
    return Stack(Picture("ui/bottom-bar").at(0, TOP - 6), line.at(0, TOP + 2))


def _runes(run: Run) -> Widget:
    runes = run.state.spell.runes
    stones = [
        Picture(f"arena/rune/{rune}", 54, tooltip=tip(*rune_note(run.content, rune, place)))
        for place, rune in enumerate(runes)
    ]
    return Row(*stones, *(Picture("arena/rune/sealed", 54) for _ in range(MAX_SLOTS - len(runes))), gap=2)


def _spell(run: Run) -> Widget:
    runes = run.state.spell.runes
    spell = preview(run, runes, run.state.found)
    name = Label(spell.name, look.TITLE, color=theme.GOLD if spell.art else look.ELEMENT_INKS[runes[0]])
    figures = f"{spell.damage} damage · {spell.cost} mana · {spell.cooldown}"
    return Column(
        Row(Picture(spell.art, 26) if spell.art else None, name, gap=5),
        Label(figures, look.AMOUNT),
        gap=2,
        grow=1,
        tooltip=tip(spell.name, spell.traits, spell.effect or None),
    )


def _upgrades(run: Run) -> Widget:
    owned = [ware(run, upgrade) for upgrade in run.content.upgrades if upgrade.id in run.state.levels]
    size = LARGE_TILE if len(owned) * (LARGE_TILE + TILE_GAP) <= UPGRADES_WIDTH else SMALL_TILE
    tiles = [
        IconTile(
            one.art, size=size, badge=str(one.level) if one.max_level > 1 else "", tooltip=tip(*one.note)
        )
        for one in owned
    ]
    rows = grid(tiles, UPGRADES_WIDTH // (size + TILE_GAP), gap=TILE_GAP, width=UPGRADES_WIDTH)
    caption = Label("UPGRADES" if owned else "NO UPGRADES YET", look.TAG)
    line = Row(caption, rows if owned else None, gap=10)
    return Panel(
        line, skin="ui/inset", padding=(12, 0), justify=Align.CENTER, width=UPGRADES_WIDTH + 96, height=72
    )
