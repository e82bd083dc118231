"""The hero's tree of talents and second class, and all that is laid on them."""

from halls_client.delve.actions import CALLING
from halls_client.delve.influences import influence_row
from halls_client.delve.talent_tree import calling_header, talent_tree
from halls_client.ui import (
    BACK,
    CENTER,
    Action,
    Align,
    Button,
    Column,
    Dialog,
    Fit,
    IconTile,
    Label,
    Panel,
    Picture,
    Row,
    ScrollList,
    Stage,
    Widget,
    grid,
    theme,
    tip,
)
from halls_shared.delve.rules.run import Run
from halls_shared.delve.views.callings import (
    CallingView,
    calling_views,
    second_class_view,
    why_no_calling,
)
from halls_shared.delve.views.influences import influences

HEIGHT = 510


class HeroSheet(Dialog):
    actions = (CALLING,)

    def __init__(self, stage: Stage, run: Run) -> None:
        super().__init__(stage, "Talents and boons", width=1240)
        self._run = run

    def on_action(self, action: Action) -> None:
        self.back()

    def content(self) -> list[Widget]:
        rows = [influence_row(influence) for influence in influences(self._run)]
        empty = "No blessing, curse or rumour is upon you."
        upon = ScrollList(rows, gap=8, empty=empty, width=340, height=HEIGHT, key="influences")
        close = Button("Close", self.back, hotkey=BACK, sound=None)
        return [Row(self._calling(), upon, gap=18, align=Align.START), Row(close, justify=Align.CENTER)]

    def _calling(self) -> Widget:
        run, views = self._run, calling_views(self._run)
        if run.hero.subclass:
            parts = [
                calling_header(views[0], Picture(views[0].portrait, 96)),
                talent_tree(views[0], is_told=True),
            ]
        else:
            hint = Label(
                why_no_calling(run), theme.STRONG, color=theme.PARCHMENT, anchor=CENTER, fit=Fit.WRAP
            )
            parts = [hint, Row(*map(_preview, views), align=Align.STRETCH)]
        return Column(*parts, self._second_class(), gap=10, grow=1)

    def _second_class(self) -> Widget | None:
        if not self._run.hero.second_class:
            return None
        view = second_class_view(self._run, self._run.hero.second_class)
        skills = [
            Row(
                IconTile(skill.art, size=36, accent=theme.BRASS),
                Label(skill.name, theme.STRONG.sized(14)),
                tooltip=tip(skill.name, skill.text),
            )
            for skill in view.skills
        ]
        heading = Row(Picture(view.portrait, 32), Label(f"Second class: {view.name}", theme.HEADING))
        return Column(heading, grid(skills, len(skills)), gap=6)


def _preview(view: CallingView) -> Widget:
    header = calling_header(view, Picture(view.art, width=130, height=190))
    header.grow = 1
    return Panel(header, talent_tree(view), skin="ui/card", padding=(12, 12), height=390, grow=1)
