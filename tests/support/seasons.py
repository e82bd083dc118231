"""Short ways to season points, honours and places on a ladder, with no runs played."""

from halls_protocol.reactor import now_ms
from halls_server.community import seasons
from halls_server.store import progress as stored
from halls_shared.community.seasons import SEASON_MS
from halls_shared.contract import Award


def earn_points(testbed, session, game, elapsed_ms=600_000):
    """As a run of that length does, with its news."""
    with testbed.database.transaction() as tx:
        act = testbed.services.act(tx, now_ms(testbed.clock))
        seasons.credit(act, session.welcome.account_id, game, elapsed_ms)
        posts = act.posts()
    testbed.services.bus.publish_all(posts)


def grant(testbed, session, game, kind, *names):
    with testbed.database.transaction() as tx:
        stored.grant(tx, session.welcome.account_id, game, [Award(kind, name) for name in names])


def place(testbed, game, *sessions):
    """On the ladder, in that order."""
    with testbed.database.transaction() as tx:
        for rank, session in enumerate(sessions):
            tx.run(
                "INSERT INTO ratings (account_id, game, mu, sigma, is_placed, wins, losses, draws) "
                "VALUES (?, ?, ?, 4, TRUE, ?, ?, 0)",
                *(session.welcome.account_id, game, 32 - 3 * rank, 9 - rank, 2 + rank),
            )


def end_season(testbed):
    testbed.skip(SEASON_MS / 1000)
    testbed.advance(6)
