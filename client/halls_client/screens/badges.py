"""The red disc that counts what waits behind a button."""

from collections.abc import Callable

from halls_client.ui import Button, Painter, Rect, Stage, theme

BADGE_SIZE = 24
MOST_ON_A_BADGE = 99


def draw_badge(painter: Painter, stage: Stage, owner: Rect, count: int) -> None:
    if count:
        disc = Rect(owner.right - BADGE_SIZE + 6, owner.y - 8, BADGE_SIZE, BADGE_SIZE)
        painter.glow(*disc.center, 26, theme.RED, 0.45 + 0.2 * stage.sway(1.6))
        painter.picture("ui/disc", disc.inset(-2, -2), tint=theme.INK)
        painter.picture("ui/disc", disc, tint=theme.RED)
        painter.text_in(str(min(count, MOST_ON_A_BADGE)), disc, theme.BADGE.sized(13).outlined(1.5))


class BadgedButton(Button):
    """Its badge follows the count by itself."""

    def counting(self, count: Callable[[], int]) -> Button:
        self.count = count
        return self

    def draw_face(self, painter: Painter) -> None:
        super().draw_face(painter)
        draw_badge(painter, self.stage, self.rect, self.count())
