"""Readies the words that the HUD may show in the middle of a fight."""

from __future__ import annotations

from string import digits
from typing import TYPE_CHECKING

from halls_client.arena.hud import look
from halls_client.arena.hud.hints import HINTS
from halls_client.ui import Warmup, theme
from halls_shared.arena.rules.milestones import task
from halls_shared.arena.views.spell import UNKNOWN
from halls_shared.arena.views.text import tell

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen


def rehearsal(screen: ArenaScreen) -> Warmup:
    content = screen.arena.content
    figures = (look.FIGURE, look.AMOUNT, look.TAG, look.NAME, look.FINE_PRINT, theme.BADGE)
    texts = [(digits, style) for style in figures]
    texts += [(f"{UNKNOWN} Not enough mana", look.NAME), *((hint.text, look.NAME) for hint in HINTS)]
    for rune in content.runes:
        texts += [(f"{rune.name} {rune.form_name}", look.TITLE), (rune.name, look.FIGURE)]
        for words in (tell(content, rune.form), tell(content, rune.rider)):
            texts += [(f"{words} {words.lower()} {words.lower()[:-1]},", look.FINE_PRINT)]
    for milestone in content.milestones:
        name, text = (look.TITLE, look.TEXT) if milestone.is_feat else (theme.STRONG, theme.SMALL)
        texts += [(milestone.name, name), (milestone.text, text)]
        texts += [(task(milestone), look.NAME), (milestone.name, look.TAG)]
    for named in content.combinations:
        effect = tell(content, named.powers)
        texts += [(named.name, look.TITLE), (effect, look.NAME), (effect, look.TEXT)]
    return Warmup(screen.stage.painter, texts=texts)
