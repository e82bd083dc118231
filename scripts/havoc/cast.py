"""Everyone in one trial: the server, its host, and players who launch the game again whenever it stops."""

from pathlib import Path

from havoc.deeds import ERRANDS, PLAY, Doer, Party
from havoc.host import Host
from havoc.players import Device, Launch, Player
from havoc.record import Record
from havoc.server import Server, new_world
from havoc.story import Story

NAMES = ("Lantern", "Cobweb", "Ember", "Thistle", "Flint")


class Cast:
    def __init__(self, story: Story, folder: Path) -> None:
        self.story, self.record = story, Record()
        self.server = Server(story, new_world(folder / "server"))
        self.host = Host(story, self.server, self.record)
        self.party = Party(list(NAMES[: story.luck.randint(3, len(NAMES))]))
        self.players = [Player(name, folder) for name in self.party.names]
        for player in self.players:
            self.launch(player, player.devices[0])
        story.after(1, self._relaunch)
        story.after(1, self.host.keep_checking)

    def launch(self, player: Player, device: Device) -> None:
        for earlier in player.launches:
            if earlier.device is device:
                earlier.kill()
        if self.story.luck.random() < 0.2:
            device.token = ""
        doer = Doer(Launch(self.story, self.server, self.record, player, device), self.party)
        self.story.start(doer.keep_doing(PLAY, 0.5))
        self.story.start(doer.keep_doing(ERRANDS, 5))

    def why_unsettled(self) -> str:
        for player in self.players:
            alive = [launch for launch in player.launches if launch.clock.is_alive]
            if len(alive) != 1:
                return f"{player.name} has {len(alive)} clients running"
            if cause := alive[0].why_unsettled:
                return cause
        return ""

    def close(self) -> None:
        self.server.kill()
        self.host.database.close()
        for player in self.players:
            for launch in player.launches:
                launch.kill()
                launch.session.close()

    def _relaunch(self) -> None:
        for player in self.players:
            if not any(launch.clock.is_alive for launch in player.launches):
                self.launch(player, player.launches[-1].device)
        self.story.after(self.story.luck.uniform(0.5, 3), self._relaunch)
