"""What a run paid and earned, in words and a drawing each. Ids that a host has removed get plain ones."""

from halls_shared.contract import Award
from halls_shared.delve.account import goods, wallet
from halls_shared.delve.account.arrival import OUTLIVED, OVERFLOWED, SALVAGED, Honour
from halls_shared.delve.account.interim import flaw_in_item
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.views.names import item_name
from halls_shared.schema import by_id
from halls_shared.wording import counted

_STASH = "delve/emblem/stash"
_CURRENCIES = {
    wallet.GOLD: ("Gold", "icon/gold"),
    wallet.MATERIALS: ("Materials", "delve/emblem/materials"),
    wallet.KEYS: ("Dungeon Keys", "delve/emblem/key"),
    wallet.TOKENS: ("Abyss Tokens", "delve/emblem/token"),
    wallet.SOULS: ("Soul Fragments", "delve/emblem/soul"),
    wallet.POINTS: ("Prestige Points", "delve/emblem/points"),
}


def holding_emblem(content: Content, holding: str) -> tuple[str, str]:
    if holding in _CURRENCIES:
        return _CURRENCIES[holding]
    kind, item = goods.kind_of(holding), goods.item_named(holding)
    if item and not flaw_in_item(content, item):
        name = item_name(content, item)
        is_blueprint = kind == goods.BLUEPRINT
        return (
            (f"Blueprint: {name}", "delve/emblem/blueprint")
            if is_blueprint
            else (name, content.item[item.base].art)
        )
    if kind == goods.SUPPLY and (supply := content.consumable.get(goods.supply_named(holding))):
        return supply.name, supply.art
    return "Goods", _STASH


def award_emblem(content: Content, award: Award) -> tuple[str, str]:
    name, count = award.name, counted(award.amount, "item")
    match award.kind:
        case Honour.GIFT:
            return (
                f"{content.balance.economy.welcome_gold:,} of it is a welcome gift",
                "delve/upgrade/tax-collector",
            )
        case Honour.PRESTIGE:
            return "You have ascended", _CURRENCIES[wallet.POINTS][1]
        case Honour.TROPHY if boss := content.enemy.get(name):
            return f"Trophy: {boss.name}", boss.art
        case Honour.LORE if fragment := content.fragment.get(name):
            return f"Lore: {fragment.name}", "delve/emblem/lore"
        case Honour.LEGACY if hero_class := content.hero_class.get(name):
            return f"The {hero_class.name} leaves a Legacy", content.account.legacies.art
        case Honour.ACHIEVEMENT if feat := by_id(content.account.achievements).get(name):
            return f"Achievement: {feat.name}", feat.art
    notices = {
        OUTLIVED.name: "Begun before you ascended: no gold or gear is kept",
        OVERFLOWED.name: f"Stash full: {count} in the overflow",
        SALVAGED.name: f"Surplus: {count} salvaged",
    }
    return (notices[name], "icon/warning") if name in notices else (award.kind.capitalize(), "icon/trophy")
