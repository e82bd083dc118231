"""What is cut on a gravestone. Whatever a host has since removed from the content goes unnamed."""

from msgspec import Struct

from halls_shared.delve.account import legacies
from halls_shared.delve.account.document import Grave, Progress
from halls_shared.delve.schema.pack import Content


class GraveView(Struct, frozen=True):
    title: str
    portrait: str
    fate: str
    epitaph: str
    has_legacy: bool


def grave_view(content: Content, progress: Progress, grave: Grave) -> GraveView:
    calling = content.subclass.get(grave.subclass) or content.hero_class.get(grave.kind)
    dungeon, slayer = content.dungeon.get(grave.dungeon), content.enemy.get(grave.slayer)
    where = f"floor {grave.floor:,}" + (f" of {dungeon.name}" if dungeon else "")
    epitaphs = content.account.graves.epitaphs
    return GraveView(
        f"{calling.name if calling else 'A stranger'}, level {grave.level:,}",
        calling.portrait if calling else "icon/skull",
        f"Fell on {where}, to {slayer.name}." if slayer else f"Fell on {where}.",
        epitaphs[(grave.number - 1) % len(epitaphs)],
        any(legacy.death == grave.number for legacy in legacies.of_class(progress, grave.kind)),
    )
