"""The choice that a fallen hero has: to rise at the entrance, or to leave."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.cosmetics.skins import dressed
from halls_client.cosmetics.stones import stone_art
from halls_client.dungeons.hud.overlay import Interruption
from halls_client.ui import (
    CENTER,
    Align,
    Bar,
    Button,
    Fit,
    Label,
    Look,
    Picture,
    Row,
    Widget,
    theme,
)
from halls_shared.dungeons.scoring import percent_done
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen

KEPT = "You keep your keys and all that you have found, and what you solved stays solved. The enemies return."


class DeathScreen(Interruption):
    def __init__(self, under: DungeonScreen) -> None:
        super().__init__(under, "You have fallen")

    def content(self) -> list[Widget]:
        under, run = self.under, self.under.bind()
        percent, tally = percent_done(run), run.state.tally
        rooms, deaths = counted(len(run.state.seen), "room"), counted(tally.deaths, "death")
        story = f"{rooms} visited, {tally.kills:,} slain, {deaths}"
        leave = Button(
            "Leave",
            self.back if under.run.is_timed else under.app.go_to_hub,
            icon="icon/save",
            tooltip=None if under.run.is_timed else "The run waits for you in the hub.",
            width=170,
        )
        rise = Button("Rise at the entrance", self._rise, look=Look.PRIMARY, grow=1, autofocus=True)
        stone, fallen = stone_art(under.look.stone), dressed("dungeons/hero/fallen", under.look.skin)
        return [
            Row(
                Picture(stone, height=84) if stone else None, Picture(fallen, height=84), justify=Align.CENTER
            ),
            Bar(percent, 100, color=theme.BRASS, text=f"{percent}% of the way"),
            Label(story, theme.CAPTION.sized(14), anchor=CENTER),
            Label(KEPT, theme.BODY.sized(17), anchor=CENTER, fit=Fit.WRAP),
            Row(rise, leave, gap=16),
        ]

    def update(self, dt: float) -> None:
        """A rollback may undo the death."""
        if not self.under.bind().hero.fell_at:
            self.close()

    def on_pointer(self, x: float, y: float, *, secondary: bool) -> None:
        """There is nothing behind it to go back to."""

    def back(self) -> None:
        """To the pause menu, which has every way out."""
        self.under.back()

    def _rise(self) -> None:
        self.under.rise()
        self.close()
