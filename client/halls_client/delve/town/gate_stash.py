"""The Gate's page of gear: what the next hero wears, the stash, and the item that is picked out of it."""

from functools import partial

from halls_client.delve.item_cards import comparison_card, item_sheet, item_tile, item_tip, slot_tile
from halls_client.delve.town.interior import Interior
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Column,
    Fit,
    Label,
    Look,
    Picker,
    Row,
    ScrollList,
    Spacer,
    Widget,
    confirm,
    grid,
    theme,
    tip,
)
from halls_shared.contract import Command
from halls_shared.delve.account import plan, stash
from halls_shared.delve.account.goods import item_id
from halls_shared.delve.rules.items import material_value
from halls_shared.delve.state import Item
from halls_shared.delve.views.fitting import fitting
from halls_shared.delve.views.items import Comparison, compare, item_view
from halls_shared.wording import counted

TILE, COLUMNS = 56, 8
LIST_WIDTH = 506
EMPTY = "The stash is empty. Gear comes home through a portal, from the Vault, and from the town's works."
NO_ROOM = "It came home to a full stash, and moves in once there is room."
ALL_SPARE = "The stash has no spare gear of that rarity or below."
_button = partial(Button, size=14, height=36)


class StashPage:
    """It holds what is picked, so the Gate keeps one."""

    def __init__(self, screen: Interior) -> None:
        self._screen = screen
        self._picked: Item | None = None
        self._scrap_rank = 0

    def build(self) -> Widget:
        content, progress = self._screen.content, self._screen.progress
        worn, held = plan.gear(content, progress), stash.stashed(content, progress)
        waiting = stash.overflow(content, progress)
        spare = list(held)
        for item in filter(None, worn):
            spare.remove(item)
        spare.sort(key=lambda item: (-item.rarity, -item.floor, item.base))
        if self._picked not in (*held, *waiting):
            self._picked = next(iter((*spare, *held)), None)
        tiles = [
            self._tile(item, index, index >= len(spare)) for index, item in enumerate((*spare, *waiting))
        ]
        count = f"{len(held):,} / {stash.limit(content, progress):,}"
        count += f", and {len(waiting):,} waiting for room" if waiting else ""
        lists = Column(
            self._worn_heading(worn, held),
            Row(*(self._slot(slot, item) for slot, item in enumerate(worn)), gap=5, padding=(4, 0)),
            Row(Label("Stash", theme.HEADING), Label(count, color=theme.WARNING if waiting else theme.IRON)),
            ScrollList(
                [grid(tiles, COLUMNS, gap=5)] if tiles else [],
                empty="All of it is worn." if held else EMPTY,
                grow=1,
                key="stash",
            ),
            self._scrap_row() if held else None,
            width=LIST_WIDTH,
        )
        detail = self._detail(self._picked, worn, held) if self._picked else _advice()
        detail.grow = 1
        return Row(lists, detail, gap=14, align=Align.STRETCH)

    def _worn_heading(self, worn: list[Item | None], held: list[Item]) -> Widget:
        best, bare = (partial(self._dress, Command(verb)) for verb in ("wear-best", "unwear-all"))
        return Row(
            Label("To be worn", theme.HEADING, grow=1),
            _button("Wear the best", best, sound=None, disabled=None if held else "The stash is empty."),
            _button("Take all off", bare, sound=None, disabled=None if any(worn) else "Nothing is worn."),
            gap=6,
        )

    def _slot(self, slot: int, item: Item | None) -> Widget:
        return self._tile(item, -1 - slot, False) if item else slot_tile(slot, None, TILE)

    def _tile(self, item: Item, place: int, is_waiting: bool) -> Widget:
        view = item_view(self._screen.content, item)
        pick = partial(self._pick, item)
        tile = item_tile(view, TILE, pick, tooltip=partial(item_tip, view), key=("item", place))
        tile.selected, tile.cover = item == self._picked, "…" if is_waiting else ""
        return tile

    def _detail(self, item: Item, worn: list[Item | None], held: list[Item]) -> Widget:
        content, name = self._screen.content, item_id(item)
        is_worn = item in worn
        can_wear = held.count(item) > worn.count(item)
        comparisons = compare(fitting(content, self._screen.progress), item) if can_wear else []
        if not all(one.worn for one in comparisons):
            comparisons = [next(one for one in comparisons if not one.worn)]
        wear = [self._wear(name, one, comparisons) for one in comparisons if worn[one.slot] != item]
        off = _button("Take off", partial(self._dress, Command("unwear", name)), sound=None, grow=1)
        salvage = _button(
            "Salvage",
            partial(self._salvage, item),
            icon="delve/emblem/materials",
            sound=None,
            tooltip=tip("Salvage", f"Break it up for {counted(material_value(content, item), 'material')}."),
            key="salvage",
        )
        remark = "It will be worn." if is_worn else "" if can_wear else NO_ROOM
        sheet = ScrollList(
            [
                item_sheet(item_view(content, item)),
                *map(comparison_card, comparisons),
                Label(remark, theme.SMALL, color=theme.IRON, fit=Fit.WRAP),
            ],
            grow=1,
            key=("detail", name),
        )
        return Column(sheet, Row(*wear, off if is_worn else None, salvage, gap=6, justify=Align.END))

    def _wear(self, name: str, comparison: Comparison, among: list[Comparison]) -> Widget:
        index = among.index(comparison)
        return _button(
            f"Ring {index + 1}" if len(among) > 1 else "Wear",
            partial(self._dress, Command("wear", name, (comparison.slot,))),
            look=Look.PRIMARY,
            sound=None,
            grow=1,
            tooltip=f"Wear it in place of {comparison.worn.name}." if comparison.worn else None,
            key=("wear", index),
        )

    def _scrap_row(self) -> Widget:
        content = self._screen.content
        self._scrap_rank = min(self._scrap_rank, len(content.rarities) - 1)
        ranks = {rank: f"Up to {row.name}" for rank, row in enumerate(content.rarities)}
        scrap = stash.scrap(content, self._screen.progress, self._scrap_rank)
        return Row(
            Spacer(),
            Picker(ranks, self._scrap_rank, partial(setattr, self, "_scrap_rank"), key="scrap-rank"),
            _button(
                "Salvage all", partial(self._scrap, scrap), sound=None, disabled=None if scrap else ALL_SPARE
            ),
        )

    def _pick(self, item: Item) -> None:
        self._picked = item

    def _dress(self, command: Command) -> None:
        self._screen.send(command, sound="equip")

    def _salvage(self, item: Item) -> None:
        name = item_view(self._screen.content, item).name
        self._break_up(name, [item], Command("salvage", item_id(item)))

    def _scrap(self, scrap: list[Item]) -> None:
        rarity = self._screen.content.rarities[self._scrap_rank]
        self._break_up(counted(len(scrap), "item"), scrap, Command("salvage-all", rarity.id))

    def _break_up(self, what: str, items: list[Item], command: Command) -> None:
        pay = counted(sum(material_value(self._screen.content, item) for item in items), "material")
        send = partial(self._screen.send, command, words=f"+{pay}", sound="iron")
        question = f"Break up {what} for {pay}? This cannot be undone."
        confirm(self._screen.stage, "Salvage", question, "Salvage", send)


def _advice() -> Widget:
    words = "Gear in the stash is safe. What a hero wears is lost, unless a portal brings it back."
    return Column(
        Label(words, color=theme.IRON, anchor=CENTER, fit=Fit.WRAP), justify=Align.CENTER, padding=30
    )
