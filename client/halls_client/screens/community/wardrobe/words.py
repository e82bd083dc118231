"""What the wardrobe says of each slot and cosmetic, and of how one is earned."""

from typing import NamedTuple

from halls_shared.community.cosmetics import Cosmetic, Slot
from halls_shared.community.seasons import track

SEASONS_AHEAD = ("This season", "Next season")


class Rack(NamedTuple):
    name: str
    note: str
    plain: str
    """What wearing nothing is called."""
    plain_art: str


RACKS = {
    Slot.SKIN: Rack("Skin", "Your hero wears it in all four games.", "Own colours", "delve/portrait/mage"),
    Slot.THEME: Rack("Theme", "It dresses every panel and button. Only you see it.", "Brass", "ui/panel@"),
    Slot.DEATH: Rack("Death", "It plays when your hero, or your ghost, falls.", "A quiet end", "icon/skull"),
    Slot.LOOT: Rack("Loot", "It flies up from what you win and pick up.", "Plain glitter", "icon/gold"),
    Slot.STONE: Rack("Grave", "It stands where your hero fell.", "The sexton's stone", "delve/stone/plain"),
    Slot.TITLE: Rack("Title", "It follows your name wherever others meet you.", "No title", "icon/person"),
}
BLURBS = {
    "verdant": "Leaf green and linen, in a ring of vine.",
    "ember": "Charcoal and flame. The floor smoulders.",
    "frost": "White as rime, under a snowfall of your own.",
    "shade": "The colours of night, and moths for company.",
    "gilded": "Cloth of gold, on a sun of gold leaf.",
    "royal": "The purple, a carpet and a crown.",
    "verdigris": "Old copper, grown over with ivy.",
    "glacier": "Deep ice, edged with silver.",
    "crimson": "Dark wine, thorns and rubies.",
    "amethyst": "Violet, set with cut gems.",
    "petals": "You go in a drift of blossom.",
    "bats": "A puff of dark, and you fly off in all directions.",
    "shatter": "You break like a stained window.",
    "starfall": "The sky comes down to mourn you.",
    "embers": "Every find is hot from the forge.",
    "bubbles": "Every find comes up like sunken treasure.",
    "notes": "Every find is music.",
    "runes": "Every find is written in light.",
    "oak": "Something good grows of it.",
    "lantern": "A light is kept for you.",
    "blade": "Your sword stands guard.",
    "crystal": "It will outlast the halls.",
}


def how_earned(cosmetic: Cosmetic, season: int | None) -> str:
    """`season` is the present one's number, if that is known."""
    if cosmetic.deed:
        return cosmetic.deed.task
    for ahead, when in enumerate(SEASONS_AHEAD):
        for step, milestone in enumerate(track((season or 1) + ahead), start=1):
            if milestone.cosmetic == cosmetic.id:
                return (
                    f"{when if season else 'A season'}'s track: step {step}, at {milestone.points:,} points"
                )
    return "A later season's track"
