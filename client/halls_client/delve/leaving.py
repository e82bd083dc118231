"""The question before a run is ended on purpose, with what that would do to everything."""

from halls_client.ui import Fit, Label, Panel, Picture, Row, Stage, confirm, theme
from halls_client.ui.buttons import Handler
from halls_shared.delve.rules.run import Run
from halls_shared.delve.state import Ending
from halls_shared.delve.views.leaving import Fate, fates
from halls_shared.delve.views.options import Option

_QUESTIONS = {
    Ending.FLED: "Flee the dungeon?",
    Ending.EXTRACTED: "Take the portal home?",
    Ending.ASCENDED: "Ascend?",
}
_LISTINGS = Fate("icon/scales", "Lost: any goods of yours still listed at the trading post.", is_loss=True)


def ask_to_leave(
    stage: Stage, run: Run, option: Option, on_confirm: Handler, *, has_listings: bool = False
) -> None:
    assert option.ending is not None, "only an option that ends the run is asked about"
    told = fates(run, option.ending)
    if has_listings and told and option.ending is Ending.ASCENDED:
        told.insert(-1, _LISTINGS)
    rows = [
        Row(
            Picture(fate.art, 28),
            Label(fate.text, color=theme.WARNING if fate.is_loss else theme.TEXT, fit=Fit.WRAP, grow=1),
            gap=12,
        )
        for fate in told
    ]
    ledger = Panel(*rows, skin="ui/inset", padding=(16, 12)) if rows else None
    title = "Yield the duel?" if run.is_duel else _QUESTIONS[option.ending]
    is_gain = option.ending is Ending.EXTRACTED
    confirm(stage, title, option.text, option.label, on_confirm, danger=not is_gain, details=ledger)
