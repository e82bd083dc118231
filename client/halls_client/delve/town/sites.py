"""Where each building stands on the town's three terraces, and how far it has grown."""

from typing import NamedTuple

from halls_shared.delve.account import overview as account
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.town import overview as town
from halls_shared.delve.town.standing import Standing

BACKDROP = "delve/backdrop/town"
UPPER_Y, MIDDLE_Y, LOWER_Y = 258, 430, 596
FAR = 0.9
"""The scale of the upper terrace."""


class Site(NamedTuple):
    name: str
    x: float
    y: float
    scale: float = 1
    width: float = 176
    """Of what answers to the pointer."""


SITES = {
    "graveyard": Site("Graveyard", 276, UPPER_Y, FAR),
    "archive": Site("Archive", 466, UPPER_Y, FAR),
    "spire": Site("Spire", 640, UPPER_Y, FAR, 140),
    "barracks": Site("Barracks", 812, UPPER_Y, FAR),
    "yard": Site("Training Grounds", 1004, UPPER_Y, FAR),
    "tavern": Site("Tavern", 200, MIDDLE_Y),
    "guildhall": Site("Guildhall", 436, MIDDLE_Y),
    "tax-office": Site("Tax Office", 844, MIDDLE_Y),
    "market": Site("Black Market", 1076, MIDDLE_Y),
    "forge": Site("Forge", 190, LOWER_Y),
    "gate": Site("The Gate", 640, LOWER_Y, width=220),
    "rift": Site("The Rift", 1090, LOWER_Y),
}


def standings(content: Content, progress: Progress) -> dict[str, Standing]:
    return {**town.overview(content, progress), **account.overview(content, progress)}


def drawing(building: str, standing: Standing) -> str:
    return f"delve/town/{building}-{standing.tier}"
