"""What the screens call the hero whom a run's header carries."""

from halls_client.delve.theatre.ghostly import UNNAMED
from halls_protocol.records import Rival, labelled
from halls_shared.contract import Header


def opponent_name(header: Header, rival: Rival | None) -> str:
    """Without a record in the header, the rival is a wanderer and nobody's hero."""
    if rival is None or not header.ghost:
        return UNNAMED
    return labelled(rival.name, rival.is_bot)
