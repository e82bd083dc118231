"""The screen behind each building's door."""

from halls_client.delve.town.archive import Archive
from halls_client.delve.town.barracks import Barracks
from halls_client.delve.town.forge import Forge
from halls_client.delve.town.gate import Gate
from halls_client.delve.town.graveyard import Graveyard
from halls_client.delve.town.guildhall import Guildhall
from halls_client.delve.town.interior import Interior
from halls_client.delve.town.market import Market
from halls_client.delve.town.rift import Rift
from halls_client.delve.town.spire import Spire
from halls_client.delve.town.tavern import Tavern
from halls_client.delve.town.tax_office import TaxOffice
from halls_client.delve.town.yard import Yard

_KINDS: tuple[type[Interior], ...] = (
    Archive,
    Barracks,
    Forge,
    Gate,
    Graveyard,
    Guildhall,
    Market,
    Rift,
    Spire,
    Tavern,
    TaxOffice,
    Yard,
)
INTERIORS = {kind.building: kind for kind in _KINDS}
