"""What each data address holds. `formats` writes it as JSON or CSV."""

from dataclasses import replace
from http import HTTPStatus

from halls_server.web import fields, paging
from halls_server.web.formats import Sheet, row_of, sheet_of
from halls_server.web.paging import PAGE_ROWS, SHEET_ROWS
from halls_server.web.query import Query
from halls_server.web.reading import Reader
from halls_server.web.replies import Problem


async def games(reader: Reader, query: Query) -> Sheet:
    return sheet_of("games", fields.GAME, reader.games.values())


async def challenges(reader: Reader, query: Query, *, archive: bool = False) -> Sheet:
    found = await reader.challenges(reader.game_filter(query.text("game")), query.offset, archive=archive)
    return replace(
        sheet_of("challenges", fields.challenge(reader.now_ms), found.challenges),
        subject="closed" if archive else "open",
        next_address=paging.listed(query, len(found.challenges), found.has_more).next,
    )


async def archive(reader: Reader, query: Query) -> Sheet:
    return await challenges(reader, query, archive=True)


async def fixed_boards(reader: Reader, query: Query) -> Sheet:
    boards = await reader.fixed_boards(reader.game_filter(query.text("game")))
    return replace(sheet_of("challenges", fields.challenge(reader.now_ms), boards), subject="always open")


async def standings(reader: Reader, query: Query, code: str) -> Sheet:
    limit = query.limit(SHEET_ROWS)
    page = await reader.standings(code, query.offset, limit, query.text("player"))
    row_fields = fields.standing(are_replays_open=await reader.are_replays_open(page))
    return replace(
        sheet_of("standings", row_fields, page.rows),
        subject=page.challenge.code,
        about={"challenge": row_of(fields.challenge(reader.now_ms), page.challenge)},
        next_address=paging.ranked(query, page.rows, limit, page.challenge.entrants).next,
    )


async def progress(reader: Reader, query: Query, code: str) -> Sheet:
    limit = query.limit(PAGE_ROWS)
    page = await reader.standings(code, query.offset, limit, query.text("player"))
    curves = await reader.curves(page, are_replays_open=await reader.are_replays_open(page))
    if curves is None:
        raise Problem(HTTPStatus.FORBIDDEN, "This challenge is sealed: its runs open when it closes.")
    samples = (
        fields.Sample(row, point)
        for row, curve in zip(page.rows, curves, strict=True)
        for point in dict.fromkeys(curve.points)
    )
    return replace(
        sheet_of("progress", fields.SAMPLE, samples),
        subject=page.challenge.code,
        about={"challenge": row_of(fields.challenge(reader.now_ms), page.challenge)},
        next_address=paging.ranked(query, page.rows, limit, page.challenge.entrants).next,
    )


async def ladder(reader: Reader, query: Query, game: str) -> Sheet:
    limit = query.limit(SHEET_ROWS)
    page = await reader.ladder(reader.game(game), query.offset, limit, query.text("player"), query.season)
    return replace(
        sheet_of("ladder", fields.RUNG, page.rows),
        subject=page.game,
        about={"game": page.game, "players": page.players},
        next_address=paging.ranked(query, page.rows, limit, page.players).next,
    )


async def guilds(reader: Reader, query: Query) -> Sheet:
    page = await reader.guilds(await reader.past_season(query.season), query.offset)
    return replace(
        sheet_of("guilds", fields.GUILD, page.rows),
        next_address=paging.listed(query, len(page.rows), page.has_more).next,
    )


async def seasons(reader: Reader, query: Query) -> Sheet:
    past = await reader.past_seasons(query.offset)
    return replace(
        sheet_of("seasons", fields.SEASON_RESULT, past.seasons),
        about={"present": row_of(fields.SEASON, await reader.season())},
        next_address=paging.listed(query, len(past.seasons), past.has_more).next,
    )


async def player(reader: Reader, query: Query, name: str) -> Sheet:
    record = await reader.player(name)
    return replace(
        sheet_of("games", fields.GAME_RECORD, fields.game_records(record, reader.games, reader.honour_name)),
        subject=record.name,
        about={"player": row_of(fields.PLAYER, record)},
    )


async def runs(reader: Reader, query: Query, name: str) -> Sheet:
    record = await reader.player(name)
    history = await reader.history(record.name, reader.game_filter(query.text("game")), query.offset)
    return replace(
        sheet_of("runs", fields.RUN, history.runs),
        subject=record.name,
        about={"player": row_of(fields.PLAYER, record)},
        next_address=paging.listed(query, len(history.runs), history.has_more).next,
    )
