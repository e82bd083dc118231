"""What is written around a figure: its health, name and statuses below, and its intent above."""

from typing import NamedTuple

from halls_client.delve.theatre.puppet import GROUND, Puppet
from halls_client.ui import BOTTOM_RIGHT, CENTER, LEFT, Painter, Rect, Stage, draw_bar, theme
from halls_client.ui.meters import health_color
from halls_client.ui.theme import Color
from halls_shared.delve.schema.entries import Intent
from halls_shared.delve.views.fighters import EnemyView, IntentView, Note

BADGE_SIZE = 28
BAR_HEIGHT = 22
BUBBLE_HEIGHT = 56
INTENT_SCALE = 0.62
HIGHEST_BUBBLE = 86
NAME_STYLE = theme.HEADING.sized(16).colored(theme.WHITE)
FIGURE_STYLE = theme.NUMBER.sized(25).colored(theme.WHITE)
WORD_STYLE = theme.CAPTION.sized(14)


class IntentLook(NamedTuple):
    word: str
    color: Color


INTENTS = {
    Intent.ATTACK: IntentLook("Attack", theme.DANGER),
    Intent.HEAVY: IntentLook("Heavy blow", theme.WARNING),
    Intent.DEFEND: IntentLook("Defend", theme.SKY),
    Intent.HEAL: IntentLook("Heal", theme.SUCCESS),
    Intent.SUMMON: IntentLook("Summon", theme.PRESTIGE),
    Intent.CURSE: IntentLook("Curse", theme.PRESTIGE),
    Intent.BUFF: IntentLook("Power up", theme.GOLD),
    Intent.STUNNED: IntentLook("Stunned", theme.IRON),
}


def plate_rect(puppet: Puppet, x: float) -> Rect:
    width = 300 if puppet.is_boss else 240 if puppet.is_ghost else 180
    return Rect(round(x) - width / 2, GROUND + 14, width, 70)


def bubble_rect(puppet: Puppet, x: float) -> Rect:
    """A boss's is set to the left, since its next move is shown beside it."""
    top = max(HIGHEST_BUBBLE, round(GROUND - puppet.height) - BUBBLE_HEIGHT - 12)
    return Rect(round(x) - (140 if puppet.is_boss else 76), top, 152, BUBBLE_HEIGHT)


def draw_plate(painter: Painter, stage: Stage, puppet: Puppet, phase_marks: tuple[float, ...]) -> None:
    """In three parts, as the bar changes far more often than its figures, and they than the rest."""
    plate, enemy = plate_rect(puppet, puppet.x), puppet.enemy
    bar, figures, legend = puppet.plate_recordings
    painter.recall(bar, _draw_health, plate, puppet.bar, puppet.bar_trail, puppet.place is None)
    marks = phase_marks if puppet.is_boss else ()
    painter.recall(
        figures, _draw_figures, stage, plate, puppet.health, puppet.max_health, puppet.shield > 0, marks
    )
    name, color, notes = puppet.name, theme.WHITE, tuple(puppet.statuses)
    if enemy:
        name = f"{name} · Phase {enemy.phase}" if enemy.phase else name
        color = theme.GHOST if enemy.is_rival else theme.GOLD if enemy.elite or enemy.is_boss else color
        notes = (enemy.elite, *notes) if enemy.elite else notes
    painter.recall(legend, _draw_legend, stage, plate, name, color, notes)


def _draw_health(painter: Painter, plate: Rect, share: float, trail: float, is_hero: bool) -> None:
    color = health_color(share) if is_hero else theme.RED
    draw_bar(painter, Rect(plate.x, plate.y, plate.width, BAR_HEIGHT), share, color, trail)


def _draw_figures(
    painter: Painter,
    stage: Stage,
    plate: Rect,
    health: int,
    most: int,
    is_shielded: bool,
    marks: tuple[float, ...],
) -> None:
    bar = Rect(plate.x, plate.y, plate.width, BAR_HEIGHT)
    for mark in marks:
        painter.fill(Rect(bar.x + bar.width * mark - 1, bar.y + 2, 2, 18), theme.PARCHMENT)
    painter.text_in(f"{stage.number(health)} / {stage.number(most)}", bar, theme.BADGE)
    if is_shielded:
        painter.panel("ui/frame", bar.inset(-2, -2), tint=theme.MANA)


def _draw_legend(
    painter: Painter, stage: Stage, plate: Rect, name: str, color: Color, notes: tuple[Note, ...]
) -> None:
    top = plate.y + BAR_HEIGHT
    painter.text_in(name, Rect(plate.x - 20, top, plate.width + 40, 20), NAME_STYLE.colored(color))
    step = min(BADGE_SIZE + 4, (plate.width + 30) / max(1, len(notes)))
    for index, note in enumerate(notes):
        x = plate.center[0] + (index - (len(notes) - 1) / 2) * step
        draw_badge(painter, stage, note, Rect(x - BADGE_SIZE / 2, top + 19, BADGE_SIZE, BADGE_SIZE))


def draw_badge(painter: Painter, stage: Stage, note: Note, rect: Rect) -> None:
    painter.picture(note.art, rect)
    if note.count:
        count = stage.number(note.count) if note.count < 1000 else "1k+"
        painter.text(count, rect.right + 2, rect.bottom + 3, theme.BADGE.sized(13), BOTTOM_RIGHT)


def draw_intent(painter: Painter, stage: Stage, puppet: Puppet, enemy: EnemyView) -> None:
    throb = stage.sway(0.8) if enemy.intent.kind is Intent.HEAVY else 0
    painter.recall(puppet.intent_recording, _draw_bubble, stage, bubble_rect(puppet, puppet.x), enemy, throb)


def _draw_bubble(painter: Painter, stage: Stage, rect: Rect, enemy: EnemyView, throb: float) -> None:
    intent = enemy.intent
    word, color = INTENTS[intent.kind]
    if enemy.is_rival:
        word = intent.name
    is_heavy = intent.kind is Intent.HEAVY
    if is_heavy:
        painter.glow(*rect.center, 150, theme.FIRE, 0.75 + 0.25 * throb)
    painter.sprite("ui/pixel", rect.center[0], rect.bottom - 5, scale=3, angle=45, tint=color)
    painter.panel("ui/button-danger" if is_heavy else "ui/tooltip", rect)
    painter.panel("ui/frame", rect, tint=color)
    painter.sprite(intent.art, rect.x + 29, rect.center[1], scale=INTENT_SCALE + 0.06 * throb)
    words = Rect(rect.x + 52, rect.y, rect.width - 60, rect.height)
    if intent.figure:
        painter.text_in(_figure(stage, intent), words._replace(y=rect.y + 5, height=28), FIGURE_STYLE)
        words = words._replace(y=rect.y + 32, height=18)
    style = WORD_STYLE if intent.figure else theme.STRONG
    painter.text_in(word, words, style.colored(theme.WHITE if is_heavy else color))
    if enemy.acts_first and intent.kind is not Intent.STUNNED:
        _draw_haste(painter, rect)
    if enemy.then:
        _draw_next(painter, stage, Rect(rect.right + 8, rect.y + 6, 128, 44), enemy.then)


def _figure(stage: Stage, intent: IntentView) -> str:
    return stage.number(intent.amount) + (f"×{intent.hits}" if intent.hits > 1 else "")


def _draw_haste(painter: Painter, bubble: Rect) -> None:
    tag = Rect(bubble.x - 10, bubble.y - 9, 58, 19)
    painter.panel("ui/inset", tag)
    painter.picture("icon/speed", Rect(tag.x + 3, tag.y + 1, 17, 17))
    painter.text("First", tag.x + 22, tag.center[1], theme.CAPTION.colored(theme.GOLD), LEFT)


def _draw_next(painter: Painter, stage: Stage, rect: Rect, intent: IntentView) -> None:
    word, color = INTENTS[intent.kind]
    painter.panel("ui/tooltip", rect)
    if intent.kind is Intent.HEAVY:
        painter.panel("ui/frame", rect, tint=color)
    painter.picture(intent.art, Rect(rect.x + 6, rect.y + 8, 28, 28))
    words = Rect(rect.x + 36, rect.y + 5, rect.width - 42, 17)
    heading = f"Then {_figure(stage, intent)}" if intent.figure else "Then"
    painter.text_in(heading, words, theme.CAPTION.colored(theme.TEXT), CENTER)
    painter.text_in(word, words.moved(0, 17), theme.CAPTION.colored(color), CENTER)
