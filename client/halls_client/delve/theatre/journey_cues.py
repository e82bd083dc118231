"""What each event outside the blows of a fight looks and sounds like."""

from typing import NamedTuple

from halls_client.audio.names import Sound
from halls_client.cosmetics.effects import play_loot
from halls_client.delve.theatre.flourishes import MOTES
from halls_client.delve.theatre.marks import BEAM, RING, SHOCKWAVE
from halls_client.delve.theatre.props import Props
from halls_client.delve.theatre.puppet import GROUND, Motion
from halls_client.ui import COINS, SMOKE, STARS, theme
from halls_client.ui.theme import Color
from halls_shared.delve import events
from halls_shared.delve.rules import ascension
from halls_shared.delve.rules.world import biome_at
from halls_shared.delve.schema.effects import BoonKind
from halls_shared.delve.state import Ending, Pick
from halls_shared.wording import counted

ENDING_SECONDS = 2.2


class Farewell(NamedTuple):
    title: str
    color: Color
    sound: Sound | None = None
    """That of leaving alive."""


_ENDINGS = {
    Ending.DIED: Farewell("You have fallen", theme.DANGER),
    Ending.FLED: Farewell("You escape", theme.PARCHMENT, "door"),
    Ending.EXTRACTED: Farewell("Daylight", theme.GOLD, "portal"),
    Ending.CLEARED: Farewell("Cleared", theme.GOLD, "victory"),
    Ending.ASCENDED: Farewell("You ascend", theme.PRESTIGE, "ascend"),
}
_DUEL_ENDINGS = {
    Ending.WON: ("Victory", "is beaten", theme.GOLD),
    Ending.DIED: ("Defeat", "wins the duel", theme.DANGER),
    Ending.FLED: ("You yield", "wins the duel", theme.PARCHMENT),
}


def class_chosen(props: Props, event: events.ClassChosen) -> None:
    props.match_sight(with_enemies=False)
    props.curtain = 1
    props.sound("equip")
    props.marks.add(BEAM, props.hero.chest, theme.GOLD)


def floor_entered(props: Props, event: events.FloorEntered) -> None:
    props.curtain, props.last_fallen = 1, None
    props.sound("door")
    run, route = props.sight.run, props.sight.route
    before, here = (biome_at(props.content, run.site.depth(event.floor - back)) for back in (1, 0))
    if route.dungeon and event.floor == 1:
        props.banner.show(route.dungeon, run.dungeon.text, theme.PARCHMENT)
    elif route.biome and here is not before:
        props.banner.show(route.biome, f"Floor {event.floor}", theme.PARCHMENT)


def floors_skipped(props: Props, event: events.FloorsSkipped) -> None:
    props.sound("portal")
    props.stage.shake(10)
    props.marks.add(SHOCKWAVE, props.hero.chest, theme.ARCANE)
    props.say(props.hero, f"Down {counted(event.count, 'floor')}", theme.PRESTIGE, 28)


def gold_changed(props: Props, event: events.GoldChanged) -> None:
    props.gold = event.gold
    props.sound("coin" if event.amount > 0 else "purchase")
    giver = props.last_fallen or props.hero
    if event.amount > 0:
        props.effects.burst(COINS, giver.x, GROUND - 60, 9)
        play_loot(props.effects, props.look.loot, giver.x, GROUND - 90)
    words = f"{'+' * (event.amount > 0)}{props.stage.number(event.amount)} gold"
    props.effects.float_text(words, giver.x, GROUND - 70, theme.GOLD, size=28)


def mana_changed(props: Props, event: events.ManaChanged) -> None:
    props.effects.float_text(f"{event.amount:+} mana", props.hero.x, GROUND - 40, theme.MANA, size=20)


def xp_gained(props: Props, event: events.XpGained) -> None:
    props.say(props.hero, f"+{props.stage.number(event.amount)} XP", theme.PRESTIGE)


def level_gained(props: Props, event: events.LevelGained) -> None:
    hero = props.hero
    hero.health, hero.max_health, hero.flash = event.health, event.max_health, 0.7
    props.sound("level-up")
    props.marks.add(BEAM, hero.chest, theme.GOLD)
    props.marks.add(RING, hero.chest, theme.GOLD)
    props.effects.burst(STARS, *hero.chest, 18)
    props.effects.float_text(f"Level {event.level}!", hero.x, GROUND - 130, theme.GOLD, size=40)


def picked(props: Props, event: events.Picked) -> None:
    props.match_sight(with_enemies=False)
    hero, is_calling = props.hero, event.pick is Pick.SUBCLASS
    hero.flash = 1
    hero.move(Motion.CAST)
    props.sound("calling" if is_calling else "talent")
    props.marks.add(BEAM, hero.chest, theme.GOLD)
    props.marks.add(SHOCKWAVE if is_calling else RING, hero.chest, theme.GOLD)
    props.effects.burst(STARS, *hero.chest, 36 if is_calling else 14)
    props.say(hero, event.name, theme.GOLD, 40 if is_calling else 28)


def remembered(props: Props, event: events.Remembered) -> None:
    props.sound("memory")
    props.marks.add(BEAM, props.hero.chest, theme.GHOST)
    props.effects.burst(MOTES, *props.hero.chest, 24, theme.GHOST)
    props.say(props.hero, props.content.fragment[event.fragment].name, theme.GHOST, 28)


def boon_gained(props: Props, event: events.BoonGained) -> None:
    boon = props.content.boon[event.boon]
    is_curse = boon.kind is BoonKind.CURSE
    color = theme.PRESTIGE if is_curse else theme.GOLD
    props.sound("curse" if is_curse else "holy")
    props.marks.add(BEAM, props.hero.chest, color)
    props.effects.burst(SMOKE if is_curse else STARS, *props.hero.chest, 12, color)
    props.say(props.hero, boon.name, color, 28)


def boon_lost(props: Props, event: events.BoonLost) -> None:
    props.effects.burst(MOTES, *props.hero.chest, 10)
    props.say(props.hero, f"{props.content.boon[event.boon].name} ends", theme.IRON)


def narrated(props: Props, event: events.Narrated) -> None:
    props.sound("dice")
    props.hero.move(Motion.CAST)


def _duel_ended(props: Props, ending: Ending) -> None:
    title, detail, color = _DUEL_ENDINGS[ending]
    props.hero.is_gone = ending is not Ending.WON
    if ending is Ending.WON:
        props.marks.add(BEAM, props.hero.chest, color)
        props.effects.burst(STARS, *props.hero.chest, 30)
    props.banner.show(props.voiced(title), f"{props.opponent_name} {detail}", color, 2 * ENDING_SECONDS)


def run_ended(props: Props, event: events.RunEnded) -> None:
    if props.sight.run.is_duel:
        _duel_ended(props, event.ending)
        return
    (title, color, sound), hero, run = _ENDINGS[event.ending], props.hero, props.sight.run
    hero.is_gone = True
    if sound:
        props.sound(sound)
        props.marks.add(BEAM, hero.chest, color)
        props.effects.burst(COINS if event.gold_kept else STARS, *hero.chest, 20)
    kept = f" · {props.stage.number(event.gold_kept)} gold kept" if run.pays else ""
    if event.ending is Ending.ASCENDED:
        props.stage.shake(10)
        props.marks.add(SHOCKWAVE, hero.chest, color)
        props.effects.burst(MOTES, *hero.chest, 40, color)
        kept = f" · {counted(ascension.points(run), 'Prestige Point')}"
    props.banner.show(props.voiced(title), f"Floor {run.state.floor}{kept}", color, 2 * ENDING_SECONDS)
