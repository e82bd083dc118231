"""The keys of version 1 of the data, which others' programs rely on: add to them, and rename none.

They are listed one by one, so that a new field of a record is never published by accident.
"""

from collections.abc import Callable
from typing import NamedTuple

from halls_protocol.community import GuildRow, Season, SeasonResult
from halls_protocol.records import Challenge, PastRun, PlayerRecord, Rung, Standing, Streak
from halls_server import times
from halls_server.web import addresses
from halls_server.web.curves import Point
from halls_server.web.formats import Fields
from halls_shared.community.bonuses import TROPHY
from halls_shared.community.cosmetics import ACHIEVEMENT, COSMETICS, Honour, on_show
from halls_shared.community.seasons import LAUREL
from halls_shared.contract import AnyGame
from halls_shared.outcome import Part


class Sample(NamedTuple):
    standing: Standing
    point: Point


class GameRecord(NamedTuple):
    """What one player has done in one game."""

    game: AnyGame
    runs: int
    rung: Rung | None
    streaks: list[Streak]
    records: tuple[Part, ...]
    honours: dict[Honour, str]
    """With their names."""

    def of_kind(self, kind: str) -> list[Honour]:
        return [honour for honour in self.honours if honour.kind == kind]


def title(player: PlayerRecord) -> str | None:
    return worn.name if (worn := COSMETICS.get(player.look.title)) else None


def game_records(
    player: PlayerRecord, games: dict[str, AnyGame], name_of: Callable[[Honour], str]
) -> list[GameRecord]:
    return [
        GameRecord(
            game,
            player.runs.get(name, 0),
            player.rungs.get(name),
            [streak for streak in player.streaks if streak.game == name],
            player.records.get(name, ()),
            {honour: words for honour in on_show(player.honours, name) if (words := name_of(honour))},
        )
        for name, game in games.items()
    ]


def challenge(now_ms: int) -> Fields[Challenge]:
    return {
        "code": lambda row: row.code,
        "name": lambda row: row.name,
        "game": lambda row: row.game,
        "mode": lambda row: row.mode,
        "status": lambda row: times.status(row, now_ms).value,
        "opens_at": lambda row: times.iso(row.opens_ms),
        "closes_at": lambda row: None if row.closes_ms is None else times.iso(row.closes_ms),
        "attempts": lambda row: row.attempts,
        "is_sealed": lambda row: row.sealed,
        "modifiers": lambda row: [modifier.id for modifier in row.modifiers],
        "creator": lambda row: row.creator,
        "creator_is_bot": lambda row: row.is_creator_bot,
        "is_seed_chosen": lambda row: row.is_seed_chosen,
        "entrants": lambda row: row.entrants,
        "leader": lambda row: None if row.leader is None else row.leader.name,
        "leader_is_bot": lambda row: None if row.leader is None else row.leader.is_bot,
        "leader_headline": lambda row: None if row.leader is None else row.leader.headline,
    }


def standing(*, are_replays_open: bool) -> Fields[Standing]:
    return {
        "rank": lambda row: row.rank,
        "name": lambda row: row.name,
        "score": lambda row: row.score,
        "run_id": lambda row: row.run_id,
        "headline": lambda row: row.headline,
        "is_bot": lambda row: row.is_bot,
        "knew_seed": lambda row: row.knew_seed,
        "replay": lambda row: addresses.replay(row.run_id) if are_replays_open else None,
        "parts": lambda row: {part.key: part.value for part in row.parts},
    }


GAME: Fields[AnyGame] = {
    "game": lambda row: row.name,
    "title": lambda row: row.title,
    "progress_title": lambda row: row.progress_title,
    "steps_per_second": lambda row: row.ticks_per_second or None,
}
SAMPLE: Fields[Sample] = {
    "rank": lambda row: row.standing.rank,
    "name": lambda row: row.standing.name,
    "run_id": lambda row: row.standing.run_id,
    "step": lambda row: row.point.step,
    "progress": lambda row: row.point.progress,
}
RUNG: Fields[Rung] = {
    "rank": lambda row: row.rank,
    "name": lambda row: row.name,
    "rating": lambda row: row.rating,
    "wins": lambda row: row.wins,
    "losses": lambda row: row.losses,
    "draws": lambda row: row.draws,
    "is_bot": lambda row: row.is_bot,
}
PLAYER: Fields[PlayerRecord] = {
    "name": lambda row: row.name,
    "is_bot": lambda row: row.is_bot,
    "joined_at": lambda row: times.iso(row.joined_ms),
    "title": title,
    "guild": lambda row: row.guild or None,
    "season_points": lambda row: row.season_points,
}
GAME_RECORD: Fields[GameRecord] = {
    "game": lambda row: row.game.name,
    "runs": lambda row: row.runs,
    "rank": lambda row: None if row.rung is None else row.rung.rank,
    "rating": lambda row: None if row.rung is None else row.rung.rating,
    "wins": lambda row: 0 if row.rung is None else row.rung.wins,
    "losses": lambda row: 0 if row.rung is None else row.rung.losses,
    "draws": lambda row: 0 if row.rung is None else row.rung.draws,
    "trophies": lambda row: [honour.name for honour in row.of_kind(TROPHY)],
    "achievements": lambda row: [honour.name for honour in row.of_kind(ACHIEVEMENT)],
    "streaks": lambda row: {one.mode: {"current": one.current, "best": one.best} for one in row.streaks},
    "records": lambda row: {part.key: part.value for part in row.records},
    "laurels": lambda row: {honour.name: honour.amount for honour in row.of_kind(LAUREL)},
}
GUILD: Fields[GuildRow] = {
    "rank": lambda row: row.rank,
    "name": lambda row: row.name,
    "points": lambda row: row.points,
    "members": lambda row: row.members,
    "level": lambda row: row.level,
}
SEASON: Fields[Season] = {
    "season": lambda row: row.number,
    "opens_at": lambda row: times.iso(row.opens_ms),
    "closes_at": lambda row: times.iso(row.closes_ms),
}
SEASON_RESULT: Fields[SeasonResult] = {
    "season": lambda row: row.season.number,
    "opens_at": lambda row: times.iso(row.season.opens_ms),
    "closes_at": lambda row: times.iso(row.season.closes_ms),
    "best_guild": lambda row: row.best_guild or None,
    "champions": lambda row: row.champions,
}
RUN: Fields[PastRun] = {
    "run_id": lambda row: row.run_id,
    "game": lambda row: row.game,
    "mode": lambda row: row.mode,
    "finished_at": lambda row: times.iso(row.finished_ms),
    "closure": lambda row: row.closure.value,
    "headline": lambda row: row.headline,
    "score": lambda row: row.score,
    "verdict": lambda row: None if row.verdict is None else row.verdict.value,
    "challenge_code": lambda row: row.challenge,
    "challenge_name": lambda row: row.challenge_name,
    "replay": lambda row: None if row.refusal else addresses.replay(row.run_id),
}
