"""The wardrobe's preview: a hero in a look, who falls or finds something over and over to show it off."""

from halls_client.cosmetics.effects import play_death, play_loot
from halls_client.cosmetics.skins import DRAWN_FOR_HEIGHT, dressed
from halls_client.cosmetics.stones import draw_stone, stone_art
from halls_client.screens.scenery import draw_figure
from halls_client.ui import COINS, SMOKE, Painter, Rect, Stage, theme
from halls_client.ui.effects import Effects
from halls_shared.community.cosmetics import Look, Slot

WIDTH, HEIGHT = 392, 400
FEET_Y = 356
SCALE = 0.95
BACKDROP, BACKDROP_AT = "delve/backdrop/ossuary", (-444, -110)
HERO_XS = {Slot.LOOT: 126, Slot.STONE: 250}
CHEST_X, STONE_X = 300, 80
ROUND_SECONDS = {Slot.DEATH: 3.4, Slot.LOOT: 1.5}
CUE_SECONDS, FADE_SECONDS, GONE_SECONDS = 0.3, 0.3, 2.2


class Mirror:
    def __init__(self, stage: Stage, look: Look) -> None:
        self._stage = stage
        self.figure, self.enlarged = "", 1.0
        self.show(look, Slot.SKIN)

    def show(self, look: Look, slot: Slot) -> None:
        """Starts that slot's scene afresh."""
        self.look, self._slot, self._seconds = look, slot, 0.0
        self.effects = Effects(self._stage.settings, self._stage.painter)

    def update(self, dt: float) -> None:
        self.effects.update(dt)
        if self._slot in ROUND_SECONDS and not self._stage.settings.reduced_motion:
            if self._seconds <= CUE_SECONDS < self._seconds + dt:
                self._cue()
            self._seconds = self._seconds + dt if self._seconds < ROUND_SECONDS[self._slot] else 0

    def draw(self, painter: Painter, rect: Rect) -> None:
        with painter.layer(clip=rect), painter.layer(rect.x, rect.y):
            painter.sprite(BACKDROP, *BACKDROP_AT)
            painter.fill(Rect(0, 0, WIDTH, HEIGHT), theme.INK, 0.35)
            painter.glow(self._hero_x, FEET_Y - 120, 230, theme.PARCHMENT, 0.2)
            self._draw_props(painter)
            with painter.layer(opacity=self._presence):
                figure = dressed(self.figure, self.look.skin)
                draw_figure(painter, self._stage, figure, self._hero_x, FEET_Y, SCALE, self.enlarged)
            self.effects.draw(painter)
        painter.panel("ui/frame", rect.inset(-2, -2), tint=theme.BRASS)

    @property
    def _hero_x(self) -> float:
        return HERO_XS.get(self._slot, WIDTH / 2)

    @property
    def _presence(self) -> float:
        if self._slot is not Slot.DEATH:
            return 1
        since = self._seconds - CUE_SECONDS
        return min(1, max(0, 1 - since / FADE_SECONDS, (since - GONE_SECONDS) / FADE_SECONDS))

    def _cue(self) -> None:
        if self._slot is Slot.DEATH:
            self.effects.burst(SMOKE, self._hero_x, FEET_Y - 120, 9)
            play_death(self.effects, self.look.death, self._hero_x, FEET_Y, DRAWN_FOR_HEIGHT * SCALE)
        else:
            self.effects.burst(COINS, CHEST_X, FEET_Y - 50, 6)
            play_loot(self.effects, self.look.loot, CHEST_X, FEET_Y - 70, 18)

    def _draw_props(self, painter: Painter) -> None:
        if self._slot is Slot.LOOT:
            painter.sprite("dungeons/prop/chest-open", CHEST_X, FEET_Y - 34, scale=1.8)
        elif self._slot is Slot.STONE and stone_art(self.look.stone):
            draw_stone(painter, self.look.stone, STONE_X, FEET_Y - 6, 195)
        elif self._slot is Slot.STONE:
            painter.picture("delve/stone/plain", Rect(STONE_X - 80, FEET_Y - 195, 160, 200))
