"""Plots the Delve's careers against its pacing table, on one logarithmic axis of time."""

from collections.abc import Sequence
from math import log
from pathlib import Path
from statistics import median

from PIL import Image, ImageDraw, ImageFont

from halls_shared.delve.schema.pack import Content
from pacing.career import Story
from pacing.checks import MINUTE_MS
from pacing.milestones import milestones

SIZE = (1200, 760)
LEFT, RIGHT = 150, 1170
DEPTH_TOP, DEPTH_FOOT = 60, 430
ROWS_TOP, ROW_HEIGHT = 490, 32
FIRST_MINUTE, LAST_MINUTE = 1, 300 * 60
TICKS = {
    1: "1 min",
    5: "5 min",
    15: "15 min",
    60: "1 h",
    240: "4 h",
    600: "10 h",
    3000: "50 h",
    12_000: "200 h",
}
PAPER, GRID, INK, BAND = "#1b1630", "#352e52", "#e8dcc0", "#2f6b4a"
HALLS, ABYSS = "#ffcc00", "#bf5eff"


def _x(minutes: float) -> float:
    held = min(max(minutes, FIRST_MINUTE), LAST_MINUTE)
    return LEFT + (RIGHT - LEFT) * log(held / FIRST_MINUTE) / log(LAST_MINUTE / FIRST_MINUTE)


def plot(content: Content, stories: Sequence[Story], path: Path) -> None:
    image = Image.new("RGB", SIZE, PAPER)
    pen = ImageDraw.Draw(image)
    pen.font = ImageFont.load_default(16)
    foot = ROWS_TOP + ROW_HEIGHT * len(milestones(content))
    for minutes, label in TICKS.items():
        pen.line((_x(minutes), DEPTH_TOP, _x(minutes), foot), GRID)
        pen.text((_x(minutes), foot + 10), label, INK, anchor="ma")
    _depths(pen, content, stories)
    _rows(pen, content, stories)
    image.save(path, "PNG", optimize=True)


def _depths(pen: ImageDraw.ImageDraw, content: Content, stories: Sequence[Story]) -> None:
    named = content.balance.dungeons
    title = (
        f"Deepest floor by time played, in {len(stories)} bot careers: the Halls in gold, the Abyss in violet"
    )
    pen.text((LEFT, 20), title, INK)
    deepest = max(50, *(lap.floor for story in stories for lap in story.laps))

    def y(floor: int) -> float:
        return DEPTH_FOOT - (DEPTH_FOOT - DEPTH_TOP) * floor / deepest

    for floor in range(0, deepest + 1, 25):
        pen.line((LEFT, y(floor), RIGHT, y(floor)), GRID)
        pen.text((LEFT - 12, y(floor)), f"Floor {floor}", INK, anchor="rm")
    for story in stories:
        for dungeon, colour in ((named.halls, HALLS), (named.abyss, ABYSS)):
            firsts = [(floor, at_ms) for (name, floor), at_ms in story.floors_ms.items() if name == dungeon]
            pen.line([(_x(at_ms / MINUTE_MS), y(floor)) for floor, at_ms in firsts], colour)


def _rows(pen: ImageDraw.ImageDraw, content: Content, stories: Sequence[Story]) -> None:
    pen.text(
        (LEFT, ROWS_TOP - 32), "Milestones: the target in green, a dot a career, a bar at the median", INK
    )
    for index, row in enumerate(milestones(content)):
        y = ROWS_TOP + ROW_HEIGHT * (index + 0.5)
        pen.text((LEFT - 12, y), row.name, INK, anchor="rm")
        pen.rectangle((_x(row.low_minutes), y - 11, _x(row.high_minutes or LAST_MINUTE), y + 11), BAND)
        reached = [row.reached_ms(story) for story in stories]
        times = [LAST_MINUTE if at_ms is None else at_ms / MINUTE_MS for at_ms in reached]
        for minutes in times:
            pen.circle((_x(minutes), y), 3, HALLS)
        pen.line((_x(median(times)), y - 14, _x(median(times)), y + 14), "white", 3)
