"""Every content pack that this world has used, so that its runs and replays outlive a change of content."""

from halls_server.store.database import Transaction
from halls_shared.packs import Pack


def keep(tx: Transaction, pack: Pack) -> None:
    tx.run("INSERT INTO packs VALUES (?, ?) ON CONFLICT DO NOTHING", pack.hash, pack.data)


def get(tx: Transaction, pack_hash: str) -> Pack | None:
    data = tx.value("SELECT data FROM packs WHERE hash = ?", pack_hash)
    return None if data is None else Pack(data)
