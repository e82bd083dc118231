"""Sparring: the partners to choose from, the three answers, and how the exchanges went."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from halls_client.audio.names import Sound
from halls_client.delve.town.workplace import Workplace, pips
from halls_client.ui import CENTER, Align, Card, Column, Fit, Label, Panel, Picture, Row, Widget, theme
from halls_shared.amounts import scale
from halls_shared.contract import Command
from halls_shared.delve.schema.town import Partner
from halls_shared.delve.town import yard
from halls_shared.delve.town.state import Bout, Exchange, Stance
from halls_shared.wording import counted


class Verdict(NamedTuple):
    word: str
    color: theme.Color
    sound: Sound


VERDICTS = (
    Verdict("Lost", theme.DANGER, "hurt"),
    Verdict("Tied", theme.IRON, "block"),
    Verdict("Won", theme.SUCCESS, "hit"),
)
"""By the halves won."""
EXCHANGES_SHOWN = 3


def stance_art(stance: Stance) -> str:
    return f"delve/emblem/{stance}"


def partners(screen: Workplace) -> Widget:
    plan, wind = screen.estate.plan.yard, yard.wind(screen.estate)
    resting = screen.countdown("Next bout in {}", lambda estate: yard.wind(estate).next_in_ms)
    heading = Row(
        Label("Sparring", theme.HEADING),
        Label(f"Read your partner, for {counted(plan.exchanges, 'exchange')}.", color=theme.IRON, grow=1),
        Label(resting, theme.CAPTION.sized(14)) if wind.owed_ms else None,
        pips("icon/swords", wind.left, wind.most, "The bouts that your hero has breath for.", 28),
        gap=12,
        height=36,
    )
    cards = Row(*(_partner(screen, row) for row in plan.partners), align=Align.STRETCH, grow=1)
    return Column(heading, cards, grow=1)


def _partner(screen: Workplace, row: Partner) -> Widget:
    command, key = Command("yard.spar", row.id), ("partner", row.id)
    reason, locked = screen.why_not(command), screen.estate.why_not_yet(row.from_floor)
    gain = f"+{screen.stage.number(scale(yard.full_xp(screen.estate), row.lesson))} XP a win"
    words = Column(
        Label(row.name, theme.STRONG.sized(17), color=theme.SECONDARY if locked else theme.WHITE),
        Label(row.text, theme.SMALL.sized(13), fit=Fit.WRAP),
        Label(locked or gain, theme.STRONG.sized(14), color=theme.WARNING if locked else theme.SKY),
        gap=2,
        grow=1,
    )
    return Card(
        Row(Picture(row.art, width=84, tint=theme.SLATE if locked else theme.WHITE), words, gap=4, grow=1),
        on_click=partial(screen.send, command, at=key, sound="swing"),
        accent=None if reason else theme.GREEN,
        padding=(10, 10),
        sound=None,
        disabled=reason,
        grow=1,
        key=key,
    )


def stances(screen: Workplace, bout: Bout, answer: Callable[[Stance], None]) -> Widget:
    partner = screen.estate.plan.partner[bout.partner]
    heading = Row(
        Label(partner.name, theme.HEADING), Label(partner.text, color=theme.IRON, grow=1), gap=12, height=36
    )
    cards = [
        Card(
            Picture(stance_art(stance), height=84),
            Label(stance.capitalize(), theme.HEADING.sized(22), anchor=CENTER),
            Label(f"Beats {yard.turned(stance, 2).capitalize()}", color=theme.IRON, anchor=CENTER),
            on_click=partial(answer, stance),
            accent=theme.GREEN,
            gap=2,
            sound=None,
            disabled=screen.busy,
            autofocus=stance is yard.STANCES[0],
            grow=1,
            key=("stance", stance),
        )
        for stance in yard.STANCES
    ]
    return Column(heading, Row(*cards, align=Align.STRETCH, grow=1), grow=1)


def tally(screen: Workplace, bout: Bout) -> Widget:
    done, most = len(bout.exchanges), screen.estate.plan.yard.exchanges
    title = f"Exchange {done + 1:,} of {most:,}" if bout.shown else "The bout is over"
    lines = map(_exchange, bout.exchanges[-EXCHANGES_SHOWN:])
    return Panel(
        Label(title, theme.CAPTION, color=theme.PARCHMENT), *lines, skin="ui/inset", align=Align.CENTER, gap=1
    )


def _exchange(exchange: Exchange) -> Widget:
    verdict = VERDICTS[yard.halves_won(exchange)]
    return Row(
        Picture(stance_art(exchange.own), 24),
        Label(verdict.word, theme.STRONG.sized(14), color=verdict.color, anchor=CENTER, width=50),
        Picture(stance_art(exchange.theirs), 24),
        tooltip=f"Your {exchange.own} met a {exchange.theirs}.",
    )
