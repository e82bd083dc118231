"""A replay file that has been verified."""

from dataclasses import dataclass, field

from halls_client.api.records import Move, Result, result_of
from halls_client.api.runs import LocalRun, Run
from halls_protocol import replay as files
from halls_protocol.inputs import unpack_inputs
from halls_shared.contract import Header
from halls_shared.library import Library, bundled_pack
from halls_shared.registry import GAMES


@dataclass(frozen=True)
class Replay:
    player: str
    result: Result
    is_standard: bool
    """Whether its content, loadout and lack of modifiers are those of `simulate`."""
    moves: tuple[Move, ...] = field(repr=False)
    _header: Header = field(repr=False)
    _library: Library = field(repr=False, compare=False)

    def start(self) -> Run:
        """The same run before its first move, with no server."""
        return LocalRun(self._library.simulation(self._header), self._library)


def read_replay(data: bytes) -> Replay:
    """Simulates it again. Raises `Refused` if it is damaged, or does not reach the result that it claims."""
    file, library = files.read_replay(data), Library(GAMES)
    run, header = files.verify_replay(file, library), file.header
    is_standard = (
        header.pack == bundled_pack(run.game).hash
        and header.loadout == run.game.standard_loadout(run.content)
        and not header.modifiers
    )
    result = result_of(header, run.outcome, run.steps)
    return Replay(file.player, result, is_standard, tuple(unpack_inputs(file.repeats)), header, library)
