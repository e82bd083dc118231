"""What the screens call the hero whom a run's header carries."""

from halls_client.delve.theatre.ghostly import UNNAMED
from halls_protocol import records
from halls_shared.contract import Header
from halls_shared.delve.game import DELVE


def opponent_name(header: Header, rival: records.Rival | None) -> str:
    return records.opponent_name(DELVE.mode(header.mode), rival) or UNNAMED
