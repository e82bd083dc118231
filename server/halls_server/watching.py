"""Who may see a run's inputs, live or as a replay.

They give away the seed, and a way through it. So the rule goes by seed and not by board: a practice run on
today's daily seed is as hidden as the daily's own. A board that never closes keeps no secret, so its finished
runs are open to all.
"""

from halls_server.boards.standings import is_open_to
from halls_server.store import accounts, challenges, history, races, records, runs, seeds
from halls_server.store.challenges import Board
from halls_server.store.database import Transaction
from halls_shared.contract import Refused


def admit(tx: Transaction, viewer_id: int | None, run: runs.Run, now_ms: int) -> None:
    """Raises `Refused`, or notes that the viewer has seen the seed: no rated match is played on it then."""
    if reason := refusal(tx, viewer_id, run, now_ms):
        raise Refused(reason)
    if viewer_id is not None:
        seeds.note_seen(tx, viewer_id, run.terms.header)


def refusal(tx: Transaction, viewer_id: int | None, run: runs.Run, now_ms: int) -> str:
    """Empty if the viewer may see it. None stands for someone with no account."""
    terms = run.terms
    if run.is_replay_gone:
        return records.REPLAY_GONE
    if terms.account_id == viewer_id:
        return ""
    if terms.challenge_id is None and viewer_id is None:
        return "Only players who are logged in can watch a run that is on no board."
    if terms.challenge_id is not None and not is_open_to(
        tx, challenges.get(tx, terms.challenge_id), viewer_id
    ):
        return "Only the members of its guild can watch that run."
    is_on_record = run.result is not None and (
        terms.challenge_id is not None or terms.opponent_id == viewer_id
    )
    if not is_on_record and not (player := accounts.get(tx, terms.account_id)).is_watchable:
        return f"{player.name} has chosen not to be watched."
    if is_on_record and terms.challenge_id and challenges.get(tx, terms.challenge_id).plan.closes_ms is None:
        return ""
    for board in challenges.unended_on_seed(tx, terms.header, now_ms):
        if reason := _kept_for(tx, viewer_id, board, now_ms):
            return reason
    if history.is_competing_on(tx, viewer_id, terms.header):
        return "Others' runs on this seed open once you have finished yours."
    return ""


def _kept_for(tx: Transaction, viewer_id: int | None, board: Board, now_ms: int) -> str:
    plan = board.plan
    if plan.has_closed(now_ms) and (plan.sealed or viewer_id is None or plan.attempts is None):
        return "This challenge's last attempts have an hour to finish. Its runs open after that."
    if plan.sealed:
        return "This challenge is sealed: its runs open when it closes."
    if viewer_id is None or plan.attempts is None:
        return "This challenge's runs open when it closes."
    can_enter = not plan.has_closed(now_ms) and races.get(tx, board.id) is None
    if can_enter and len(history.attempts(tx, board.id, viewer_id)) < plan.attempts:
        return "Others' runs open once you have finished all your attempts."
    return ""
