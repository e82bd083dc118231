"""How a run came out against its rival: in a match, a duel or a ghost race."""

from collections.abc import Callable

from halls_client.net.live_run import LiveRun
from halls_client.screens.parts import Name
from halls_client.screens.ranked.letters import VERDICT_COLORS
from halls_client.ui import RIGHT, Column, Counter, Fit, Label, Panel, Picture, Row, Widget, theme
from halls_protocol.limits import RATED_REPEATS
from halls_protocol.records import Closure, MatchResult, Rival, RunResult, Verdict, labelled
from halls_shared.modes import Mode, Opponent, SeedSource

TITLES = {Verdict.WON: "Victory", Verdict.LOST: "Defeat", Verdict.DRAWN: "A draw"}
_MATCHES = {Verdict.WON: "You beat {}", Verdict.LOST: "You lost to {}", Verdict.DRAWN: "You drew with {}"}
_GHOST_RACES = {
    Verdict.WON: "You finished ahead of {}",
    Verdict.LOST: "You finished behind {}",
    Verdict.DRAWN: "You finished level with {}",
}
_FORFEITS = {Closure.ABANDONED: "Walking away loses.", Closure.OUT_OF_TIME: "Running out of time loses."}


def verdict_panel(run: LiveRun, mode: Mode, own_name: str, counted: Callable[[int], int]) -> Widget | None:
    """None if the run had no rival. `counted` gives as much of an amount as has been counted up so far."""
    result, rival = run.result, run.rival
    assert result is not None
    if rival is None:
        return _gauntlet(result, run.addressee) if mode.seed is SeedSource.GHOST else None
    name = labelled(rival.name, rival.is_bot)
    if (match := result.match) is not None:
        words, color = _MATCHES[match.verdict].format(name), VERDICT_COLORS[match.verdict]
        return _panel("icon/swords", words, color, _match_note(mode, result, rival), _rating(match, counted))
    if not mode.board:
        return None
    lead = result.score - rival.score
    verdict = Verdict.WON if lead > 0 else Verdict.LOST if lead else Verdict.DRAWN
    words = _GHOST_RACES[verdict].format("your own ghost" if rival.name == own_name else name)
    return _panel("icon/ghost", words, VERDICT_COLORS[verdict], _scores(result, rival))


def _match_note(mode: Mode, result: RunResult, rival: Rival) -> str:
    if mode.opponent is Opponent.CHOSEN:
        return "A duel is never rated."
    notes = [_FORFEITS.get(result.closure) or _scores(result, rival)]
    if result.match is not None and result.match.rating is None:
        notes.append(f"Only {RATED_REPEATS} matches a day against one player are rated.")
    return " ".join(notes)


def _scores(result: RunResult, rival: Rival) -> str:
    if result.score == rival.score:
        return f"{rival.headline} for both, and nothing between you."
    if result.outcome.headline == rival.headline:
        return f"{rival.headline} for both: the tie-breaks decided it."
    return f"{result.outcome.headline} against {rival.headline}."


def _gauntlet(result: RunResult, addressee: str) -> Widget:
    if result.closure is Closure.PLAYED_OUT:
        note = f"{addressee} had no ghost that was new to you. This run is rated if they take it up."
        return _panel("icon/letter", "The gauntlet is thrown", theme.GOLD, note)
    return _panel(
        "icon/letter", "No gauntlet was thrown", theme.IRON, "Only a run that is played out is sent."
    )


def _rating(match: MatchResult, counted: Callable[[int], int]) -> Widget:
    if match.rating is None:
        return Label("Unrated", theme.HEADING.sized(17), color=theme.IRON)
    change, before = match.rating_change, match.rating - match.rating_change
    return Column(
        Counter(lambda: before + counted(change), theme.NUMBER.sized(28), anchor=RIGHT),
        Label(f"{change:+,} rating", theme.STRONG, color=VERDICT_COLORS[match.verdict], anchor=RIGHT),
        gap=0,
    )


def _panel(icon: str, words: str, color: theme.Color, note: str, stakes: Widget | None = None) -> Widget:
    text = Column(
        Name(words, theme.STRONG.sized(19), color=color, height=32),
        Label(note, theme.SMALL, color=theme.IRON, fit=Fit.WRAP),
        gap=0,
        grow=1,
    )
    return Panel(Row(Picture(icon, 44), text, stakes, gap=12), skin="ui/inset", accent=color, padding=(16, 8))
