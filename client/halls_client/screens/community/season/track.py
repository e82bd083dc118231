"""The reward track: a road past the season's cosmetics, lit as far as the player has come."""

from collections.abc import Collection, Sequence

from halls_client.cosmetics.pictures import cosmetic_picture
from halls_client.cosmetics.slots import SLOT_NAMES
from halls_client.ui import (
    CENTER,
    Align,
    Column,
    Drawing,
    Label,
    Painter,
    Panel,
    Rect,
    Row,
    Stage,
    Widget,
    draw_bar,
    theme,
    tip,
)
from halls_shared.community.cosmetics import COSMETICS
from halls_shared.community.seasons import Milestone
from halls_shared.wording import counted

ROAD_HEIGHT, STONE_SIZE = 34, 26


def next_milestone(track: Sequence[Milestone], points: int) -> Milestone | None:
    return next((one for one in track if one.points > points), None)


def share_of_road(track: Sequence[Milestone], points: int) -> float:
    """The milestones stand evenly, each under the middle of its card, however far apart their points are."""
    if (ahead := next_milestone(track, points)) is None:
        return 1
    passed = track.index(ahead)
    start, behind = (passed - 0.5, track[passed - 1].points) if passed else (0, 0)
    return (start + (passed + 0.5 - start) * (points - behind) / (ahead.points - behind)) / len(track)


def reward_track(stage: Stage, track: Sequence[Milestone], points: int, owned: Collection[str]) -> Widget:
    def paint(painter: Painter, rect: Rect) -> None:
        y, share = rect.center[1], share_of_road(track, points)
        draw_bar(painter, Rect(rect.x, y - 8, rect.width, 16), share, theme.GOLD)
        painter.glow(rect.x + share * rect.width, y, 30, theme.GOLD, 0.5 + 0.2 * stage.sway(1.8))
        for index, milestone in enumerate(track):
            x, is_reached = rect.x + (index + 0.5) * rect.width / len(track), points >= milestone.points
            stone = Rect(x - STONE_SIZE / 2, y - STONE_SIZE / 2, STONE_SIZE, STONE_SIZE)
            painter.picture("ui/disc", stone.inset(-3, -3), tint=theme.GOLD if is_reached else theme.SLATE)
            painter.picture("ui/disc", stone, tint=theme.INK)
            painter.picture("icon/check" if is_reached else "icon/lock", stone.inset(4, 4))

    ahead = next_milestone(track, points)
    cards = [_card(one, points, is_next=one == ahead, is_owned=one.cosmetic in owned) for one in track]
    figures = [
        Label(f"{one.points:,}", theme.STRONG, color=_color(one, points), anchor=CENTER, grow=1)
        for one in track
    ]
    return Column(
        Row(*cards, gap=6, padding=(3, 0)), Drawing(paint, height=ROAD_HEIGHT), Row(*figures, gap=0), gap=1
    )


def _color(milestone: Milestone, points: int) -> theme.Color:
    return theme.GOLD if points >= milestone.points else theme.IRON


def _card(milestone: Milestone, points: int, *, is_next: bool, is_owned: bool) -> Widget:
    cosmetic, missing = COSMETICS[milestone.cosmetic], milestone.points - points
    state = "It is yours. Wear it in the wardrobe." if is_owned else f"{counted(missing, 'point')} to go."
    return Panel(
        cosmetic_picture(cosmetic.id, 84),
        Label(cosmetic.name, theme.STRONG.sized(14), color=theme.PARCHMENT, anchor=CENTER),
        Label(
            SLOT_NAMES[cosmetic.slot], theme.CAPTION, color=theme.SUCCESS if is_owned else None, anchor=CENTER
        ),
        skin="ui/card",
        accent=theme.GOLD if missing <= 0 else theme.SKY if is_next else None,
        gap=1,
        padding=(4, 8),
        align=Align.CENTER,
        grow=1,
        tooltip=tip(cosmetic.name, state),
        key=("reward", cosmetic.id),
    )
