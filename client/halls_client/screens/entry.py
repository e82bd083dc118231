"""Where a player stands with a challenge, in words, and the way into an attempt."""

from collections.abc import Callable
from enum import Enum

from halls_client.hall import Hall
from halls_client.net.live_run import LiveRun
from halls_client.net.session import Session
from halls_client.screens.base import AppScreen
from halls_client.screens.lessons import HowToPlay
from halls_client.screens.parts import time_ago
from halls_client.screens.refusals import NOT_OPEN_YET, UNKNOWN_GAME
from halls_client.ui import confirm, format_duration
from halls_protocol.limits import PAUSE_BUDGET_MS
from halls_protocol.records import Challenge, Rival, Standing, labelled
from halls_shared.modes import Loadout, Mode

OWN_HERO = "One seed for all, but you play your own hero, with your perks and the gear that you have chosen."
PAUSE_TERMS = (
    f"This run is timed. All its pauses and lag together may last {PAUSE_BUDGET_MS / 60_000:g} minutes."
)


class Phase(Enum):
    OPEN = "Open"
    UPCOMING = "Upcoming"
    CLOSED = "Closed"


def phase(session: Session, challenge: Challenge) -> Phase:
    if session.server_now_ms < challenge.opens_ms:
        return Phase.UPCOMING
    has_closed = challenge.closes_ms is not None and session.server_now_ms >= challenge.closes_ms
    return Phase.CLOSED if has_closed else Phase.OPEN


def time_words(session: Session, challenge: Challenge) -> str:
    now_ms = session.server_now_ms
    if now_ms < challenge.opens_ms:
        return f"Opens in {format_duration((challenge.opens_ms - now_ms) / 1000)}"
    if challenge.closes_ms is None:
        return "Always open"
    left_ms = challenge.closes_ms - now_ms
    if left_ms > 0:
        return f"{format_duration(left_ms / 1000)} left"
    return f"Closed {time_ago(now_ms, challenge.closes_ms).lower()}"


def attempts_left(challenge: Challenge) -> int | None:
    return None if challenge.attempts is None else max(0, challenge.attempts - challenge.attempts_used)


def attempt_words(session: Session, challenge: Challenge) -> str:
    if attempt_under_way(session, challenge):
        return "Attempt under way"
    left = attempts_left(challenge)
    words = {None: "Unlimited attempts", 0: "No attempts left", 1: "1 attempt left"}
    return words.get(left) or f"{left:,} attempts left"


def attempt_under_way(session: Session, challenge: Challenge) -> LiveRun | None:
    return next((run for run in session.open_runs if run.challenge == challenge.code), None)


def why_not_play(screen: AppScreen, challenge: Challenge) -> str | None:
    if challenge.game not in screen.app.halls:
        return UNKNOWN_GAME
    if attempt_under_way(screen.session, challenge):
        return None
    reasons = {
        Phase.UPCOMING: NOT_OPEN_YET,
        Phase.CLOSED: "This challenge has closed.",
    }
    spent = "You have no attempts left in this challenge." if attempts_left(challenge) == 0 else None
    return reasons.get(phase(screen.session, challenge), why_barred(screen, challenge) or spent)


def why_barred(screen: AppScreen, challenge: Challenge) -> str:
    return screen.app.halls[challenge.game].why_not_enter(screen.session, challenge.mode)


def takes_own_hero(screen: AppScreen, challenge: Challenge) -> bool:
    hall = screen.app.halls.get(challenge.game)
    return hall is not None and hall.game.mode(challenge.mode).loadout is Loadout.OWN


def loadout_words(screen: AppScreen, challenge: Challenge) -> str:
    return OWN_HERO if takes_own_hero(screen, challenge) else "One seed and one loadout for all."


def play_challenge(screen: AppScreen, challenge: Challenge, ghost: Standing | Rival | None = None) -> None:
    """Continues the attempt under way, or starts one, asking first if they are limited."""

    def begin() -> None:
        entering = screen.session.enter_challenge(challenge.code, ghost=ghost.run_id if ghost else None)
        screen.ask(entering, screen.app.play)

    def ask_first() -> None:
        cost = "your last attempt" if left == 1 else f"one of your {left:,} attempts"
        cost = "your only attempt" if challenge.attempts == 1 else cost
        racing = f", racing the ghost of {labelled(ghost.name, ghost.is_bot)}" if ghost else ""
        terms = PAUSE_TERMS if mode.timed else "You can leave the run and come back to it."
        terms = f"{OWN_HERO} {terms}" if takes_own_hero(screen, challenge) else terms
        question = f"This spends {cost} at {challenge.name}{racing}. {terms}"
        confirm(screen.stage, "Begin the challenge?", question, "Begin", begin, danger=False)

    left, hall = attempts_left(challenge), screen.app.halls[challenge.game]
    mode, run = hall.game.mode(challenge.mode), attempt_under_way(screen.session, challenge)
    if run is None:
        teach_first(screen, hall, mode, begin if left is None else ask_first)
    elif ghost is None:
        screen.app.play(run)
    else:
        begin()


def teach_first(screen: AppScreen, hall: Hall, mode: Mode, then: Callable[[], None]) -> None:
    """Read once a timed run has begun, the how-to-play card would spend its pauses."""
    if mode.timed and hall.game.name not in screen.stage.settings.seen_cards:
        screen.stage.push(HowToPlay(screen.stage, hall, then=then))
    else:
        then()


def open_run(session: Session, game: str, mode: str) -> LiveRun | None:
    headers = ((run, run.simulation.header) for run in session.open_runs)
    return next((run for run, header in headers if (header.game, header.mode) == (game, mode)), None)
