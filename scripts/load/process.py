"""A server in a process of its own, held to one core, and what it uses."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from halls_protocol.address import Address
from halls_server.world import World

CORES = sorted(os.sched_getaffinity(0))
_STOP_LIMIT_S = 30


class Process:
    """Its first line of output is its address. All its threads share the first core."""

    def __init__(self, log: Path, *arguments: object) -> None:
        self.log = log
        with log.open("ab") as errors:
            self._popen = subprocess.Popen(
                ["taskset", "--cpu-list", str(CORES[0]), sys.executable, *map(str, arguments)],
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        assert self._popen.stdout is not None
        line = self._popen.stdout.readline()
        assert line, f"it did not start: {log.read_text()[-2000:]}"
        self.address = Address.parse(line)

    @property
    def cpu_s(self) -> float:
        """User and system, of all threads, ended ones too."""
        return _cpu_s(self._popen.pid)

    @property
    def memory_mb(self) -> float:
        return self._figure("status", "VmRSS") * 1024 / 1e6

    @property
    def peak_memory_mb(self) -> float:
        return self._figure("status", "VmHWM") * 1024 / 1e6

    def kill(self) -> None:
        self._popen.kill()
        self._popen.communicate()

    def stop(self) -> None:
        self._popen.terminate()
        try:
            self._popen.communicate(timeout=_STOP_LIMIT_S)
        finally:
            self._popen.kill()

    def _figure(self, file: str, name: str) -> int:
        text = Path(f"/proc/{self._popen.pid}/{file}").read_text()
        return int(text.partition(f"{name}:")[2].split()[0])


def _cpu_s(pid: int | str) -> float:
    """With that of its children that have ended."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def family_cpu_s(pid: int) -> float:
    """Of a process and its children. It starts again if one of them ends meanwhile."""
    while True:
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        with suppress(FileNotFoundError, ProcessLookupError):
            return _cpu_s(pid) + sum(map(_cpu_s, children))


def start_server(world: World, *options: object, port: int = 0, log: Path | None = None) -> Process:
    root = world.home.root
    return Process(
        log or root / "server.log",
        "-m",
        "halls_server",
        "run",
        "--data",
        root,
        "--port",
        port,
        "--web-port",
        0,
        *options,
    )


@contextmanager
def beside(process: Process) -> Iterator[Process]:
    """Keeps this process off that one's core, and stops it afterwards."""
    os.sched_setaffinity(0, CORES[1:] or CORES)
    try:
        yield process
    finally:
        os.sched_setaffinity(0, CORES)
        process.stop()
