"""The toasts that tell of a cosmetic earned and of a new season. Like notices, they wait out a run."""

from halls_client.cosmetics.slots import SLOT_NAMES
from halls_client.net.session import News, Session
from halls_client.ui import Stage, Tone
from halls_protocol.messages import SeasonTurned
from halls_shared.community.cosmetics import owned

MOST_NAMED = 2


class SeasonHerald:
    def __init__(self, stage: Stage, session: Session) -> None:
        self._stage, self._session = stage, session
        self._known = set(owned(session.persona.honours))
        self._honours = session.persona.honours
        self._new_season: int | None = None
        session.on_news.append(self._hear)

    def tick(self) -> None:
        if self._new_season is not None:
            title, detail = f"Season {self._new_season:,} begins", "The ladders and the reward track are new."
            self._stage.toast(title, detail, tone=Tone.REWARD, icon="icon/season")
            self._new_season = None
        if self._honours is not self._session.persona.honours:
            self._honours = self._session.persona.honours
            self._look()

    def _hear(self, news: News) -> None:
        if isinstance(news, SeasonTurned):
            self._new_season = news.season.number

    def _look(self) -> None:
        if earned := [one for one in owned(self._session.persona.honours) if one not in self._known]:
            self._known.update(earned)
            names = ", ".join(f"{one.name} ({SLOT_NAMES[one.slot].lower()})" for one in earned[:MOST_NAMED])
            more = f" and {len(earned) - MOST_NAMED} more" if len(earned) > MOST_NAMED else ""
            self._stage.toast("New in your wardrobe", names + more, tone=Tone.REWARD, icon="icon/wardrobe")
