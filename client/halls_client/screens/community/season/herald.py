"""The toasts that tell of a cosmetic earned and of a new season, whatever is on the screen."""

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

    def listen(self) -> None:
        self._session.on_news.append(self._hear)
        self._session.on_reconnect.append(self._look)

    def _hear(self, news: News) -> None:
        if isinstance(news, SeasonTurned):
            title, detail = (
                f"Season {news.season.number:,} begins",
                "The ladders and the reward track are new.",
            )
            self._stage.toast(title, detail, tone=Tone.REWARD, icon="icon/season")
        self._look()

    def _look(self) -> None:
        if earned := [one for one in owned(self._session.persona.honours) if one not in self._known]:
            self._known.update(earned)
            names = ", ".join(f"{one.name} ({SLOT_NAMES[one.slot].lower()})" for one in earned[:MOST_NAMED])
            more = f" and {len(earned) - MOST_NAMED} more" if len(earned) > MOST_NAMED else ""
            self._stage.toast("New in your wardrobe", names + more, tone=Tone.REWARD, icon="icon/wardrobe")
