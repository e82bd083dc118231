"""The few texts that a world has one of."""

from enum import StrEnum

from halls_server.store.database import Transaction


class Fact(StrEnum):
    SIGN_UP_KEY = "sign-up key"
    INVITE = "invite"
    """Of the server that started last."""
    IDENTITY = "identity"
    """In PEM, where nodes share it. A world on SQLite has it in a file."""


def get(tx: Transaction, fact: Fact) -> str | None:
    value: str | None = tx.value("SELECT value FROM facts WHERE name = ?", fact)
    return value


def put(tx: Transaction, fact: Fact, value: str) -> str:
    tx.run(
        "INSERT INTO facts VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value", fact, value
    )
    return value
