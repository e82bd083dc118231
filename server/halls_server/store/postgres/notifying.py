"""Bytes from one node to the others, by LISTEN and NOTIFY.

A notification is text of under 8,000 bytes. Those of one transaction arrive together and in order, but equal
ones are merged. So each piece says how many follow it.
"""

from base64 import b64decode, b64encode
from collections import deque
from typing import Any

import psycopg

from halls_server.store.database import Transaction

CHANNEL = "halls_of_ruin"
PIECE_LENGTH = 7900


class Listener:
    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._own_pid = connection.info.backend_pid
        self._pieces: list[str] = []
        self._heard: deque[bytes] = deque()
        connection.add_notify_handler(self._hear)
        connection.execute(f"LISTEN {CHANNEL}")

    def take(self) -> list[bytes]:
        """The driver reads notifications only along with the answer to a statement."""
        return [self._heard.popleft() for _ in range(len(self._heard))]

    def _hear(self, notification: psycopg.Notify) -> None:
        if notification.pid != self._own_pid:
            to_come, _, piece = notification.payload.partition(" ")
            self._pieces.append(piece)
            if to_come == "0":
                text, self._pieces = "".join(self._pieces), []
                self._heard.append(b64decode(text))


def notify(tx: Transaction, said: bytes) -> None:
    text = b64encode(said).decode()
    starts = range(0, len(text), PIECE_LENGTH)
    for number, start in enumerate(starts, 1):
        tx.rows(
            "SELECT pg_notify(?, ?)", CHANNEL, f"{len(starts) - number} {text[start : start + PIECE_LENGTH]}"
        )
