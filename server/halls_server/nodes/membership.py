"""Joining a world, and clearing up after the nodes that are gone. On SQLite there is one at a time."""

from halls_server.boards.races import Races
from halls_server.bus import Post
from halls_server.content import HostedContent
from halls_server.store import deadlines, nodes
from halls_server.store.database import Transaction
from halls_shared.contract import Refused


class Membership:
    def __init__(self, content: HostedContent, races: Races, fingerprint: str) -> None:
        self._races = races
        self._edition = {"certificate": fingerprint}
        """What all nodes must have alike, by the words for it. The database sees to the schema."""
        for name, game in content.library.games.items():
            self._edition[f"rules version of {name}"] = str(game.rules_version)
            self._edition[f"content pack of {name}"] = content.current[name].hash

    def join(self, tx: Transaction, now_ms: int) -> None:
        """Also after a lost connection, with which this node's players were sent away."""
        nodes.remove(tx, tx.node)
        _remove_the_gone(tx)
        others = nodes.others(tx)
        for edition in others.values():
            self._check(edition)
        if not others:
            deadlines.excuse_downtime(tx, now_ms)
        nodes.add(tx, self._edition)

    def tidy(self, tx: Transaction, now_ms: int) -> list[Post]:
        """A node may die between a commit and its news. Racers wait on theirs, so they are told anew."""
        return self._races.all_news(tx, now_ms) if _remove_the_gone(tx) else []

    def _check(self, theirs: dict[str, str]) -> None:
        for what in self._edition | theirs:
            own, other = (edition.get(what, "none") for edition in (self._edition, theirs))
            if own != other:
                raise Refused(
                    f"This node's {what} is {own[:12]}, and the running nodes' is {other[:12]}: "
                    "make it the same, or stop them all first."
                )


def _remove_the_gone(tx: Transaction) -> bool:
    gone = [node for node in nodes.others(tx) if tx.is_gone(node)]
    for node in gone:
        nodes.remove(tx, node)
    return bool(gone)
