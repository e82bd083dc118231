"""The rules speak to the player, and know no accounts. This fits their words to onlookers and rivals."""

import re
from collections.abc import Mapping

from msgspec.structs import asdict, replace

from halls_shared.contract import Event
from halls_shared.delve.events import Who

_IRREGULAR = {"have": "has", "reach": "reaches"}


def retold(line: str, hero: str) -> str:
    """`You get an axe.` becomes `The Knight gets an axe.`"""
    line = re.sub(r"^You (\w+)", lambda you: f"The {hero} {_IRREGULAR.get(you[1], f'{you[1]}s')}", line)
    return re.sub(r" you\.$", lambda _: f" the {hero}.", line)


def renamed(event: Event, names: Mapping[int, str]) -> Event:
    """With those combatants, by id, called by those names."""
    parties = {
        role: Who(who.id, names[who.id])
        for role, who in asdict(event).items()
        if isinstance(who, Who) and who.id in names
    }
    return replace(event, **parties)
