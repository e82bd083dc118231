"""What the end of a run means for others: the ghost that it leaves, its match's ratings, and the letter."""

from dataclasses import dataclass

from halls_protocol.messages import Unread
from halls_protocol.records import Closure, LetterKind, MatchResult, RunResult, Verdict
from halls_server.bus import Post, account_topic
from halls_server.content import HostedContent
from halls_server.runs.recording import Finish
from halls_server.store import accounts, ghosts, letters, ratings, runs
from halls_server.store.database import Transaction
from halls_server.store.ratings import Rating
from halls_shared.contract import DUEL_WON
from halls_shared.modes import Mode, Opponent, SeedSource

_OPPOSITE = {Verdict.WON: Verdict.LOST, Verdict.LOST: Verdict.WON, Verdict.DRAWN: Verdict.DRAWN}
_PLACES = {Verdict.WON: [1, 2], Verdict.LOST: [2, 1], Verdict.DRAWN: [1, 1]}


@dataclass(frozen=True)
class Judgement:
    match: MatchResult
    opponent_change: int | None = None


def judge(tx: Transaction, run: runs.Run, mode: Mode, result: RunResult) -> Judgement | None:
    """Rates the match, if the run is one and is rated."""
    terms = run.terms
    if terms.opponent_id is None or run.rival is None:
        return None
    verdict = _verdict(mode, result, run.rival.score)
    if not terms.is_rated or accounts.get(tx, terms.opponent_id).is_deleted:
        return Judgement(MatchResult(verdict))
    game = terms.header.game
    own, other = ratings.enrol(tx, game, terms.account_id), ratings.enrol(tx, game, terms.opponent_id)
    new_own, new_other = rate(own, other, verdict)
    ratings.record(tx, game, terms.account_id, new_own, verdict)
    ratings.record(tx, game, terms.opponent_id, new_other, _OPPOSITE[verdict])
    match = MatchResult(verdict, new_own.points, new_own.points - own.points)
    return Judgement(match, new_other.points - other.points)


def _verdict(mode: Mode, result: RunResult, score_to_beat: int) -> Verdict:
    if result.closure is not Closure.PLAYED_OUT:
        return Verdict.LOST
    if mode.opponent is Opponent.CHOSEN:
        return Verdict.WON if result.outcome.ending == DUEL_WON else Verdict.LOST
    if result.score == score_to_beat:
        return Verdict.DRAWN
    return Verdict.WON if result.score > score_to_beat else Verdict.LOST


def rate(own: Rating, other: Rating, verdict: Verdict) -> tuple[Rating, Rating]:
    from openskill.models import PlackettLuce  # A solo game's server starts sooner without it.

    model = PlackettLuce()
    teams = [[model.rating(*rating)] for rating in (own, other)]
    (first,), (second,) = model.rate(teams, ranks=[*_PLACES[verdict]])
    return Rating(first.mu, first.sigma), Rating(second.mu, second.sigma)


def tell_opponent(tx: Transaction, run: runs.Run, mode: Mode, judgement: Judgement | None) -> list[Post]:
    """Of a finished run. A gauntlet that was given up is not thrown."""
    assert run.result is not None
    reader_id = run.terms.opponent_id
    if reader_id is None or (reader := accounts.get(tx, reader_id)).house_skill or reader.is_deleted:
        return []
    if judgement is not None:
        kind = LetterKind.DUEL if mode.opponent is Opponent.CHOSEN else LetterKind.MATCH
        verdict = _OPPOSITE[judgement.match.verdict]
        letter = letters.send(tx, reader_id, kind, run.id, verdict, judgement.opponent_change)
    elif run.result.closure is Closure.PLAYED_OUT:
        letter = letters.send(tx, reader_id, LetterKind.GAUNTLET, run.id, None, None)
    else:
        return []
    return [Post(account_topic(reader_id), Unread(letters.unread(tx, reader_id), letter))]


def leave_ghost(tx: Transaction, content: HostedContent, run: runs.Run, finish: Finish) -> None:
    """Only a whole run on a seed that its player met blind, and that no board will make public."""
    terms, game = run.terms, content.library.game(run.terms.header.game)
    mode = game.mode(terms.header.mode)
    is_blind = mode.seed in (SeedSource.FRESH, SeedSource.GHOST) and mode is not game.duel_mode
    # A house bot's run has no budget, even in a timed mode.
    can_race = (mode.timed or terms.budget_ends_ms is not None) == game.ranked_mode.timed
    is_borrowed = mode.seed is SeedSource.GHOST and terms.rival_run_id is not None
    can_fight = bool(finish.ghost) and not is_borrowed
    is_whole = finish.result.closure is Closure.PLAYED_OUT
    if mode.leaves_ghost and is_whole and is_blind and (can_race or can_fight):
        ratings.enrol(tx, game.name, terms.account_id)
        ghost = ghosts.Ghost(run.id, finish.elapsed_ms)
        ghosts.add(tx, terms.account_id, terms.header, ghost, can_race=can_race, can_fight=can_fight)
