"""The Prestige tab, and the question before a prestige."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from halls_client.arena.goals import prestiges_to_next_tier
from halls_client.arena.hud import look
from halls_client.arena.tiers import TIER_NAMES
from halls_client.ui import (
    CENTER,
    Align,
    Bar,
    Button,
    Column,
    Dialog,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    Widget,
    theme,
)
from halls_client.ui.theme import Color
from halls_shared.arena.inputs import Order, Verb
from halls_shared.arena.loadout import visual_tier
from halls_shared.arena.rules.milestones import MEASURES
from halls_shared.arena.rules.prestige import why_not_prestige
from halls_shared.arena.views.prestige import KEEPS, RESETS, Prospect, changes, payout, prospect
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen

PITCH = "End this run for its whole worth in essence, which buys permanent upgrades."


def prestige_tab(screen: ArenaScreen) -> Widget:
    run = screen.arena
    stage, standing, pays, rules = screen.stage, prospect(run), payout(run), run.balance.prestige
    if standing is Prospect.TEASED:
        needed = run.content.milestone[rules.needs]
        done, goal, words = MEASURES[needed.measure](run), needed.at, "until it opens"
    else:
        done, goal, words = run.state.tally.waves, rules.recommended_wave, "until it is recommended"
    progress = f"{min(done, goal)} / {goal} waves" + (f" {words}" if done < goal else "")
    pitch = Column(
        Label(standing.value, look.TITLE, color=theme.PRESTIGE),
        Label(PITCH, look.TEXT),
        Bar(done, goal, color=theme.PURPLE, text=progress),
        gap=6,
        grow=1,
    )
    worth = Panel(
        Label("A PRESTIGE NOW PAYS", look.TAG),
        Row(
            Picture(look.ESSENCE_ART, 34), Label(stage.number(pays.total), theme.NUMBER, color=theme.PRESTIGE)
        ),
        Label(f"A death pays {stage.number(pays.on_death)}", look.TEXT),
        skin="ui/inset",
        gap=4,
        align=Align.CENTER,
        width=190,
    )
    button = Button(
        "Prestige…",
        lambda: stage.push(PrestigeQuestion(screen)),
        look=Look.PRIMARY if standing is Prospect.RECOMMENDED else Look.PLAIN,
        size=21,
        disabled=why_not_prestige(run) or None,
        sound=None,
        key="prestige",
        width=180,
        height=80,
    )
    return Row(Picture("arena/tab/prestige", 84), pitch, worth, button, gap=18)


class PrestigeQuestion(Dialog):
    def __init__(self, screen: ArenaScreen) -> None:
        super().__init__(screen.stage, "Prestige?", width=676)
        self._screen = screen

    def content(self) -> list[Widget]:
        run, number = self._screen.arena, self.stage.number
        pays, held = payout(run), self._screen.session.progress("arena").essence
        earned = Label(f"+{number(pays.total)} essence", theme.NUMBER.sized(32), color=theme.PRESTIGE)
        account = (
            f"{number(pays.found)} found, and {number(pays.bonus)} for how far you came. "
            f"You will hold {number(held + pays.total)}. A death would pay {number(pays.on_death)}."
        )
        lists = Row(
            _list("Resets", RESETS, theme.DANGER),
            _list("Keeps", KEEPS, theme.SUCCESS),
            _list("Changes", [*changes(run), *self._new_look()] or ["One more prestige"], theme.PRESTIGE),
            align=Align.STRETCH,
        )
        buttons = Row(
            Button("Fight on", self.back, sound=None, grow=1, autofocus=True),
            Button("End the run", self._accept, look=Look.PRIMARY, grow=1),
            gap=16,
        )
        headline = Row(Picture(look.ESSENCE_ART, 52), earned, justify=Align.CENTER)
        return [headline, Label(account, theme.BODY, anchor=CENTER, fit=Fit.WRAP), lists, buttons]

    def _new_look(self) -> list[str]:
        run, tier = self._screen.arena, self._screen.tier
        prestiges = run.terms.loadout.prestiges + 1
        if (then := visual_tier(run.content, prestiges)) > tier:
            return [f"A new arena: {TIER_NAMES[then]}"]
        wanting = prestiges_to_next_tier(run.content, prestiges)
        return [f"A new arena after {counted(wanting, 'more prestige')}"] if wanting else []

    def _accept(self) -> None:
        self.close()
        self._screen.order(Order(Verb.PRESTIGE))


def _list(title: str, lines: Sequence[str], color: Color) -> Widget:
    rows = [Label(line, theme.SMALL, fit=Fit.WRAP) for line in lines]
    return Panel(Label(title, theme.HEADING, color=color), *rows, skin="ui/inset", gap=5, grow=1)
