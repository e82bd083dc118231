"""Intents, statuses and tiles in words, made from their figures so that none can drift from them."""

from typing import NamedTuple

from halls_shared.amounts import PERMILLE
from halls_shared.lexicon.rules import enemies
from halls_shared.lexicon.rules.damage import blow, value_of
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.schema import Content, Role
from halls_shared.lexicon.state import Status, Tile
from halls_shared.wording import counted, percent


class Note(NamedTuple):
    art: str
    title: str
    text: str


class Threat(NamedTuple):
    """What the enemy will do after this turn."""

    name: str
    damage: int
    """In all, through the hero's present Block."""
    parts: tuple[Note, ...]
    """The title of each is a few words, such as `4 damage, twice`. There is always one."""
    figure: int = 0
    """How much the first part does."""


def _intent(icon: str, title: str, text: str) -> Note:
    return Note(f"lexicon/intent/{icon}", title, text)


def threat(run: Run) -> Threat:
    intent, foe = run.duel.intent, run.duel.foe
    if intent is None:
        return Threat("A word", 0, (_intent("word", "Unseen", "It is shown once you have laid yours."),))
    move, block, blows = enemies.move_of(run, intent), run.hero.statuses.get(Status.BLOCK, 0), []
    for _ in range(move.hits if intent.damage else 0):
        blows.append(blow(run, foe, intent.damage, block=block))
        block -= blows[-1].blocked
    damage, parts = sum(one.dealt for one in blows), []
    if blows:
        icon = "heavy" if blows[0].weakened * len(blows) >= run.balance.heavy_blow else "attack"
        title = f"{damage:,} damage" + (f" in {len(blows)} blows" if len(blows) > 1 else "")
        parts.append(_intent(icon, title, "It strikes after your word, unless that finishes it."))
    strength, cut = enemies.strength_of(run, intent), enemies.cut_of(run, intent)
    marked = sum(tile.id in intent.marked for tile in run.duel.hand)
    others = (
        (
            move.block,
            "block",
            f"Gains {move.block} Block",
            status_note(run.content, Status.BLOCK, move.block).text,
        ),
        (move.weaken, "weaken", "Weakens you", status_note(run.content, Status.WEAKNESS, move.weaken).text),
        (
            move.silence,
            "silence",
            "Silences vowels",
            status_note(run.content, Status.SILENCE, move.silence).text,
        ),
        (marked, "mark", f"Takes {counted(marked, 'marked tile')}", "Use them in this word, or lose them."),
        (
            strength,
            "buff",
            f"Gains {strength} Strength",
            status_note(run.content, Status.STRENGTH, strength).text,
        ),
        (move.heal, "heal", f"Heals {move.heal}", "Its health comes back after your word."),
        (cut, "attack", f"Causes {cut} Bleed", status_note(run.content, Status.BLEED, cut).text),
    )
    parts += [_intent(icon, title, text) for amount, icon, title, text in others if amount]
    figure = damage or next((amount for amount, *_ in others if amount), 0)
    return Threat(
        move.name, damage, tuple(parts) or (_intent("wait", "Waits", "It does nothing this turn."),), figure
    )


def status_note(content: Content, status: Status, amount: int) -> Note:
    balance, turns = content.balance, counted(amount, "turn")
    text = {
        Status.STRENGTH: f"Each word or blow deals {amount:,} more, for the rest of the duel.",
        Status.WEAKNESS: f"Deals {percent(PERMILLE - balance.weakness)} less for {turns}.",
        Status.BLOCK: f"Stops the next {amount:,} damage, though 1 always gets through.",
        Status.BLEED: f"Loses {amount * balance.bleed:,} health after this turn, and then one stack.",
        Status.SILENCE: f"Vowels count half for {turns}.",
    }[status]
    return Note(f"lexicon/status/{status}", f"{status.title()} {amount:,}", text)


def kind_text(content: Content, name: str) -> str:
    kind = content.kind[name]
    lines = (
        (kind.role is Role.WILD, "Stands for any letter, and is worth no points."),
        (kind.role is Role.DOUBLE, "Doubles a word's damage. It adds no letter."),
        (kind.bleed, f"Gives the enemy {kind.bleed} Bleed, at {content.balance.bleed} damage a stack."),
        (kind.weaken, f"Weakens the enemy for {counted(kind.weaken, 'turn')}."),
        (kind.block, f"Gives you {kind.block} Block."),
        (kind.strength, f"Gives you {kind.strength} Strength for the rest of the duel."),
        (kind.heal, f"Heals you {kind.heal}."),
    )
    return " ".join(line for holds, line in lines if holds)


def tile_note(content: Content, tile: Tile) -> Note:
    """A plain tile has no art here, as its look is the player's choice."""
    kind = content.kind.get(tile.kind)
    lines = (
        f"Worth {counted(value_of(content, tile), 'point')}." if tile.letter else "",
        kind_text(content, tile.kind) if kind else "",
        "Comes early in each duel." if tile.is_early else "",
    )
    title = " ".join(filter(None, ("Upgraded" * bool(tile.bonus), kind.name if kind else "", tile.letter)))
    return Note(kind.art if kind else "", title, " ".join(filter(None, lines)))
