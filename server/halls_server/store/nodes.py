"""The servers of this world. Each process has a number of its own, and says what it runs."""

from collections.abc import Mapping

import msgspec

from halls_server.store.database import Transaction


def others(tx: Transaction) -> dict[int, dict[str, str]]:
    """With their editions. Some may be gone."""
    rows = tx.rows("SELECT id, edition FROM nodes WHERE id != ?", tx.node)
    return {node: msgspec.json.decode(edition, type=dict[str, str]) for node, edition in rows}


def add(tx: Transaction, edition: Mapping[str, str]) -> None:
    tx.run("INSERT INTO nodes VALUES (?, ?)", tx.node, msgspec.json.encode(edition).decode())


def remove(tx: Transaction, node: int) -> None:
    """Its players are no longer online, and its runs are free."""
    tx.run("DELETE FROM nodes WHERE id = ?", node)
    tx.run("DELETE FROM presence WHERE node = ?", node)
