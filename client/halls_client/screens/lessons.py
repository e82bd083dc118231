"""A game's how-to-play card."""

from collections.abc import Callable

from halls_client.hall import Hall, Lesson
from halls_client.ui import (
    Align,
    Button,
    Column,
    Dialog,
    Fit,
    KeyCap,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    Stage,
    Widget,
    theme,
)


class HowToPlay(Dialog):
    def __init__(self, stage: Stage, hall: Hall, then: Callable[[], object] | None = None) -> None:
        super().__init__(stage, f"How to play {hall.game.title}", width=820)
        self._hall, self._then = hall, then

    def content(self) -> list[Widget]:
        done = Button("Got it", self._go_on, look=Look.PRIMARY, width=220, autofocus=True)
        return [Column(*map(lesson_row, self._hall.lessons), gap=6), Row(done, justify=Align.CENTER)]

    def on_close(self) -> None:
        if self._hall.game.name not in self.stage.settings.seen_cards:
            self.stage.settings.seen_cards.append(self._hall.game.name)

    def _go_on(self) -> None:
        self.close()
        if self._then:
            self._then()


def lesson_row(lesson: Lesson) -> Widget:
    words = Column(
        Label(lesson.title, theme.STRONG.sized(17), color=theme.PARCHMENT),
        Label(lesson.text, theme.BODY.sized(15), fit=Fit.WRAP),
        gap=1,
        grow=1,
    )
    keys = Row(*map(KeyCap, lesson.actions), gap=3)
    return Panel(Row(Picture(lesson.art, 48), words, keys, gap=14), skin="ui/inset", padding=(14, 9))
