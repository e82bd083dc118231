"""What each page holds. The templates of the same names lay it out."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from http import HTTPStatus
from typing import TypeVar

from halls_protocol.names import name_key
from halls_protocol.records import Rung, Standing
from halls_server.web import addresses, chart, fields, paging
from halls_server.web.paging import PAGE_ROWS
from halls_server.web.query import Query, whole_number
from halls_server.web.reading import Reader
from halls_server.web.rendering import render
from halls_server.web.replies import Problem, Reply, attachment, redirect
from halls_shared.codes import tidy_challenge_code

Page = TypeVar("Page")
Ranked = TypeVar("Ranked", Standing, Rung)

RECENTLY_CLOSED = 5
BUSIEST_FIXED = 5
_LAST_RUN_ID = 2**53 - 1


async def front(reader: Reader, query: Query) -> Reply:
    game = reader.game_filter(query.text("game"))
    found = await reader.challenges(game, query.offset, archive=False)
    closed = await reader.challenges(game, 0, archive=True)
    fixed = sorted(await reader.fixed_boards(game), key=lambda board: -board.entrants)
    return render(
        "front",
        config=reader.config,
        games=reader.games,
        now_ms=reader.now_ms,
        chosen_game=game,
        challenges=found.challenges,
        closed=closed.challenges[:RECENTLY_CLOSED],
        fixed=fixed[:BUSIEST_FIXED],
        paging=paging.listed(query, len(found.challenges), found.has_more),
    )


async def archive(reader: Reader, query: Query) -> Reply:
    game = reader.game_filter(query.text("game"))
    found = await reader.challenges(game, query.offset, archive=True)
    return render(
        "archive",
        games=reader.games,
        chosen_game=game,
        challenges=found.challenges,
        paging=paging.listed(query, len(found.challenges), found.has_more),
    )


async def fixed_boards(reader: Reader, query: Query) -> Reply:
    game = reader.game_filter(query.text("game"))
    return render("boards", games=reader.games, chosen_game=game, boards=await reader.fixed_boards(game))


async def challenge(reader: Reader, query: Query, code: str) -> Reply:
    page, complaint = await _search(partial(reader.standings, code, query.offset, PAGE_ROWS), query)
    game, sought = reader.game(page.challenge.game), _sought(page.rows, query)
    are_replays_open = await reader.are_replays_open(page)
    curves = await reader.curves(page, are_replays_open=are_replays_open)
    return render(
        "challenge",
        HTTPStatus.NOT_FOUND if complaint else HTTPStatus.OK,
        now_ms=reader.now_ms,
        game=game,
        challenge=page.challenge,
        rows=page.rows,
        tie_breaks={part.key: part.label for row in page.rows for part in row.tie_breaks},
        are_replays_open=are_replays_open,
        chart=chart.lay_out(game, page.rows, curves, sought) if curves else None,
        search=query.text("player"),
        sought=sought,
        complaint=complaint,
        paging=paging.ranked(query, page.rows, PAGE_ROWS, page.challenge.entrants),
    )


async def ladder(reader: Reader, query: Query, name: str) -> Reply:
    game, season = reader.game(name), await reader.past_season(query.season)
    page, complaint = await _search(
        partial(reader.ladder, game, query.offset, PAGE_ROWS, season=season), query
    )
    return render(
        "ladder",
        HTTPStatus.NOT_FOUND if complaint else HTTPStatus.OK,
        games=reader.games,
        game=game,
        season=season,
        rows=page.rows,
        search=query.text("player"),
        sought=_sought(page.rows, query),
        complaint=complaint,
        paging=paging.ranked(query, page.rows, PAGE_ROWS, page.players),
    )


async def guilds(reader: Reader, query: Query) -> Reply:
    season = await reader.past_season(query.season)
    page = await reader.guilds(season, query.offset)
    return render(
        "guilds", season=season, rows=page.rows, paging=paging.listed(query, len(page.rows), page.has_more)
    )


async def seasons(reader: Reader, query: Query) -> Reply:
    past = await reader.past_seasons(query.offset)
    return render(
        "seasons",
        games=reader.games,
        present=await reader.season(),
        results=past.seasons,
        paging=paging.listed(query, len(past.seasons), past.has_more),
    )


async def player(reader: Reader, query: Query, name: str) -> Reply:
    record, game = await reader.player(name), reader.game_filter(query.text("game"))
    history = await reader.history(record.name, game, query.offset)
    return render(
        "player",
        games=reader.games,
        chosen_game=game,
        player=record,
        title=fields.title(record),
        records=fields.game_records(record, reader.games, reader.honour_name),
        runs=history.runs,
        paging=paging.listed(query, len(history.runs), history.has_more),
    )


async def replay(reader: Reader, query: Query, number: str) -> Reply:
    run_id = whole_number(number, "A run's number", 0, _LAST_RUN_ID)
    headers = attachment(f"run {run_id}", "replay")
    return Reply(await reader.replay(run_id), "application/octet-stream", headers=headers)


async def find_challenge(reader: Reader, query: Query) -> Reply:
    if not (text := query.text("code")):
        return redirect("/")
    if (code := tidy_challenge_code(text)) is None:
        raise Problem(HTTPStatus.BAD_REQUEST, f"{text[:20]!r} is not a challenge's code, such as 4TQ-H8D.")
    return redirect(addresses.challenge(code))


async def find_player(reader: Reader, query: Query) -> Reply:
    if not (name := query.text("name")):
        return redirect("/ladders")
    return redirect(addresses.player((await reader.player(name)).name))


async def first_ladder(reader: Reader, query: Query) -> Reply:
    return redirect(addresses.ladder(next(iter(reader.games))))


def problem(cause: Problem) -> Reply:
    return render("problem", cause.status, problem=cause)


async def _search(read: Callable[[str], Awaitable[Page]], query: Query) -> tuple[Page, str]:
    """The page around the player whom the visitor seeks. Failing that, the plain page and the reason."""
    if not (name := query.text("player")):
        return await read(""), ""
    try:
        return await read(name), ""
    except Problem as absence:
        return await read(""), str(absence)


def _sought(rows: Sequence[Ranked], query: Query) -> Ranked | None:
    key = name_key(query.text("player").lstrip("\ufeff"))
    return next((row for row in rows if name_key(row.name) == key), None)
