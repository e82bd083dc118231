"""Scores, records and clocks, which read the same on every screen."""

from collections.abc import Iterable

from halls_client.ui import Label, Panel, Row, Widget, theme
from halls_protocol.records import Rung
from halls_shared.outcome import Part


def part_words(parts: Iterable[Part]) -> str:
    return "  ·  ".join(f"{part.label}: {part.figure}" for part in parts)


def part_tile(part: Part, figure: Widget) -> Widget:
    line = Row(Label(part.label, color=theme.IRON, grow=1), figure)
    return Panel(line, skin="ui/row", tint=theme.RAISED, padding=(12, 5))


def record_words(rung: Rung) -> str:
    drawn = f"  ·  {rung.draws:,} drawn" if rung.draws else ""
    return f"{rung.wins:,} won  ·  {rung.losses:,} lost{drawn}"


def clock_face(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
