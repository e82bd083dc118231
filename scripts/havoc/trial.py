"""One seed: play under faults, a calm in which everyone must recover, and the audit."""

import gc
import traceback
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from havoc.cast import Cast
from havoc.conditions import conditions
from havoc.faults import KINDS, SUDDEN
from havoc.story import Breach, Story
from tests.support.testbed import empty_database

STORM_S = 50
RECOVERY_LIMIT_S = 180
"""The longest outage, and then the longest backlog at its own pace."""
LAST_EVENTS = 40


@dataclass(frozen=True)
class Report:
    seed: int
    breach: Breach | None
    """The first."""
    digest: str
    """Of every event, and every byte that was sent."""
    struck: Counter[str]
    played: Counter[str]
    events: list[str]


def run_trial(seed: int, *, trace: bool = False) -> Report:
    """With `trace` the report has every event, and otherwise those that led to a breach."""
    story = Story(seed)
    empty_database()  # Only a process's first trial makes it, so that must not use up any of the seed's luck.
    with TemporaryDirectory(prefix="halls-chaos-") as folder, conditions(story):
        cast = Cast(story, Path(folder))
        try:
            _storm(cast)
            _calm(cast)
            if not story.breaches:
                cast.host.audit()
        except Exception:
            story.require(False, "no exception", traceback.format_exc())
        _count_play(cast)
        digest, played = story.digest.hexdigest(), story.played.copy()
        events = story.events[:] if trace else story.events[-LAST_EVENTS:] if story.breaches else []
        cast.close()
        gc.collect(0)  # A failure that nobody handled is logged as it is collected.
    lines = [f"{at_s:8.3f}  {who}  {what}"[:200] for at_s, who, what in events]
    return Report(seed, next(iter(story.breaches), None), digest, story.struck, played, lines)


def _storm(cast: Cast) -> None:
    """Each seed has only some kinds of fault, since with all at once the rarer paths are never reached."""
    story, luck = cast.story, cast.story.luck
    story.pass_time(0.9)
    for player in cast.players:
        cast.host.give_gifts(player)
    share, gap_s = luck.choice((0.3, 0.5, 0.8)), luck.choice((1.5, 3, 6))
    story.faults = frozenset(kind for kind in KINDS if luck.random() < share)
    sudden = [kind for kind in SUDDEN if kind in story.faults]

    def strike() -> None:
        if story.faults and sudden:
            story.after(luck.expovariate(1 / gap_s), strike)
            kind, player = luck.choice(sudden), luck.choice(cast.players)
            story.strike(kind, player.name)
            SUDDEN[kind](cast, player)

    story.after(luck.uniform(0, gap_s), strike)
    story.pass_time(STORM_S)


def _calm(cast: Cast) -> None:
    story = cast.story
    story.note("all", "the faults end")
    story.faults, cast.party.is_on = frozenset(), False
    # Long enough for what was held up to arrive, and for a half-open connection to be noticed.
    story.pass_time(15)
    end_s = story.now_s + RECOVERY_LIMIT_S
    while (cause := cast.why_unsettled()) and story.now_s < end_s and not story.breaches:
        story.pass_time(1)
    story.require(not cause, "every client recovers", cause)


def _count_play(cast: Cast) -> None:
    played, record = cast.story.played, cast.record
    played["runs"] = len(record.digests)
    played["inputs acknowledged"] = sum(max(digests, default=0) for digests in record.digests.values())
    for result in record.results.values():
        played[f"runs {result.closure.replace('_', ' ')}"] += 1
        played["runs paid"] += bool(result.paid)
        played["runs ranked on a board"] += result.rank is not None
        played["ranked matches"] += result.match is not None
    played.update(kind for _, kind, _ in record.effects()[0].elements())
