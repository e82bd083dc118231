"""Lays cells out side by side with their names, for judging drawings by eye."""

from PIL import Image, ImageDraw, ImageFont

from atlas.raster import Cell

BACKGROUND = "#26233f"
LABEL_COLOUR = "#e0e0e0"
SHEET_WIDTH = 1960
MARGIN = 12
LABEL_HEIGHT = 32
ICON_SIZE = (128, 128)
SMALLEST_ICON_SIZE = (24, 24)


def contact_sheet(cells: list[Cell], zoom: float) -> Image.Image:
    """`zoom` is sheet pixels per canvas unit."""
    placed = []
    x = y = bottom = MARGIN
    for card in (_card(cell, zoom) for cell in cells):
        if x > MARGIN and x + card.width > SHEET_WIDTH:
            x, y = MARGIN, bottom
        placed.append((card, x, y))
        x, bottom = x + card.width + MARGIN, max(bottom, y + card.height + MARGIN)
    sheet = Image.new("RGB", (max(x + card.width for card, x, _ in placed) + MARGIN, bottom), BACKGROUND)
    for card, x, y in placed:
        sheet.paste(card, (x, y))
    return sheet


def _card(cell: Cell, zoom: float) -> Image.Image:
    width, height = (max(1, round(side * zoom / cell.scale)) for side in cell.image.size)
    card = Image.new("RGBA", (max(width, ICON_SIZE[0]), height + LABEL_HEIGHT), BACKGROUND)
    card.alpha_composite(cell.image.resize((width, height)))
    if cell.image.size == ICON_SIZE:
        card.alpha_composite(cell.image.resize(SMALLEST_ICON_SIZE), (card.width - 26, height + 4))
    folder, _, name = cell.name.rpartition("/")
    label = f"{name}\n{folder.rpartition('/')[2]} {cell.image.width / cell.scale:.0f}"
    label += f"x{cell.image.height / cell.scale:.0f}"
    ImageDraw.Draw(card).text((0, height + 2), label, LABEL_COLOUR, ImageFont.load_default(12), spacing=2)
    return card
