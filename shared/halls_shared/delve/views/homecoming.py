"""What a run paid and earned, in words and a drawing each. Ids that a host has removed get plain ones."""

from halls_shared.contract import Award
from halls_shared.delve.account import achievements, goods, wallet
from halls_shared.delve.account.arrival import OUTLIVED, OVERFLOWED, SALVAGED, Honour
from halls_shared.delve.rules.items import flaw_in_item
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.views.names import item_name
from halls_shared.schema import by_id

CRATES = "crates"
_STASH = "delve/emblem/stash"
_CURRENCIES = {
    wallet.GOLD: ("Gold", "icon/gold"),
    wallet.MATERIALS: ("Materials", "delve/emblem/materials"),
    wallet.KEYS: ("Dungeon Keys", "delve/emblem/key"),
    wallet.TOKENS: ("Abyss Tokens", "delve/emblem/token"),
    wallet.SOULS: ("Soul Fragments", "delve/emblem/soul"),
    wallet.POINTS: ("Prestige Points", "delve/emblem/points"),
}
_NOTICES = {
    OUTLIVED.name: ("No gold or gear kept", "This run set out before you ascended."),
    OVERFLOWED.name: ("In the overflow", "Your stash is full. Make room at the Gate, and these move in."),
    SALVAGED.name: (
        "Surplus salvaged",
        "Second blueprints, and the cheapest of what had no room, became materials.",
    ),
}


def holding_emblem(content: Content, holding: str) -> tuple[str, str]:
    if holding in _CURRENCIES:
        return _CURRENCIES[holding]
    if holding == CRATES:
        return "Crates", "delve/emblem/crate"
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


def award_emblem(content: Content, award: Award) -> tuple[str, str, str, str]:
    """Its name, its drawing, what sort of award it is, and a sentence on it."""
    name = award.name
    match award.kind:
        case Honour.GIFT:
            words = f"{content.balance.economy.welcome_gold:,} of it is a welcome gift"
            return words, "delve/upgrade/tax-collector", "", ""
        case Honour.PRESTIGE:
            note = "Spend your Prestige Points at the Spire."
            return "You have ascended", _CURRENCIES[wallet.POINTS][1], "Prestige", note
        case Honour.TROPHY if boss := content.enemy.get(name):
            return f"Trophy: {boss.name}", boss.art, "", "Its statue stands in the Archive."
        case Honour.LORE if fragment := content.fragment.get(name):
            return fragment.name, "delve/emblem/lore", "Memory Fragment", fragment.text
        case Honour.LEGACY if hero_class := content.hero_class.get(name):
            note = "A lasting bonus, which Soul Fragments enhance in the Graveyard."
            return f"The {hero_class.name}'s", content.account.legacies.art, "New Legacy", note
        case Honour.ACHIEVEMENT if feat := by_id(content.account.achievements).get(name):
            return feat.name, feat.art, "Achievement", achievements.text(feat)
        case Honour.NOTICE if name in _NOTICES:
            return _NOTICES[name][0], "icon/warning", "", _NOTICES[name][1]
    return award.kind.capitalize(), "icon/trophy", "", ""
