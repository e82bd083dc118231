"""What finding, wearing and parting with things looks and sounds like."""

from halls_client.cosmetics.effects import play_loot
from halls_client.delve.item_cards import LEGENDARY, RARE, rarity_color
from halls_client.delve.theatre.marks import BEAM, RING, SHOCKWAVE
from halls_client.delve.theatre.props import Props
from halls_client.ui import SPARKS, STARS, theme
from halls_shared.delve import events
from halls_shared.delve.views.names import finds_text

FIND_AT = (450, 222)
"""Where an item hangs over its chest."""


def item_found(props: Props, event: events.ItemFound) -> None:
    rarity, color = event.item.rarity, rarity_color(event.item.rarity)
    props.sound("legendary" if rarity >= LEGENDARY else "rare-loot" if rarity >= RARE else "loot")
    props.effects.burst(STARS, *FIND_AT, 18 * rarity if rarity >= RARE else 8, color)
    play_loot(props.effects, props.look.loot, *FIND_AT, 18)
    if rarity >= RARE:
        props.stage.shake(12 if rarity >= LEGENDARY else 5)
        props.marks.add(SHOCKWAVE, FIND_AT, color)
        props.marks.add(BEAM, FIND_AT, color)
        name = props.content.rarities[rarity].name
        props.effects.float_text(f"{name}!", FIND_AT[0], FIND_AT[1] - 62, color, size=40)


def item_worn(props: Props, event: events.ItemWorn) -> None:
    props.sound("equip")
    props.hero.flash = 0.6
    props.marks.add(RING, props.hero.chest, rarity_color(event.item.rarity))
    props.say(props.hero, "Equipped", rarity_color(event.item.rarity), 28)


def item_stowed(props: Props, event: events.ItemStowed) -> None:
    props.sound("loot")
    props.say(props.hero, f"{props.content.item[event.item.base].name} stowed", theme.IRON)


def item_salvaged(props: Props, event: events.ItemSalvaged) -> None:
    props.last_fallen = None
    props.effects.burst(SPARKS, *props.hero.chest, 10)


def item_traded(props: Props, event: events.ItemTraded) -> None:
    props.sound("purchase")
    props.say(props.hero, f"{props.content.item[event.item.base].name} traded", theme.IRON)


def supply_gained(props: Props, event: events.SupplyGained) -> None:
    props.sound("loot")
    props.say(props.hero, f"+{event.count} {props.content.consumable[event.consumable].name}", theme.SUCCESS)


def item_banked(props: Props, event: events.ItemBanked) -> None:
    color = rarity_color(event.item.rarity)
    props.sound("bank")
    props.marks.add(BEAM, props.hero.chest, color)
    props.say(props.hero, f"{props.content.item[event.item.base].name} banked", color, 28)


def item_tempered(props: Props, event: events.ItemTempered) -> None:
    color = rarity_color(event.item.rarity)
    props.sound("anvil")
    props.stage.shake(5)
    props.marks.add(RING, props.hero.chest, color)
    props.effects.burst(SPARKS, *props.hero.chest, 24, color)
    props.say(props.hero, f"Now {props.content.rarities[event.item.rarity].name}", color, 28)


def unearthed(props: Props, event: events.Unearthed) -> None:
    props.sound("rare-loot" if event.keys else "loot")
    props.effects.burst(STARS, *props.hero.chest, 16 if event.keys else 8, theme.BRASS)
    props.say(props.hero, f"+{finds_text(event.materials, event.keys)}", theme.PARCHMENT, 28)
