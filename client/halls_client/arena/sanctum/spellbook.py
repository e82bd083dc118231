"""The Sanctum's page of named combinations: those found in full, and a hint for each of the rest."""

from halls_client.ui import Card, Column, Fit, Label, Picture, Row, ScrollList, Widget, grid, theme, tip
from halls_shared.arena.progress import Progress
from halls_shared.arena.schema.entries import Combination
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.views.text import describe
from halls_shared.wording import counted, sentence

CARD_HEIGHT = 77


def found_words(content: Content, progress: Progress) -> str:
    found = sum(row.id in progress.spellbook for row in content.combinations)
    return f"{found} of {len(content.combinations)} combinations found."


def spellbook_page(content: Content, progress: Progress) -> Widget:
    cards = [
        _found(content, row) if row.id in progress.spellbook else _unfound(content, row)
        for row in content.combinations
    ]
    return ScrollList([grid(cards, 3, gap=6)], grow=1)


def _found(content: Content, row: Combination) -> Widget:
    runes = Row(*(Picture(f"arena/element/{rune}", 18) for rune in row.runes), gap=0)
    heading = Row(Label(row.name, theme.STRONG, color=theme.PARCHMENT, grow=1), runes, gap=4)
    effect = sentence(", ".join(describe(content, row.powers)))
    recipe = f"Begin a spell with {', '.join(content.rune[rune].name for rune in row.runes)}."
    tooltip = tip(row.name, recipe, effect, _needs(content, row))
    return _card(row.art, heading, Label(effect, theme.SMALL.sized(13), fit=Fit.WRAP), theme.ARCANE, tooltip)


def _unfound(content: Content, row: Combination) -> Widget:
    length = counted(len(row.runes), "rune")
    heading = Row(Label("Unknown", theme.STRONG, color=theme.SECONDARY, grow=1), Label(length, theme.CAPTION))
    hint = Label(row.hint, theme.SMALL.sized(13), color=theme.IRON, fit=Fit.WRAP)
    tooltip = tip("Not found yet", "Cast it in a trial to enter it here.", _needs(content, row))
    return _card("arena/combo/unknown", heading, hint, None, tooltip)


def _needs(content: Content, row: Combination) -> str | None:
    return row.upgrade and f"It needs {content.upgrade[row.upgrade].name}, from the Forge."


def _card(art: str, heading: Widget, words: Widget, accent: theme.Color | None, tooltip: Widget) -> Widget:
    line = Row(Picture(art, 44), Column(heading, words, gap=1, grow=1), grow=1)
    return Card(line, accent=accent, padding=(10, 6), height=CARD_HEIGHT, tooltip=tooltip)
