"""The two fighters' panels, the intent beside the enemy, and the words played."""

from collections.abc import Callable, Sequence

from halls_client.cosmetics.pictures import portrait
from halls_client.cosmetics.titles import titled
from halls_client.lexicon.duel.bout import Bout
from halls_client.lexicon.duel.foe_health import FoeHealth
from halls_client.lexicon.places import PORTRAIT
from halls_client.screens.parts import Name
from halls_client.ui import (
    CENTER,
    Align,
    Bar,
    Column,
    Divider,
    Fit,
    Label,
    Panel,
    Picture,
    Row,
    Spacer,
    Widget,
    theme,
    tip,
)
from halls_shared.amounts import PERMILLE
from halls_shared.lexicon.schema import Content
from halls_shared.lexicon.state import Entry, Fighter, Side, Status
from halls_shared.lexicon.views.notes import Threat, status_note
from halls_shared.wording import percent

SIDE_WIDTH = 326
WORD_STYLE = theme.STRONG.sized(18)
GHOST_WORDS = 4


def elite_note(content: Content) -> str:
    plan = content.balance.map
    more = f"{percent(plan.elite_health - PERMILLE)} more health and {plan.elite_strength} Strength"
    return f"An elite has {more}, and guards a rarer prize."


def hero_panel(bout: Bout) -> Widget:
    props, hero = bout.props, bout.fighters[Side.HERO]
    health = Bar(
        lambda: hero.health, hero.max_health, text=lambda: f"{hero.health:,} / {hero.max_health:,}", height=22
    )
    words = Column(
        Name(titled(props.hero_name, props.look.title), theme.HEADING, height=30),
        health,
        _statuses(props.content, hero),
        gap=3,
        grow=1,
    )
    line = Row(portrait(props.look, 80, PORTRAIT), words, gap=10)
    return Panel(line, padding=(20, 0), justify=Align.CENTER, width=SIDE_WIDTH, height=124)


def foe_panel(bout: Bout) -> Widget:
    content, enemy, threat = bout.props.content, bout.enemy, bout.outlook.threat
    about = tip(enemy.name, enemy.hint, elite_note(content) * bout.is_elite) if enemy else None
    rank = enemy.phases[bout.phase].name if enemy and len(enemy.phases) > 1 else "Elite" * bout.is_elite
    foe = bout.fighters[Side.ENEMY]
    name = bout.name if enemy else titled(bout.name, bout.props.opponent_look.title)
    standing = Row(
        Label(rank, theme.STRONG.sized(14), color=theme.PRESTIGE), Spacer(), _statuses(content, foe)
    )
    return Panel(
        Name(name, theme.HEADING.sized(22), anchor=CENTER, height=32, tooltip=about),
        FoeHealth(bout),
        standing if rank or foe.statuses else None,
        (_intent_box(threat) if threat else None) if enemy else _ghost_words(bout.ghost_words),
        gap=3,
        padding=(22, 16),
        width=SIDE_WIDTH,
    )


def intent_sign(threat: Threat) -> Widget:
    main, *others = threat.parts
    figure = Label(f"{threat.figure:,}", theme.BADGE.sized(26)) if threat.figure else None
    return Panel(
        Row(Picture(main.art, 36), figure, gap=4, justify=Align.CENTER),
        Row(*(Picture(part.art, 26) for part in others), gap=1, justify=Align.CENTER) if others else None,
        skin="ui/tooltip",
        accent=theme.RED if threat.damage else theme.SKY,
        padding=(10, 6),
        gap=2,
        tooltip=_intent_tip(threat),
        key="intent",
    )


def words_panel(bout: Bout, rows: int) -> Widget:
    hindsight, enemy = bout.props.hindsight, bout.enemy
    advice = (
        enemy.hint if enemy else "Your rival had these same tiles. Each of their words lands after yours."
    )
    lines = _word_rows(bout.words[-(rows - 2 * bool(hindsight)) :], theme.GOLD)
    note = Label(hindsight, theme.STRONG.sized(14), color=theme.PRESTIGE, fit=Fit.WRAP, grow=1)
    return Panel(
        Label("Words played" if lines else "Know your enemy", theme.HEADING, anchor=CENTER),
        Divider(),
        *(lines or [Label(advice, theme.BODY.sized(15), color=theme.IRON, anchor=CENTER, fit=Fit.WRAP)]),
        Panel(Row(Picture("lexicon/icon/dictionary", 26), note), skin="ui/inset", accent=theme.ARCANE)
        if hindsight
        else None,
        gap=4,
        padding=(24, 18),
        width=SIDE_WIDTH,
    )


def _word_rows(entries: Sequence[Entry], color: theme.Color) -> list[Widget]:
    """Spaced letters are lettered once each, where a whole word would be new work at every turn."""
    return [
        Row(
            Label(" ".join(entry.word), WORD_STYLE, grow=1),
            Label(f"{entry.damage:,}", WORD_STYLE, color=color),
            Picture("icon/attack", 20),
        )
        for entry in entries
    ]


def _ghost_words(entries: Sequence[Entry]) -> Widget:
    unseen = Label("Each is shown after yours.", theme.SMALL, color=theme.IRON)
    lines = _word_rows(entries[-GHOST_WORDS:], theme.DANGER) or [unseen]
    heading = Label("THEIR WORDS", theme.CAPTION, color=theme.GHOST)
    return Panel(heading, *lines, skin="ui/inset", accent=theme.GHOST, gap=1)


def _intent_box(threat: Threat) -> Widget:
    color = theme.DANGER if threat.damage else theme.SKY
    parts = [Label(part.title, theme.STRONG.sized(15), color=color) for part in threat.parts]
    words = Column(
        Label("INTENT", theme.CAPTION.sized(12)),
        Label(threat.name, theme.STRONG.sized(17)),
        *parts,
        gap=0,
        grow=1,
    )
    return Panel(
        Row(Picture(threat.parts[0].art, 48), words, gap=10),
        skin="ui/inset",
        accent=theme.RED if threat.damage else theme.SKY,
        padding=(12, 7),
        tooltip=_intent_tip(threat),
    )


def _intent_tip(threat: Threat) -> Callable[[], Widget]:
    return lambda: tip(threat.name, *(f"{part.title}. {part.text}" for part in threat.parts))


def _statuses(content: Content, fighter: Fighter) -> Widget:
    notes = [(status_note(content, status, amount), amount) for status, amount in fighter.statuses.items()]
    size, gap = (22, 5) if len(notes) < len(Status) - 1 else (19, 2)
    chips = [
        Row(
            Picture(note.art, size),
            Label(f"{amount:,}", theme.STRONG.sized(14)),
            gap=1,
            tooltip=tip(note.title, note.text),
        )
        for note, amount in notes
    ]
    return Row(*chips, gap=gap, height=24)
