"""Fits text to a width by wrapping, shrinking or cutting it. Text is always literal: there is no markup."""

from bisect import bisect_right
from enum import StrEnum
from functools import lru_cache
from math import floor
from typing import NamedTuple

from halls_client.ui.fonts import text_width
from halls_client.ui.theme import TextStyle

SMALLEST_SIZE = 11
SMALLEST_SHARE = 0.65
ROUNDING_SLACK = 0.01


class Fit(StrEnum):
    SHRINK = "shrink"
    """One line, made smaller while it stays readable, and only then cut."""
    ELLIPSIS = "ellipsis"
    WRAP = "wrap"


class Block(NamedTuple):
    lines: tuple[str, ...]
    style: TextStyle
    width: float
    height: float
    truncated: bool


@lru_cache(maxsize=4096)
def typeset(text: str, style: TextStyle, width: float, fit: Fit) -> Block:
    width += ROUNDING_SLACK
    line_height, truncated = style.line_height, False
    if fit is Fit.WRAP:
        lines = [line for paragraph in text.split("\n") for line in _wrap(paragraph, style, width)]
    else:
        style = _shrink(text, style, width) if fit is Fit.SHRINK else style
        truncated = text_width(text, style) > width
        lines = [_cut(text, style, width) if truncated else text]
    widest = max(text_width(line, style) for line in lines)
    return Block(tuple(lines), style, widest, line_height * len(lines), truncated)


def characters_within(text: str, style: TextStyle, width: float) -> int:
    return bisect_right(range(1, len(text) + 1), width, key=lambda end: text_width(text[:end], style))


def _shrink(text: str, style: TextStyle, width: float) -> TextStyle:
    natural = text_width(text, style)
    if natural <= max(width, 0):
        return style
    smallest = min(style.size, max(SMALLEST_SIZE, floor(style.size * SMALLEST_SHARE)))
    return style.sized(max(smallest, floor(style.size * width / natural)))


def _cut(text: str, style: TextStyle, width: float) -> str:
    return text[: characters_within(text, style, width - text_width("…", style))].rstrip() + "…"


def _wrap(paragraph: str, style: TextStyle, width: float) -> list[str]:
    if text_width(paragraph, style) <= width:
        return [paragraph.lstrip(" ")]
    lines: list[str] = []
    line = ""
    for word in paragraph.split(" "):
        if line and text_width(f"{line} {word}", style) > width:
            lines.append(line)
            line = ""
        line = f"{line} {word}" if line else word
        while len(line) > 1 and text_width(line, style) > width:
            end = max(1, characters_within(line, style, width))
            lines.append(line[:end])
            line = line[end:]
    return [*lines, line]
