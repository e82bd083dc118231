"""The screen behind each building's door."""

from halls_client.delve.town.archive import Archive
from halls_client.delve.town.gate import Gate
from halls_client.delve.town.graveyard import Graveyard
from halls_client.delve.town.guildhall import Guildhall
from halls_client.delve.town.interior import Interior
from halls_client.delve.town.rift import Rift
from halls_client.delve.town.spire import Spire

_KINDS: tuple[type[Interior], ...] = (Archive, Gate, Graveyard, Guildhall, Rift, Spire)
INTERIORS = {kind.building: kind for kind in _KINDS}
