"""What is known of one dungeon from outside, and what the hero has done in it."""

from halls_client.dungeons.camp.looks import COIN, PIECE, draw_boss, emblem, plan_words
from halls_client.ui import (
    Column,
    Drawing,
    Fit,
    Label,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Stage,
    Widget,
    theme,
    tip,
)
from halls_client.ui.buttons import DIMMED
from halls_shared.dungeons.layout import Plan
from halls_shared.dungeons.progress import DungeonsProgress, Progress, Record
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.scoring import clock_time
from halls_shared.outcome import NO_TIME


def dungeon_info(stage: Stage, content: Content, progress: Progress, plan: Plan) -> list[Widget]:
    record = progress.records.get(plan.number, Record())
    names = Column(
        Label(f"{plan.number}. {plan.name}", theme.TITLE.sized(24)),
        Label(plan_words(content, plan), theme.CAPTION.sized(14), color=theme.IRON),
        gap=0,
        grow=1,
    )
    pay = Label(pay_words(content, progress, plan), theme.SMALL, color=theme.PARCHMENT)
    return [
        Row(Picture(emblem(plan.theme), 46), names, gap=10),
        _dangers(stage, content, plan),
        _enemies(content, plan),
        _record(record),
        pay,
    ]


def pay_words(content: Content, progress: Progress, plan: Plan) -> str:
    record = progress.records.get(plan.number, Record())
    if locked := DungeonsProgress(content).why_not_enter(progress, plan.number):
        return f"{locked} Its time trial is open to all."
    coins = f"coins beyond {record.coins:,}" if record.coins else "any coins you find"
    if plan.number <= progress.cleared:
        return f"Another visit pays {'only' if record.has_piece else 'the heart piece, and'} {coins}."
    bounty = content.balance.bounty * plan.tier
    return f"A first clear pays a quarter heart, a bounty of {bounty:,}, and {coins}."


def _dangers(stage: Stage, content: Content, plan: Plan) -> Widget:
    def paint(painter: Painter, rect: Rect) -> None:
        draw_boss(painter, stage, plan, rect.center[0], rect.bottom - 8, 0.66)

    aspect, body = content.aspect[plan.aspect], content.creature[plan.body]
    weapon = content.weapon[plan.new_weapon] if plan.new_weapon else None
    words = Column(
        Label(plan.boss, theme.HEADING),
        _fact(f"dungeons/aspect/{aspect.id}", f"{aspect.name} {body.name}. {aspect.description}"),
        _fact(f"dungeons/{plan.theme}/hazard", content.theme[plan.theme].warning),
        _fact(f"dungeons/weapon/{weapon.id}", f"Weapon within: {weapon.name}", theme.GOLD)
        if weapon
        else None,
        gap=3,
        grow=1,
    )
    picture = Drawing(paint, width=146, height=136, tooltip=tip(body.name, body.description))
    return Panel(Row(picture, words, gap=10), skin="ui/inset", padding=(10, 6))


def _fact(art: str, text: str, color: theme.Color = theme.TEXT) -> Widget:
    return Row(Picture(art, 24), Label(text, theme.SMALL, color=color, fit=Fit.WRAP, grow=1))


def _enemies(content: Content, plan: Plan) -> Widget:
    kinds = [content.creature[name] for name in dict.fromkeys(content.theme[plan.theme].enemies)]
    met = [kind for kind in kinds if kind.tier <= plan.tier]
    return Row(
        Label("Enemies", theme.CAPTION, width=62),
        *(Picture(f"dungeons/enemy/{kind.id}", 40) for kind in met),
        gap=5,
        tooltip=lambda: tip("Enemies", *(f"{kind.name}. {kind.description}" for kind in met)),
    )


def _record(record: Record) -> Widget:
    time = clock_time(record.best_ticks) if record.best_ticks else NO_TIME
    return Row(
        _figure("icon/flag", time, "Best quest", bool(record.best_ticks)),
        _figure(COIN, f"{record.coins:,}", "Best haul", bool(record.coins)),
        _figure(PIECE, "Found" if record.has_piece else "Hidden", "Heart piece", record.has_piece),
        gap=6,
    )


def _figure(art: str, figure: str, name: str, is_lit: bool) -> Widget:
    style = theme.NUMBER.sized(17).colored(theme.GOLD if is_lit else theme.SECONDARY)
    words = Column(Label(figure, style), Label(name, theme.CAPTION), gap=0, grow=1)
    line = Row(Picture(art, 30, tint=theme.WHITE if is_lit else DIMMED), words)
    return Panel(line, skin="ui/inset", padding=(10, 5), grow=1)
