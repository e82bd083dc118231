"""A whole number that can be typed, or stepped by someone who has no keyboard."""

from functools import partial

from halls_client.ui import Button, Label, Row, TextField, Widget, theme

MOST_DIGITS = 26


class FigureField:
    def __init__(self, label: str, most: int, figure: int) -> None:
        self.most, self._label = most, label
        self._field = TextField(max_length=MOST_DIGITS, grow=1, height=36, key=label.lower())
        self.set(figure)

    @property
    def figure(self) -> int | None:
        """None unless it is from 1 to the most. Thousands may be set apart."""
        digits = "".join(self._field.text.replace(",", " ").split())
        return int(digits) if digits.isdecimal() and 0 < int(digits) <= self.most else None

    @property
    def fault(self) -> str | None:
        return None if self.figure else f"{self._label}: a whole number from 1 to {self.most:,}."

    def set(self, figure: int) -> None:
        self._field.text = f"{max(1, min(figure, self.most)):,}"

    def build(self) -> Widget:
        step, name = partial(Button, "", size=14, width=42, height=36), self._label.lower()
        return Row(
            Label(self._label, theme.STRONG, color=theme.IRON, width=62),
            step(partial(self._step, -1), icon="icon/minus", tooltip="Less", key=f"{name}-down"),
            self._field,
            step(partial(self._step, 1), icon="icon/plus", tooltip="More", key=f"{name}-up"),
            gap=4,
        )

    def _step(self, way: int) -> None:
        """By its leading digit, so that any size of figure is a few steps away."""
        figure = self.figure or 1
        unit = 10 ** (len(str(figure - (way < 0))) - 1)
        self.set(((figure - (way < 0)) // unit + (way > 0)) * unit)
