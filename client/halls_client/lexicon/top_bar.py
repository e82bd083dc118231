"""The bar over a run: its twists, how far it has come, and how far a rival has."""

from functools import partial

from halls_client.lexicon.director import Director
from halls_client.lexicon.props import Props
from halls_client.ui import (
    CENTER,
    LEFT,
    RIGHT,
    WIDTH,
    Bar,
    Column,
    Drawing,
    Label,
    Painter,
    Picture,
    Recording,
    Rect,
    Row,
    Stack,
    Widget,
    theme,
    tip,
)
from halls_shared.lexicon.game import LEXICON
from halls_shared.lexicon.rules.run import Run
from halls_shared.wording import percent

MIDDLE_Y, TRACK_Y, PITCH = 36, 50, 34
TWISTS_WIDTH = 260


def top_bar(props: Props, director: Director, mode: str, *corner: Widget | None) -> Widget:
    keep, run, bout = props.kept.part, props.run, director.bout
    chapter = bout.chapter if bout else run.state.won
    standing = bout.outlook.turn if bout else None, None if bout else run.hero.health
    return Stack(
        keep("top", None, partial(_terms, run, mode)),
        None if run.terms.ghost else keep("track", chapter, partial(_track, props, chapter)),
        Row(keep("standing", standing, partial(_standing, run, standing[0])), *corner, gap=16).at(
            1266, MIDDLE_Y, RIGHT
        ),
    )


def _terms(run: Run, mode: str) -> Widget:
    level, twists = run.terms.ascension, run.terms.twists
    more = f"Enemies have {percent(level * run.balance.ascension.health)} more health."
    caption = Label(
        f"Ascension {level}" if level else mode,
        theme.CAPTION.sized(15),
        tooltip=tip(f"Ascension {level}", more) if level else None,
    )
    size = min(36, TWISTS_WIDTH // max(1, len(twists)) - 2)
    icons = [Picture(twist.art, size, tooltip=tip(twist.name, twist.description)) for twist in twists]
    title = Column(Label(LEXICON.title, theme.TITLE), caption, gap=0)
    return Stack(
        Picture("ui/top-bar").at(0, 0), Row(title, Row(*icons, gap=2), gap=16).at(20, MIDDLE_Y, LEFT)
    )


def _standing(run: Run, turn: int | None) -> Widget:
    if turn:
        return Row(Picture("icon/hourglass", 24), Label(f"Turn {turn:,}", theme.STRONG.sized(18)), gap=6)
    hero = run.hero
    health = Bar(hero.health, hero.max_health, text=f"{hero.health:,} / {hero.max_health:,}", width=110)
    rest = f"You heal {run.terms.rest} after each duel that you win."
    return Row(Picture("icon/heart", 24), health, gap=6, tooltip=tip("Health", rest))


def _track(props: Props, chapter: int) -> Widget:
    chapters, recording = props.content.chapters, Recording()

    def paint(painter: Painter, _: Rect) -> None:
        rival = props.sighting.goal.progress if props.sighting else None
        painter.recall(recording, _paint_track, len(chapters), chapter, rival)

    title = f"Duel {chapter + 1} of {len(chapters)}: {chapters[chapter].name}"
    name = Label(title, theme.STRONG, color=theme.PARCHMENT, anchor=CENTER, width=290)
    return Stack(name.at(WIDTH / 2, 22, CENTER), Drawing(paint))


def _paint_track(painter: Painter, count: int, chapter: int, rival: int | None) -> None:
    """`rival` is how many duels a rival is known to win."""
    left = WIDTH / 2 - PITCH * (count - 1) / 2
    painter.fill(Rect(left, TRACK_Y - 1, PITCH * (count - 1), 2), theme.SLATE)
    for at in range(count):
        stop = Rect(left + PITCH * at - 10, TRACK_Y - 10, 20, 20)
        painter.picture("ui/disc", stop, tint=theme.GOLD if at == chapter else theme.SLATE)
        painter.picture("ui/disc", stop.inset(2, 2), tint=theme.INK)
        icon = (
            "icon/check"
            if at < chapter
            else "icon/swords"
            if at == chapter
            else "icon/skull" * (at == count - 1)
        )
        if icon:
            painter.picture(icon, stop.inset(3, 3))
    if rival is not None:
        painter.picture("icon/ghost", Rect(left + PITCH * min(rival, count - 0.6) + 4, TRACK_Y - 4, 20, 20))
