"""What a seed holds: each duel of the map, and the first tiles of an unchanged deck."""

from halls_shared.contract import CatalogRow
from halls_shared.lexicon.rules.chart import chart_of
from halls_shared.lexicon.rules.tiles import shuffled, starting_deck
from halls_shared.lexicon.schema import Content

TILES = 14


def catalog(content: Content, seed: int) -> list[CatalogRow]:
    return [
        {
            "chapter": chapter + 1,
            "lane": node.lane + 1,
            "enemy": "Elite " * node.is_elite + content.enemy[node.enemy].name,
            "prize": content.kind[node.prize].name if node.prize else "",
            "onward": " ".join(str(lane + 1) for lane in node.onward),
            "tiles": _tiles(content, seed, chapter),
        }
        for chapter, row in enumerate(chart_of(content, seed))
        for node in row
    ]


def _tiles(content: Content, seed: int, chapter: int) -> str:
    bag = shuffled(content, seed, starting_deck(content), chapter)[:TILES]
    return " ".join(f"{tile.letter}({tile.kind})" if tile.kind else tile.letter for tile in bag)
