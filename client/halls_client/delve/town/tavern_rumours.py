"""The Tavern's rumours: whispers that gather, a choice among those heard, and those that the hero heeds."""

from functools import partial

from halls_client.delve.town.workplace import Workplace, pips
from halls_client.ui import CENTER, Align, Card, Column, Fit, Label, Panel, Picture, Row, Widget, theme, tip
from halls_shared.contract import Command
from halls_shared.delve.schema.town import Knack, Rumour
from halls_shared.delve.town import tavern
from halls_shared.delve.town.estate import Estate
from halls_shared.delve.views.text import boost_text

WHISPERS = "Each whisper buys a choice of rumours."
ROOMY = 3
"""More cards than this in a row leave out their tales."""


def rumours(screen: Workplace) -> Widget:
    estate = screen.estate
    whispers, most = tavern.whispers(estate), estate.plan.tavern.whispers
    heeded, room = estate.town.rumours, tavern.most_heeded(estate)
    if offers := estate.town.offers:
        note, cards = "Heed one of these.", [_offer(screen, estate.plan.rumour[name]) for name in offers]
    else:
        note = f"Your next descent takes these: {len(heeded):,} of {room:,}."
        cards = [_heeded(estate.plan.rumour[name], room <= ROOMY) for name in heeded]
        cards += [_blank() for _ in range(room - len(heeded))]
    gathering = screen.countdown("Next whisper in {}", _next_whisper_ms)
    heading = Row(
        Label("Rumours", theme.HEADING),
        Label(note, color=theme.IRON, grow=1),
        Label(gathering, theme.CAPTION.sized(14)) if whispers < most else None,
        pips("delve/emblem/whisper", whispers, most, WHISPERS, 28),
        screen.order("Listen", Command("tavern.listen"), sound="dice"),
        gap=12,
    )
    return Column(heading, Row(*cards, align=Align.STRETCH, grow=1), grow=1)


def _next_whisper_ms(estate: Estate) -> int:
    work = tavern.whisper_work(estate)
    return (work - estate.town.gossip % work) // estate.factor(Knack.GOSSIP)


def _face(rumour: Rumour, is_roomy: bool) -> list[Widget | None]:
    return [
        Row(
            Picture(rumour.art, 44), Label(rumour.name, theme.STRONG, color=theme.WHITE, fit=Fit.WRAP, grow=1)
        ),
        Label(rumour.text, theme.SMALL, color=theme.IRON, fit=Fit.WRAP) if is_roomy else None,
        *(
            Label(boost_text(boost), theme.STRONG.sized(14), color=theme.SKY, fit=Fit.WRAP)
            for boost in rumour.boosts
        ),
    ]


def _offer(screen: Workplace, rumour: Rumour) -> Widget:
    command, key = Command("tavern.heed", rumour.id), ("rumour", rumour.id)
    return Card(
        *_face(rumour, True),
        on_click=partial(screen.send, command, at=key, words=rumour.name, sound="buff"),
        accent=theme.GREEN,
        gap=3,
        sound=None,
        disabled=screen.why_not(command),
        autofocus=rumour.id == screen.estate.town.offers[0],
        grow=1,
        key=key,
    )


def _heeded(rumour: Rumour, is_roomy: bool) -> Widget:
    note = partial(tip, rumour.name, rumour.text, "It lasts for the whole of your next descent.")
    return Card(*_face(rumour, is_roomy), accent=theme.BRASS, gap=3, tooltip=note, grow=1)


def _blank() -> Widget:
    return Panel(
        Picture("delve/emblem/whisper", height=48, opacity=0.25),
        Label("Room for a rumour", theme.CAPTION.sized(14), anchor=CENTER),
        skin="ui/inset",
        justify=Align.CENTER,
        grow=1,
    )
