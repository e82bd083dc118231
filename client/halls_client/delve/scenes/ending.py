"""The last sight of a run: whatever stood on the stage and, after a death, a gravestone."""

from halls_client.cosmetics.stones import draw_stone, stone_art
from halls_client.delve.scenes.setting import event_figure
from halls_client.delve.theatre.props import Props
from halls_client.delve.theatre.puppet import GROUND
from halls_client.ui import Drawing, Painter, Rect, Stack, Widget
from halls_shared.delve.views.route import SceneView


def ending_scene(props: Props, view: SceneView | None) -> Widget:
    def paint(painter: Painter, _: Rect) -> None:
        hero = props.hero
        if hero.is_gone and not hero.health and not props.sight.run.is_duel:
            risen = 1 - hero.presence
            if stone_art(props.look.stone):
                draw_stone(painter, props.look.stone, hero.x, GROUND, 240, risen)
            else:
                painter.sprite("delve/scene/gravestone", hero.x, GROUND + 8, stretch=risen, opacity=risen)

    return Stack(
        event_figure(props.stage, view, props.opponent_name, props.opponent_look) if view else None,
        Drawing(paint),
    )
