"""The enemy's health, with the part that the word in the making would take."""

from halls_client.lexicon.duel.bout import Bout
from halls_client.ui import LEFT, RIGHT, Bar, Painter, Rect, draw_bar, theme
from halls_shared.amounts import PERMILLE
from halls_shared.lexicon.marks import read_mark
from halls_shared.lexicon.state import Side
from halls_shared.lexicon.views.forecast import Forecast

BAR_HEIGHT, LINE_HEIGHT = 24, 22
NOTE_STYLE, FIGURE_STYLE = theme.SMALL.colored(theme.IRON), theme.STRONG.sized(15).colored(theme.GOLD)


class FoeHealth(Bar, steady=True):
    def __init__(self, bout: Bout) -> None:
        self._bout, self._foe = bout, bout.fighters[Side.ENEMY]
        key = ("foe", bout.chapter)
        super().__init__(
            lambda: self._foe.health, self._foe.max_health, height=BAR_HEIGHT + LINE_HEIGHT, key=key
        )

    def pose(self) -> object:
        return super().pose(), self._foe.health, self._forecast, self._rivals_share

    def draw(self, painter: Painter) -> None:
        foe, bar, forecast = self._foe, self.rect._replace(height=BAR_HEIGHT), self._forecast
        after = min(self.shown, forecast.health / foe.max_health) if forecast else self.shown
        draw_bar(painter, bar, after, theme.RED, self._trail)
        if (share := self._rivals_share) is not None:
            painter.picture("icon/ghost", Rect(bar.x + bar.width * share - 10, bar.y - 9, 20, 20))
        painter.text_in(f"{foe.health:,} / {foe.max_health:,}", bar, theme.BADGE.sized(15))
        y = bar.bottom + LINE_HEIGHT / 2 + 1
        words = (
            f"After this word and {forecast.bleed:,} from Bleed"
            if forecast and forecast.bleed
            else "After this word"
        )
        painter.text(words, bar.x, y, NOTE_STYLE, LEFT)
        figure = "–" if forecast is None else f"{forecast.health:,} HP" if forecast.health else "Falls!"
        painter.text(figure, bar.right, y, FIGURE_STYLE, RIGHT)

    @property
    def _forecast(self) -> Forecast | None:
        return self._bout.draft.forecast if self._bout.is_open and self._bout.draft.is_valid else None

    @property
    def _rivals_share(self) -> float | None:
        """Of their own enemy's health, while a rival is in this chapter's duel."""
        if (sighting := self._bout.props.sighting) is None:
            return None
        there = read_mark(sighting.mark, self._bout.props.content)
        return (
            there.enemy_permille / PERMILLE if there.enemy and there.duels_won == self._bout.chapter else None
        )
