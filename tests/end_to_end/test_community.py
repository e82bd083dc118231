"""A guild, its chat and a trade between real clients on a real server, which is then killed and restarted."""

from pathlib import Path

from halls_shared.community.trading import fee
from tests.support.processes import json_of, query
from tests.support.three_guildmates import GIFT, GUILD, PRICE

ROOT = Path(__file__).parents[2]


def test_a_guild_its_chat_and_a_sale_by_an_offline_seller_outlast_a_restart(processes):
    def clients(part, invite):
        return json_of(processes.start("tests.support.three_guildmates", part, invite, PYTHONPATH=str(ROOT)))

    server, invite = processes.serve("--unpaced")
    done = clients("mingle", invite)
    assert sorted(done["heard"]) == [["guild", "Welcome, both."], ["hall", "Selling <b>cheap</b>"]]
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
    ware, proceeds = done["ware"], PRICE - fee(PRICE)
    gains = {
        name: seen[name]["wares"].get(ware, 0) - held.get(ware, 0) for name, held in done["before"].items()
    }
    assert gains == {"Bob": -1, "Cy": 1}
    assert seen["Bob"]["notices"] == [["sold", proceeds]]
    payments = query(
        processes.world,
        "SELECT name, change FROM ledger JOIN accounts ON accounts.id = account_id "
        "WHERE holding = 'gold' AND reason IN ('sold', 'bought')",
    )
    assert dict(payments) == {"Bob": proceeds, "Cy": -PRICE}
    assert json_of(processes.admin("check", "--json"))["ok"]
