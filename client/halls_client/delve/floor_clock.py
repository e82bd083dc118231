"""The Speedrun's clock: the seconds left on this floor, and then those overrun."""

from halls_client.delve.theatre.props import Props
from halls_client.ui import Painter, Rect, Widget, draw_bar, theme, tip
from halls_shared.wording import percent

WARNING_SECONDS = 10
FIGURE_STYLE = theme.NUMBER.sized(27)
WORD_STYLE = theme.CAPTION.sized(12)


class FloorClock(Widget, steady=True):
    def __init__(self, props: Props) -> None:
        run = props.sight.run
        self._props, self._limit = props, props.sight.time_limit
        cost = percent(run.balance.combat.overtime_share)
        rule = (
            f"You have {self._limit} seconds on each floor. Each one more costs {cost} of your full health."
        )
        note = tip("Speedrun", rule, "Only the pause menu stops the clock, and only for so long.")
        super().__init__(width=132, height=54, key="clock", tooltip=note)
        self._left: int | None = None

    def update(self, dt: float) -> None:
        state = self._props.sight.run.state
        self._left = self._limit - state.floor_seconds if state.floor else None

    def pose(self) -> object:
        return self._left

    def draw(self, painter: Painter) -> None:
        rect, left = self.rect, self._limit if self._left is None else self._left
        color = theme.DANGER if left <= 0 else theme.WARNING if left <= WARNING_SECONDS else theme.WHITE
        painter.panel("ui/button-danger" if left < 0 else "ui/inset", rect)
        painter.panel("ui/frame", rect, tint=theme.BRASS if color is theme.WHITE else color)
        painter.picture("icon/hourglass", Rect(rect.x + 8, rect.y + 12, 30, 30))
        words = Rect(rect.x + 40, rect.y + 3, rect.width - 50, 32)
        figure = f"{left} s" if left >= 0 else f"+{-left} s"
        painter.text_in(figure, words, FIGURE_STYLE.colored(theme.WHITE if left < 0 else color))
        under = Rect(words.x, rect.y + 37, words.width, 9)
        if left < 0:
            painter.text_in("Overtime", under.inset(0, -4), WORD_STYLE.colored(theme.WHITE))
        else:
            draw_bar(painter, under, left / self._limit, theme.GREEN if color is theme.WHITE else color)
