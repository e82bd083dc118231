"""How the ladders' laurels are shown."""

from halls_client.hall import Emblem
from halls_shared.community.seasons import Laurel

_PLACES = {
    Laurel.CHAMPION: "First on a ladder",
    Laurel.LAUREATE: "In its first tenth",
    Laurel.CONTENDER: "Anywhere on it",
}
_NOTES = {
    Laurel.CHAMPION: "Ended a season first on the ladder.",
    Laurel.LAUREATE: "Ended a season in the first tenth of the ladder.",
    Laurel.CONTENDER: "Ended a season on the ladder.",
}
LAURELS: dict[str, Emblem] = {
    laurel: Emblem(laurel.capitalize(), f"community/laurel-{laurel}", _PLACES[laurel], _NOTES[laurel])
    for laurel in Laurel
}
