"""An account's open runs on this device, kept in step with the server through reconnects and relaunches."""

from collections.abc import Callable, Collection, Iterator, Sequence

from halls_client.net.journal import Journals
from halls_client.net.live_run import LiveRun
from halls_protocol.messages import Ack, Correction, Inputs, RunEnded, RunSetAside, RunState
from halls_shared.contract import Input
from halls_shared.library import Library


class OpenRuns:
    def __init__(
        self,
        library: Library,
        journals: Journals,
        device_epoch: int,
        is_cut_off: Callable[[], bool],
        notify: Callable[[str], None],
    ) -> None:
        self._library = library
        self._journals = journals
        self._device_epoch = device_epoch
        self._is_cut_off = is_cut_off
        self._notify = notify
        self._runs: dict[int, LiveRun] = {}
        self._in_step: set[int] = set()

    def __iter__(self) -> Iterator[LiveRun]:
        return iter(list(self._runs.values()))

    def reconnected(self, open_on_server: Collection[int]) -> list[int]:
        """The runs to ask the server about. None sends inputs until its answer has been adopted."""
        self._in_step.clear()
        run_ids = sorted({*open_on_server, *self._runs})
        self._journals.discard_all_but(run_ids)
        return run_ids

    def adopt(self, state: RunState) -> LiveRun:
        run = self._runs.get(state.run_id)
        if run is not None:
            run.rival = state.rival
            if state.run_id in self._in_step:
                return run
        recovered: Sequence[Input] = ()
        if run is None:
            simulation = self._library.simulation(state.header)
            run = self._runs[state.run_id] = LiveRun(state, simulation, self._journals, self._is_cut_off)
            recovered = self._recover(state)
        if state.result is not None:
            self.hear(RunEnded(state.run_id, state.result))
        else:
            run.resume(state, recovered)
            self._in_step.add(state.run_id)
        return run

    def close(self) -> None:
        self._journals.close()

    def take_batches(self) -> list[Inputs]:
        return [batch for run in self if run.run_id in self._in_step for batch in run.take_batches()]

    def hear(self, message: Ack | Correction | RunEnded | RunSetAside) -> None:
        if (run := self._runs.get(message.run_id)) is None:
            return
        match message:
            case Ack():
                run.acknowledge(message)
            case Correction():
                run.correct(message)
                if message.refusal:
                    self._notify(f"The server refused a move: {message.refusal}")
            case RunEnded():
                run.end(message.result)
            case RunSetAside():
                run.fault = message.message
                self._notify(message.message)
        if not run.is_open:
            del self._runs[run.run_id]
            self._in_step.discard(run.run_id)

    def _recover(self, state: RunState) -> Sequence[Input]:
        backlog = self._journals.recover(state.run_id, state.header.seed)
        if backlog is None or not backlog.moves:
            return ()
        if backlog.epoch < self._device_epoch:
            self._notify("Moves made here while offline were dropped: another device has logged in since.")
            return ()
        return backlog.moves[state.steps - backlog.first :] if state.steps >= backlog.first else ()
