"""Finishing a run: storing it, paying it, ranking it, rating it and leaving its ghost, in one transaction."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from halls_protocol.messages import ProgressChanged, RelayEnded, RunEnded, Scored
from halls_protocol.records import Closure, RunResult
from halls_server.boards import standings
from halls_server.boards.races import Races
from halls_server.bus import Post, account_topic, challenge_topic, run_topic
from halls_server.community import seasons
from halls_server.community.acts import Act
from halls_server.content import HostedContent
from halls_server.economy import Economy
from halls_server.ranked import verdicts
from halls_server.runs.recording import Finish
from halls_server.store import accounts, challenges, custody, progress, runs
from halls_server.store.accounts import Player
from halls_server.store.database import Transaction
from halls_shared.community.bonuses import TROPHY
from halls_shared.contract import Award, Refused
from halls_shared.modes import SeedSource


@dataclass(frozen=True)
class Scoring:
    result: RunResult
    posts: list[Post]
    """To be published once it is committed."""


class Scorer:
    def __init__(self, content: HostedContent, economy: Economy, races: Races) -> None:
        self._content = content
        self._economy = economy
        self._races = races

    def score(
        self, tx: Transaction, run: runs.Run, finish: Finish, player: Player | None, now_ms: int
    ) -> Scoring:
        """`player` is None when it is the server that ends the run."""
        if player is not None:
            accounts.fence(tx, player)
        if not custody.is_here(tx, run.id):
            raise custody.Moved
        terms, result = run.terms, finish.result
        mode, own_topic = self._content.mode_of(terms.header), account_topic(terms.account_id)
        board = None if terms.challenge_id is None else challenges.get(tx, terms.challenge_id)
        finished = dataclasses.replace(run, result=result, finished_ms=now_ms)
        act, posts = Act(tx, self._content, self._economy, now_ms), []
        if terms.pays:
            with self._economy.editing(
                tx, terms.account_id, terms.header.game, now_ms, "run", run.id
            ) as edit:
                awards = tuple(edit.rules.reward(edit.progress, result.outcome))
            result = replace(result, paid=edit.changes, awards=awards)
            act.tell(terms.account_id, ProgressChanged(edit.stored))
            _grant(act, terms.account_id, terms.header.game, awards)
        is_practice = mode.seed is SeedSource.CHOSEN and not mode.board
        if result.closure is Closure.PLAYED_OUT and not is_practice:
            points = seasons.credit(
                act, terms.account_id, terms.header.game, max(0, now_ms - terms.starts_ms)
            )
            result = replace(result, season_points=points)
        if board is not None and (standing := standings.rank(tx, board, finished)):
            result = replace(result, rank=standing.rank)
            posts.append(Post(challenge_topic(board.code), Scored(board.code, standing)))
        if judgement := verdicts.judge(tx, run, mode, result):
            result = replace(result, match=judgement.match)
        if not runs.finish(tx, run.id, finish.recent, result, finish.ghost, now_ms):
            raise Refused("That run has been scored already.")
        verdicts.leave_ghost(tx, self._content, run, finish)
        posts += verdicts.tell_opponent(tx, finished, mode, judgement)
        posts += self._races.after_run(tx, run, now_ms)
        posts.append(Post(run_topic(run.id), RelayEnded(run.id, result.public())))
        return Scoring(result, [*act.posts(), Post(own_topic, RunEnded(run.id, result)), *posts])


def _grant(act: Act, account_id: int, game: str, awards: Sequence[Award]) -> None:
    has_trophy = any(award.kind == TROPHY for award in awards)
    with act.changing_bonus([account_id] if has_trophy else []):
        progress.grant(act.tx, account_id, game, awards)
    if awards:
        act.touch(account_id)
