"""The last sight of a run: whatever stood on the stage and, after a death, a gravestone."""

from halls_client.delve.scenes.setting import EVENT_PROP_X, prop, rival_figure
from halls_client.delve.theatre.props import Props
from halls_client.delve.theatre.puppet import GROUND
from halls_client.ui import Drawing, Painter, Rect, Stack, Widget
from halls_shared.delve.views.route import SceneView


def ending_scene(props: Props, view: SceneView | None) -> Widget:
    def paint(painter: Painter, _: Rect) -> None:
        hero = props.hero
        if hero.is_gone and not hero.health and not props.sight.run.is_duel:
            risen = 1 - hero.presence
            painter.sprite("delve/scene/gravestone", hero.x, GROUND + 8, stretch=risen, opacity=risen)

    if view and view.is_rival:
        return Stack(rival_figure(props.stage, view.art, props.opponent_name), Drawing(paint))
    return Stack(prop(props.stage, view.art, EVENT_PROP_X) if view else None, Drawing(paint))
