"""One line of the combat log for each event."""

from collections.abc import Callable, Mapping
from typing import Any

from halls_shared.contract import Event
from halls_shared.delve import events
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Ending, Pick
from halls_shared.delve.views.names import finds_text, item_name
from halls_shared.wording import counted

_ENDINGS = {
    Ending.DIED: "You die",
    Ending.FLED: "You flee",
    Ending.EXTRACTED: "You reach daylight",
    Ending.CLEARED: "You clear the dungeon",
    Ending.ASCENDED: "You ascend",
    Ending.WON: "You win the duel",
}
_PICKS = {Pick.SECOND_CLASS: "Second class", Pick.SUBCLASS: "Calling", Pick.TALENT: "Talent"}


def log_line(content: Content, event: Event) -> str:
    return _LINES[type(event)](content, event)


def _struck(content: Content, event: events.Struck) -> str:
    verb = "critically hits" if event.critical else "hits"
    absorbed = f" ({event.absorbed:,} absorbed)" if event.absorbed else ""
    return f"{event.source.name} {verb} {event.target.name} for {event.amount:,}{absorbed}."


def _status_gained(content: Content, event: events.StatusGained) -> str:
    status = content.status[event.status]
    stacks = f" ×{event.stacks}" if event.stacks > 1 else ""
    return f"{event.target.name} {'suffers' if status.harmful else 'gains'} {status.name}{stacks}."


def _change(amount: int, unit: str) -> str:
    return f"{amount:+,} {unit}."


_LINES: Mapping[type, Callable[[Content, Any], str]] = {
    events.ClassChosen: lambda content, event: f"The {content.hero_class[event.hero_class].name} sets out.",
    events.FloorEntered: lambda _, event: f"Floor {event.floor}: {event.kind}.",
    events.FloorsSkipped: lambda _, event: f"You fall past {counted(event.count, 'floor')}.",
    events.Appeared: lambda _, event: (
        f"{event.summoner.name} brings forth {event.who.name}."
        if event.summoner
        else f"{event.who.name} appears."
    ),
    events.Acted: lambda _, event: f"{event.who.name} uses {event.name}.",
    events.Triggered: lambda _, event: f"{event.who.name}’s {event.name} takes effect.",
    events.Struck: _struck,
    events.Blocked: lambda _, event: f"{event.target.name} blocks {event.source.name}.",
    events.Dodged: lambda _, event: f"{event.target.name} dodges {event.source.name}.",
    events.Suffered: lambda _, event: f"{event.target.name} takes {event.amount:,} from {event.cause}.",
    events.Healed: lambda _, event: f"{event.target.name} heals {event.amount:,}.",
    events.StatusGained: _status_gained,
    events.StatusLost: lambda content, event: (
        f"{content.status[event.status].name} ends on {event.target.name}."
    ),
    events.StunResisted: lambda _, event: f"{event.target.name} shrugs off the stun.",
    events.TurnLost: lambda _, event: f"{event.who.name} is stunned and loses a turn.",
    events.PhaseChanged: lambda _, event: f"{event.who.name}: {event.name}!",
    events.Died: lambda _, event: f"{event.who.name} falls.",
    events.FightWon: lambda _, event: f"Victory in {counted(event.rounds, 'round')}.",
    events.GoldChanged: lambda _, event: _change(event.amount, "gold"),
    events.ManaChanged: lambda _, event: _change(event.amount, "mana"),
    events.XpGained: lambda _, event: _change(event.amount, "XP"),
    events.LevelGained: lambda _, event: f"You reach level {event.level}!",
    events.ItemFound: lambda content, event: f"You get {item_name(content, event.item)}.",
    events.ItemWorn: lambda content, event: f"You equip {item_name(content, event.item)}.",
    events.ItemStowed: lambda content, event: f"You stow {item_name(content, event.item)}.",
    events.ItemSalvaged: lambda content, event: f"You salvage {item_name(content, event.item)}.",
    events.ItemTraded: lambda content, event: f"You hand over {item_name(content, event.item)}.",
    events.SupplyGained: lambda content, event: (
        f"You get {counted(event.count, content.consumable[event.consumable].name)}."
    ),
    events.BoonGained: lambda content, event: f"{content.boon[event.boon].name} is upon you.",
    events.BoonLost: lambda content, event: f"{content.boon[event.boon].name} leaves you.",
    events.Picked: lambda _, event: f"{_PICKS[event.pick]}: {event.name}.",
    events.Warded: lambda _, event: f"{event.target.name} blocks {event.cause}.",
    events.Refreshed: lambda _, event: f"{event.who.name}’s skills recover.",
    events.ItemBanked: lambda content, event: f"You bank {item_name(content, event.item)}.",
    events.ItemTempered: lambda content, event: (
        f"{item_name(content, event.item)} is now {content.rarities[event.item.rarity].name}."
    ),
    events.Unearthed: lambda _, event: f"You find {finds_text(event.materials, event.keys)}.",
    events.Remembered: lambda content, event: f"You remember: {content.fragment[event.fragment].name}.",
    events.Narrated: lambda _, event: event.text,
    events.RunEnded: lambda _, event: f"{_ENDINGS[event.ending]}.",
}
