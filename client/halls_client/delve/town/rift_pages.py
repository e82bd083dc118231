"""The Rift's pages that are not boards, and the notes beside those that are."""

from collections.abc import Sequence
from functools import partial

from halls_client.delve.item_cards import slot_tile
from halls_client.delve.town.interior import Interior
from halls_client.delve.town.purses import price
from halls_client.screens.entry import open_run
from halls_client.screens.home_cards import record_tile
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Card,
    Column,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Widget,
    grid,
    theme,
)
from halls_shared.contract import Command, Modifier
from halls_shared.delve.account import departure, keepsakes, plan
from halls_shared.delve.game import DELVE
from halls_shared.delve.modes import ABYSS
from halls_shared.delve.schema.account import Keepsake
from halls_shared.delve.schema.entries import Enemy
from halls_shared.delve.views.items import item_view
from halls_shared.wording import counted

NOTES_HEIGHT = 250


def abyss_page(screen: Interior) -> Widget:
    content, progress = screen.content, screen.progress
    abyss, trophies = content.dungeon[content.balance.dungeons.abyss], keepsakes.trophies(content, progress)
    figures = (
        ("icon/crown", "Deepest in the Abyss", f"{progress.records.dungeons.get(abyss.id, 0):,}"),
        ("delve/emblem/token", "For each floor won", counted(abyss.tokens_per_floor, "token")),
        ("icon/trophy", "Weekly bosses slain", f"{sum(won for _, won in trophies)} / {len(trophies)}"),
    )
    rules = (
        ("delve/floor/combat", abyss.text),
        ("delve/emblem/stash", "Your gear is only borrowed: it stays in the stash, however the run ends."),
        ("icon/luck", "Its loot has affixes found nowhere else, and your best find comes home."),
    )
    worn = [
        slot_tile(slot, item_view(content, item) if item else None, 56)
        for slot, item in enumerate(plan.gear(content, progress))
    ]
    return Column(
        grid([record_tile(*figure) for figure in figures], 3),
        *(
            Row(Picture(art, 40), Label(text, theme.BODY.sized(17), fit=Fit.WRAP, grow=1), gap=14)
            for art, text in rules
        ),
        Spacer(),
        Label("The gear that you chose at the Gate", theme.CAPTION.sized(14), anchor=CENTER),
        Row(*worn, gap=6, justify=Align.CENTER),
        Row(_way_in(screen, departure.why_not_enter(content, progress, abyss)), justify=Align.CENTER),
        gap=14,
    )


def _way_in(screen: Interior, reason: str) -> Widget:
    run = open_run(screen.session, DELVE.name, ABYSS.name)

    def enter() -> None:
        if run:
            screen.app.play(run)
        else:
            screen.ask(screen.session.start_run(DELVE.name, ABYSS.name), screen.app.play)

    return Button(
        f"Continue on floor {max(1, run.simulation.state.floor):,}" if run else "Enter the Abyss",
        enter,
        look=Look.PRIMARY,
        size=24,
        width=380,
        disabled=None if run else reason or screen.busy,
        autofocus=True,
        key="enter",
    )


def shop_page(screen: Interior) -> Widget:
    cards = [_keepsake(screen, row) for row in screen.content.account.keepsakes]
    return Column(
        Label(
            "Tokens buy comforts and looks, never strength. What you buy outlasts a prestige.",
            color=theme.IRON,
        ),
        ScrollList([grid(cards, 2, gap=6)] if cards else [], grow=1, key="keepsakes"),
    )


def _keepsake(screen: Interior, row: Keepsake) -> Widget:
    is_owned = row.id in screen.progress.keepsakes
    reason = keepsakes.why_not_buy(screen.content, screen.progress, row.id)
    owned = Row(Picture("icon/check", 18), Label("Owned", theme.STRONG, color=theme.SUCCESS), gap=4)
    heading = Row(
        Label(row.name, theme.STRONG.sized(17), color=theme.WHITE, grow=1),
        owned if is_owned else price(screen.stage, "tokens", row.cost, is_met=not reason),
    )
    words = Column(heading, Label(row.text, theme.SMALL, fit=Fit.WRAP), gap=2, grow=1)
    return Card(
        Row(Picture(row.art, 56), words, gap=12),
        on_click=partial(screen.send, Command("buy-keepsake", row.id), at=row.id, words=row.name),
        accent=theme.BRASS if is_owned else None if reason else theme.GREEN,
        sound=None,
        disabled=reason or screen.busy,
        key=row.id,
    )


def mutator_notes(mutators: Sequence[Modifier]) -> Widget:
    notes = [
        Column(
            Label(one.name, theme.STRONG, color=theme.PRESTIGE),
            Label(one.description, theme.SMALL, fit=Fit.WRAP),
            gap=0,
        )
        for one in mutators
    ]
    return Panel(
        Label("Today's mutators", theme.HEADING),
        ScrollList(notes, empty="None today.", grow=1, key="mutators"),
        gap=4,
        height=NOTES_HEIGHT,
    )


def boss_notes(screen: Interior, boss: Enemy) -> Widget:
    content = screen.content
    is_won = boss.id in screen.progress.records.bosses
    return Panel(
        Label(boss.name, theme.HEADING, anchor=CENTER),
        Label(
            content.dungeon[content.balance.dungeons.weekly].text, theme.SMALL, anchor=CENTER, fit=Fit.WRAP
        ),
        Row(
            Picture("icon/check" if is_won else "icon/trophy", 22),
            Label(
                "Its statue is yours" if is_won else "Slay it for its statue", theme.STRONG, color=theme.GOLD
            ),
            justify=Align.CENTER,
        ),
    )
