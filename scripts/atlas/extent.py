"""Measures an SVG shape roughly, so that its shadow can be as deep as the shape is large."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

NUMBER = re.compile(r"[-+]?(?:\d*\.\d+|\d+)(?:e[-+]?\d+)?")
COMMAND = re.compile(r"([mlhvcsqta])([^mlhvcsqtaz]*)", re.IGNORECASE)
ARGUMENT_COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}


def numbers(text: str) -> list[float]:
    return [float(number) for number in NUMBER.findall(text)]


def thickness(shape: Element) -> float:
    """The shorter side of the box around a shape."""
    match shape.tag:
        case "circle":
            return 2 * float(shape.get("r", 0))
        case "ellipse":
            return 2 * min(float(shape.get("rx", 0)), float(shape.get("ry", 0)))
        case "rect":
            return min(float(shape.get("width", 0)), float(shape.get("height", 0)))
        case "path" | "polygon":
            points = list(_landmarks(shape.get("d") or "M" + shape.get("points", "")))
            if not points:
                raise ValueError(f"a <{shape.tag}> has no points")
            across, down = [x for x, _ in points], [y for _, y in points]
            return min(max(across) - min(across), max(down) - min(down))
    raise ValueError(f"<{shape.tag}> cannot be shaded: use a path, polygon, rect, circle or ellipse")


def _landmarks(path: str) -> Iterator[tuple[float, float]]:
    """The end and control points of a path. An arc, which has no control point, adds its radii."""
    x = y = 0.0
    for letter, text in COMMAND.findall(path):
        command, values = letter.lower(), numbers(text)
        count = ARGUMENT_COUNTS[command]
        for start in range(0, len(values) - count + 1, count):
            step = values[start : start + count]
            left, top = (x, y) if letter.islower() else (0.0, 0.0)
            if command == "h":
                step = [step[0], y - top]
            elif command == "v":
                step = [x - left, step[0]]
            elif command == "a":
                yield x + step[0], y + step[1]
                step = step[-2:]
            for across, down in zip(step[::2], step[1::2], strict=True):
                x, y = left + across, top + down
                yield x, y
