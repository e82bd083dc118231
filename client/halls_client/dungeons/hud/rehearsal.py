"""Readies the words that the HUD may show in the middle of a fight."""

from __future__ import annotations

from string import digits
from typing import TYPE_CHECKING

from halls_client.dungeons.hud import look
from halls_client.dungeons.hud.notices import BARRED, PRIZES
from halls_client.ui import Warmup, theme
from halls_shared.dungeons.views.hints import TASKS

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen


def rehearsal(screen: DungeonScreen) -> Warmup:
    run = screen.bind()
    content, plan = run.content, run.site.dungeon.plan
    aspect = content.aspect[plan.aspect]
    toasts = [("Beware", content.theme[plan.theme].warning), (aspect.name, aspect.description)]
    toasts += [*PRIZES.values(), *(row[:2] for row in BARRED.values())]
    texts = [(digits, style) for style in (look.FIGURE, theme.BADGE, theme.STRONG)]
    texts += [(text, theme.BODY.sized(15)) for text in TASKS.values()]
    texts += [(weapon.name, look.NAME) for weapon in content.weapons]
    texts += [(f"THIS ROOM {aspect.name.upper()}", look.TAG), (plan.boss, theme.HEADING.sized(17))]
    for title, detail in toasts:
        texts += [(title, theme.STRONG), (detail, theme.SMALL)]
    return Warmup(screen.stage.painter, texts=texts)
