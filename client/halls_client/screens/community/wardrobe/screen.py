"""The wardrobe: a mirror, and a rack for each slot. A click wears what is earned, and tries on the rest."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from halls_client.cosmetics.pictures import cosmetic_picture
from halls_client.cosmetics.titles import title_of
from halls_client.net.session import News
from halls_client.screens.community.frame import CommunityPage, Section
from halls_client.screens.community.wardrobe import mirror
from halls_client.screens.community.wardrobe.words import BLURBS, RACKS, how_earned
from halls_client.screens.parts import Name, chip, game_picker
from halls_client.ui import (
    CENTER,
    Align,
    Card,
    Column,
    Drawing,
    Fit,
    Label,
    Panel,
    Picture,
    Row,
    Tabs,
    Widget,
    grid,
    theme,
)
from halls_protocol import messages as m
from halls_shared.community.cosmetics import COSMETICS, Cosmetic, Slot, owned

if TYPE_CHECKING:
    from halls_client.app import App

RACK_HEIGHT, GAP, TALLEST_CARD = 440, 8, 141
NO_POWER = "Cosmetics are earned by play, and none gives any power."


class WardrobeScreen(CommunityPage):
    title = "Wardrobe"
    section = Section.WARDROBE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.mirror = mirror.Mirror(self.stage, self.session.persona.look)
        self._slot, self._tried = Slot.SKIN, ""
        """The id of one that is in the mirror without being earned."""
        self._season: int | None = None
        self._model(app.game_to_offer())
        app.errands.run(self.session.ask(m.GetSeason()), self._learn_season, lambda refusal: None)

    def panels(self) -> list[Widget]:
        return [self._preview(), self._rack()]

    def update(self, dt: float) -> None:
        super().update(dt)
        self.mirror.update(dt * self.stage.settings.animation_speed)

    def on_news(self, news: News) -> None:
        if isinstance(news, m.SeasonTurned):
            self._season = news.season.number
        if isinstance(news, m.PersonaChanged | m.SeasonTurned):
            self._reflect()

    def on_close(self) -> None:
        self.stage.painter.wear(self.session.persona.look.theme)

    def _preview(self) -> Widget:
        title = title_of(self.mirror.look.title)
        is_still = self.stage.settings.reduced_motion and self._slot in mirror.ROUND_SECONDS
        note = (
            "Reduced motion is on, so it does not play"
            if is_still
            else "Trying on: not yet earned" * bool(self._tried)
        )
        return Panel(
            Drawing(self.mirror.draw, width=mirror.WIDTH, height=mirror.HEIGHT),
            Name(self.session.welcome.name, theme.HEADING.sized(22), anchor=CENTER, height=30),
            Row(
                cosmetic_picture(self.mirror.look.title, 24) if title else None,
                Label(title, theme.STRONG, color=theme.PARCHMENT),
                justify=Align.CENTER,
                height=24,
            ),
            Label(note, theme.CAPTION, color=theme.WARNING, anchor=CENTER, grow=1),
            game_picker(self.app, self._game, self._model),
            gap=4,
            padding=(22, 20),
            width=mirror.WIDTH + 44,
        )

    def _rack(self) -> Widget:
        slot, earned = self._slot, owned(self.session.persona.honours)
        offered = [None, *(cosmetic for cosmetic in COSMETICS.values() if cosmetic.slot is slot)]
        rows = -(-len(offered) // 2)
        height = min(TALLEST_CARD, (RACK_HEIGHT + GAP) // rows - GAP)
        cards = [self._card(one, one is None or one in earned, height) for one in offered]
        tabs = Tabs({each: rack.name for each, rack in RACKS.items()}, slot, self._open)
        count = chip("icon/wardrobe", f"{len(earned)} of {len(COSMETICS)} earned", tooltip=NO_POWER)
        return Panel(
            tabs,
            Row(Label(RACKS[slot].note, theme.SMALL, color=theme.IRON, grow=1), count),
            grid(cards, 2, gap=GAP),
            gap=10,
            padding=(22, 20),
            grow=1,
        )

    def _card(self, cosmetic: Cosmetic | None, is_earned: bool, height: float) -> Widget:
        rack, name, size = RACKS[self._slot], cosmetic.id if cosmetic else "", min(76, height - 16)
        worn = getattr(self.session.persona.look, self._slot)
        is_worn = name == (worn if worn in COSMETICS else "")
        deed = how_earned(cosmetic, self._season) if cosmetic else None
        icon, state, color = (
            ("icon/check", "Worn", theme.SUCCESS)
            if is_worn
            else ("icon/wardrobe", "Ready to wear", theme.IRON)
            if is_earned
            else ("icon/lock", deed or "", theme.WARNING)
        )
        words = Column(
            Label(cosmetic.name if cosmetic else rack.plain, theme.HEADING.sized(16)),
            Label(BLURBS[name], theme.SMALL.sized(13), fit=Fit.WRAP) if name in BLURBS else None,
            Row(
                Picture(icon, 16),
                Label(state, theme.CAPTION.sized(12), color=color, fit=Fit.WRAP, grow=1),
                gap=5,
            ),
            gap=1,
            grow=1,
        )
        return Card(
            Row(
                cosmetic_picture(name, size) if cosmetic else Picture(rack.plain_art, size),
                words,
                gap=10,
                grow=1,
            ),
            on_click=partial(self._choose, name, is_earned),
            selected=is_worn,
            accent=theme.WARNING if name and name == self._tried else None,
            padding=(10, 2),
            height=height,
            sound="equip" if is_earned else "click",
            disabled=self.busy if is_earned else None,
            tooltip=f"Earned: {deed}." if deed and is_earned else None,
            key=("cosmetic", name),
        )

    def _open(self, slot: Slot) -> None:
        self._slot, self._tried = slot, ""
        self._reflect()

    def _choose(self, name: str, is_earned: bool) -> None:
        self._tried = "" if is_earned else name
        self._reflect()
        if is_earned:
            self.ask(self.session.ask(m.Wear(self._slot, name)))

    def _reflect(self) -> None:
        look = self.session.persona.look
        if self._tried:
            look = replace(look, **{self._slot.value: self._tried})
        self.mirror.show(look, self._slot)
        self.stage.painter.wear(look.theme)
        self.refresh()

    def _model(self, game: str) -> None:
        hall, self._game = self.app.halls[game], game
        self.mirror.figure, self.mirror.enlarged = hall.glance(self.session).figure, hall.figure_scale

    def _learn_season(self, page: m.SeasonPage) -> None:
        self._season = page.season.number
        self.refresh()
