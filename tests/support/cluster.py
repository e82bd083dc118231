"""Several real nodes on one real PostgreSQL, over one fake clock and in-memory networks."""

from tests.support.community import Player
from tests.support.testbed import Testbed


class Cluster:
    """Each node is a testbed. A device stays with the one that made it, until it is sent to another."""

    def __init__(self, folder, database_url, size=2):
        first = Testbed(folder / "0", database_url=database_url)
        self.nodes = [first]
        for number in range(1, size):
            self.nodes.append(Testbed(folder / str(number), database_url=database_url, clock=first.clock))
            self.nodes[-1].sessions = first.sessions
        self.advance, self.until, self.wait, self.play = first.advance, first.until, first.wait, first.play

    def players(self, names):
        """Dealt to the nodes in turn."""
        return [Player(self.nodes[turn % len(self.nodes)], name) for turn, name in enumerate(names.split())]

    def send(self, player, node, *, silently=False):
        """To that node, by dropping its connection. If `silently`, the old node is never told."""
        network = player.testbed.device(player.name).network
        network.accept = node.accept
        for near, _ in network.connections:
            near.is_mute = silently
            near.loseConnection()

    def settle(self):
        """Long enough for news to cross."""
        self.advance(0.3)

    def close(self):
        for node in self.nodes:
            node.kill_server()
