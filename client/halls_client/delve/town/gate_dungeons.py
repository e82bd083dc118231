"""The dungeons that keys open, and the key that each day brings."""

from functools import partial

from halls_client.delve.town.descents import unlock
from halls_client.delve.town.interior import Interior
from halls_client.delve.town.purses import price
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Card,
    Column,
    Fit,
    Label,
    Look,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Widget,
    format_duration,
    grid,
    theme,
)
from halls_shared.contract import Command
from halls_shared.delve.account import departure, keys
from halls_shared.delve.schema.endgame import Dungeon
from halls_shared.wording import counted

NOTE = "Clear one, and you bring home all that you carry."
CARD_HEIGHT = 452


def dungeons_page(screen: Interior, is_under_way: bool) -> Widget:
    cards = [_card(screen, row, is_under_way) for row in departure.variants(screen.content)]
    rows = [grid(cards, 3)] if cards else []
    return Column(
        Label(NOTE, color=theme.IRON),
        ScrollList(rows, empty="No key opens anything here.", grow=1, key="dungeons"),
    )


def daily_key(screen: Interior) -> Widget | None:
    """Nothing, until the account has been deep enough to be given keys."""
    content, progress = screen.content, screen.progress
    if not keys.why_not_claim(content, progress):
        count = keys.waiting(content, progress)
        waiting = counted(count, "key")
        claim = partial(screen.send, Command("claim-key"), at="claim-key", words=f"+{waiting}", sound="loot")
        return Button(
            f"Claim {waiting}" if count > 1 else "Claim your key",
            claim,
            icon="delve/emblem/key",
            size=16,
            sound=None,
            key="claim-key",
        )
    if progress.records.deepest_floor < content.account.keys_from_floor:
        return None
    next_ms = keys.next_key_ms(progress)
    return Label(
        lambda: f"The next key comes in {format_duration(max(0, next_ms - screen.now_ms) / 1000)}",
        theme.STRONG.sized(14).outlined(),
        color=theme.IRON,
        anchor=CENTER,
    )


def _card(screen: Interior, row: Dungeon, is_under_way: bool) -> Widget:
    progress = screen.progress
    reason = departure.why_not_enter(screen.content, progress, row)
    reason = "Finish the descent that is under way first." if is_under_way else reason
    best = progress.records.dungeons.get(row.id, 0)
    record = "Cleared" if row.id in progress.records.cleared else f"Best: floor {best:,}" if best else ""
    length = counted(row.last_floor, "floor") if row.last_floor else "No end"
    ask = partial(unlock, screen, row)
    return Card(
        Picture(row.art, height=170),
        Label(row.name, theme.HEADING.sized(21), anchor=CENTER),
        Label(row.text, theme.BODY.sized(15), anchor=CENTER, fit=Fit.WRAP),
        Spacer(),
        Row(
            Label(length, theme.STRONG, color=theme.IRON),
            Label(record, theme.STRONG, color=theme.SUCCESS) if record else None,
            Spacer(),
            price(screen.stage, "keys", row.keys, is_met=progress.keys >= row.keys, size=18),
        ),
        Button("Unlock", ask, look=Look.PRIMARY, sound=None, disabled=reason or screen.busy, key=row.id),
        gap=10,
        padding=(18, 18),
        align=Align.STRETCH,
        height=CARD_HEIGHT,
    )
