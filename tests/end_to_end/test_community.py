"""A guild, its chat and a trade between real clients on a real server, which is then killed and restarted."""

import sqlite3
from contextlib import closing
from pathlib import Path

from halls_shared.community.trading import fee
from tests.support.processes import json_of, query
from tests.support.three_guildmates import GIFT, GUILD, LOT, PRICE, WARE

ROOT = Path(__file__).parents[2]


def endow(world, name, holding, amount):
    """A new account has nothing to trade, and earning it would take the bots minutes."""
    [(account_id,)] = query(world, "SELECT id FROM accounts WHERE name = ?", name)
    values = {"who": account_id, "holding": holding, "path": f"$.{holding}", "amount": amount}
    with closing(sqlite3.connect(world / "halls.db", timeout=30)) as connection, connection:
        connection.execute(
            "UPDATE progress SET document = "
            "json_set(document, :path, coalesce(json_extract(document, :path), 0) + :amount) "
            "WHERE account_id = :who AND game = 'delve'",
            values,
        )
        connection.execute(
            "INSERT INTO ledger (account_id, game, holding, change, reason, at_ms) "
            "VALUES (:who, 'delve', :holding, :amount, 'gift', 0)",
            values,
        )


def test_a_guild_its_chat_and_a_sale_by_an_offline_seller_outlast_a_restart(processes):
    def clients(part, invite):
        return json_of(processes.start("tests.support.three_guildmates", part, invite, PYTHONPATH=str(ROOT)))

    server, invite = processes.serve("--unpaced")
    assert sorted(clients("mingle", invite)) == [
        ["guild", "Welcome, both."],
        ["hall", "Selling <b>cheap</b>"],
    ]
    endow(processes.world, "Bob", WARE, LOT + 1)
    endow(processes.world, "Cy", "gold", PRICE + GIFT)
    assert clients("trade", invite) == "Bob"
    server.kill()
    server.wait()

    seen = clients("look", processes.serve("--unpaced")[1])
    for name in ("Ada", "Bob", "Cy"):
        assert seen[name]["guild"] == [GUILD, GIFT, {"Ada": "leader", "Cy": "officer", "Bob": "member"}]
        assert seen[name]["chat"] == {
            "hall": [["Bob", "Selling <b>cheap</b>"]],
            "guild": [["Ada", "Welcome, both."]],
        }
        assert seen[name]["on_sale"] == 0
    proceeds = PRICE - fee(PRICE)
    assert {name: own["materials"] for name, own in seen.items()} == {"Ada": 0, "Bob": 1, "Cy": LOT}
    assert seen["Bob"]["notices"] == [["sold", proceeds]]
    payments = query(
        processes.world,
        "SELECT name, change FROM ledger JOIN accounts ON accounts.id = account_id "
        "WHERE holding = 'gold' AND reason IN ('sold', 'bought')",
    )
    assert dict(payments) == {"Bob": proceeds, "Cy": -PRICE}
    assert json_of(processes.admin("check", "--json"))["ok"]
