"""Seasons: points for runs, the turn from one to the next, and the archive.

Ending a season and beginning the next is one transaction, and a season's number is a unique key. So it pays
once, whether the server was up at the time or not. Seasons that passed wholly while it was down never were.
"""

from msgspec.structs import replace

from halls_protocol import messages as m
from halls_protocol.community import Season, SeasonResult
from halls_protocol.limits import MAX_LISTED
from halls_protocol.records import labelled
from halls_server.boards.schedule import DAY_MS, period_start_ms
from halls_server.bus import EVERYONE_TOPIC, Post
from halls_server.community.acts import Act
from halls_server.content import HostedContent
from halls_server.store import accounts, guilds, progress, seasons
from halls_server.store.accounts import Account
from halls_server.store.database import Transaction
from halls_shared.community.cosmetics import COSMETIC, COSMETICS, owned
from halls_shared.community.seasons import POINTS_PER_DAY, SEASON_MS, run_points, track
from halls_shared.contract import Award, Refused


def turn_if_due(act: Act) -> None:
    """The first season begins on the Monday before the server's first start."""
    tx, now_ms = act.tx, act.now_ms
    last = next(iter(seasons.latest(tx)), None)
    if last is None:
        opens_ms = period_start_ms(now_ms, 7 * DAY_MS)
        seasons.begin(tx, Season(1, opens_ms, opens_ms + SEASON_MS))
    elif now_ms >= last.closes_ms:
        for game in act.content.current:
            seasons.close_ladder(tx, last.number, game, now_ms)
        opens_ms = now_ms - (now_ms - last.closes_ms) % SEASON_MS
        seasons.begin(tx, season := Season(last.number + 1, opens_ms, opens_ms + SEASON_MS))
        act.post(Post(EVERYONE_TOPIC, m.SeasonTurned(season)))


def credit(act: Act, account_id: int, game: str, elapsed_ms: int) -> int:
    """For a run that was played out. Returns its points."""
    tx, season, day = act.tx, seasons.present(act.tx).number, act.now_ms // DAY_MS
    points = min(
        run_points(elapsed_ms), POINTS_PER_DAY - seasons.points(tx, season, account_id, day).get(game, 0)
    )
    if points <= 0:
        return 0
    before = sum(seasons.points(tx, season, account_id).values())
    seasons.add_points(tx, season, account_id, game, day, points)
    if seat := guilds.seat_of(tx, account_id):
        seasons.add_guild_points(tx, season, seat.guild_id, points)
    if reached := [one.cosmetic for one in track(season) if before < one.points <= before + points]:
        progress.grant(tx, account_id, "", (Award(COSMETIC, name) for name in reached))
        act.touch(account_id)
    return points


def page(tx: Transaction, account_id: int | None, now_ms: int) -> m.SeasonPage:
    season = seasons.present(tx)
    today = seasons.points(tx, season.number, account_id, now_ms // DAY_MS)
    return m.SeasonPage(season, seasons.points(tx, season.number, account_id), today)


def archive(tx: Transaction, content: HostedContent, account_id: int | None, offset: int) -> m.SeasonArchive:
    past = seasons.latest(tx, offset + 1, MAX_LISTED + 1)
    results = (_result(tx, content, account_id, season) for season in past[:MAX_LISTED])
    return m.SeasonArchive(tuple(results), len(past) > MAX_LISTED)


def _result(tx: Transaction, content: HostedContent, account_id: int | None, season: Season) -> SeasonResult:
    number, games = season.number, content.current
    return SeasonResult(
        season,
        {
            game: labelled(top.name, top.is_bot)
            for game in games
            for top in seasons.ladder_page(tx, number, game, 0, 1)
        },
        next((row.name for row in seasons.guild_page(tx, number, 0, 1)), ""),
        {game: rung.rank for game in games if (rung := seasons.rung_of(tx, number, game, account_id))},
        sum(seasons.points(tx, number, account_id).values()),
    )


def wear(act: Act, account: Account, request: m.Wear) -> None:
    if name := request.cosmetic.strip().lower():
        if name not in COSMETICS or COSMETICS[name].slot is not request.slot:
            raise Refused(f"There is no {request.slot} named {name[:40]!r}.")
        if COSMETICS[name] not in owned(progress.honours(act.tx, account.id)):
            raise Refused("You have not earned that yet.")
    accounts.set_look(act.tx, account.id, replace(account.look, **{request.slot.value: name}))
    act.touch(account.id)
