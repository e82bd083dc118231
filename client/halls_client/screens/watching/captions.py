"""What the viewer says of the run: who plays it and on what terms, and whether it is live."""

from halls_client.screens.parts import Name
from halls_client.screens.watching.projector import Projector
from halls_client.ui import Align, Column, Label, Panel, Picture, Row, Widget, theme, tip
from halls_client.ui.fonts import text_width
from halls_shared.codes import seed_code
from halls_shared.simulation import AnySimulation
from halls_shared.wording import counted

WIDEST_CREDIT = 290
TERMS_STYLE = theme.CAPTION.sized(12)


def credit(player: str, run: AnySimulation) -> Widget:
    header = run.header
    twists = [one for one in run.game.modifiers(run.content) if one.id in header.modifiers]
    terms = f"{run.game.mode(header.mode).title_at(header.place)} · seed {seed_code(header.seed)}"
    if twists:
        terms += f" · {counted(len(twists), 'modifier')}"
    return Column(
        Name(player, theme.STRONG, color=theme.PARCHMENT),
        Label(terms, TERMS_STYLE),
        gap=0,
        width=min(WIDEST_CREDIT, max(text_width(player, theme.STRONG), text_width(terms, TERMS_STYLE)) + 16),
        tooltip=tip("Modifiers", *(f"{one.name}: {one.description}" for one in twists)) if twists else None,
    )


def badge(projector: Projector) -> Widget:
    if not projector.playback.is_growing:
        words, color, sign = "REPLAY", theme.IRON, Picture("icon/play", 12)
    else:
        words, color = ("LIVE", theme.DANGER) if projector.is_following else ("BEHIND", theme.IRON)
        sign = Picture("ui/disc", 11, tint=color)
    line = Row(sign, Label(words, theme.BADGE, color=color), gap=5, justify=Align.CENTER)
    return Panel(line, skin="ui/inset", accent=color, padding=0, justify=Align.CENTER, width=92, height=32)
