"""The form on which a player makes a challenge."""

from __future__ import annotations

from functools import partial

from halls_client.screens.base import AppScreen
from halls_client.screens.contests.modifiers import ModifierPicker
from halls_client.screens.contests.terms import AUDIENCES, term_row
from halls_client.screens.parts import copy, game_picker, trouble
from halls_client.ui import (
    Align,
    Button,
    Column,
    Dialog,
    Fit,
    Label,
    Look,
    Picker,
    Row,
    Spacer,
    TextField,
    Widget,
    theme,
)
from halls_protocol.messages import MakeChallenge, Standings
from halls_protocol.names import MAX_TITLE_LENGTH
from halls_shared.community.guilds import Power, why_not
from halls_shared.contract import Refused
from halls_shared.wording import counted

SEED_LENGTH = 40
MINUTE_MS, HOUR_MS, DAY_MS = 60_000, 3_600_000, 86_400_000
LENGTHS = {
    count * unit_ms: counted(count, unit)
    for unit, unit_ms, counts in (
        ("minute", MINUTE_MS, (5, 15, 30)),
        ("hour", HOUR_MS, (1, 3, 12)),
        ("day", DAY_MS, (1, 2, 3, 7, 14, 30)),
    )
    for count in counts
}
ATTEMPTS: dict[int | None, str] = {count: f"{count} each" for count in (1, 2, 3, 5, 10)} | {None: "Unlimited"}
GUILD_ONLY = "Your guild alone"
SECRET_SEED = "With no seed typed, the server draws one that nobody knows, not even you."
TYPED_SEED = "You know this seed, so the standings will say so."
RUN_SEED = "Everyone plays that run's seed and loadout. The standings will say that you knew the seed."


def offer_challenge(
    screen: AppScreen, game: str, from_run: int | None = None, *, for_guild: bool = False
) -> None:
    """Once it is made, its code is on the clipboard and its standings are on show."""
    screen.stage.push(ChallengeForm(screen, game, from_run, for_guild))


class ChallengeForm(Dialog):
    def __init__(self, screen: AppScreen, game: str, from_run: int | None, for_guild: bool) -> None:
        super().__init__(screen.stage, "Make a challenge", width=860)
        self._screen, self._game, self._from_run = screen, game, from_run
        self._name = TextField(
            placeholder=f"{screen.session.welcome.name}'s challenge",
            max_length=MAX_TITLE_LENGTH,
            on_submit=self._make,
            autofocus=True,
            key="name",
        )
        self._seed = TextField(
            placeholder="A secret one", max_length=SEED_LENGTH, on_submit=self._make, key="seed"
        )
        self._modifiers = ModifierPicker(screen.session, game)
        self._length_ms = DAY_MS
        self._audience = GUILD_ONLY if for_guild else AUDIENCES[True]
        self._attempts: int | None = 1
        self._error: str | None = None
        self._is_waiting = False

    def content(self) -> list[Widget | None]:
        is_fresh = self._from_run is None
        title = self._screen.session.library.game(self._game).title
        game = (
            game_picker(self._screen.app, self._game, self._turn_to)
            if is_fresh
            else Label(title, theme.STRONG)
        )
        terms = Column(
            term_row("Name", self._name),
            term_row("Game", game),
            term_row("Seed", self._seed) if is_fresh else None,
            term_row(
                "Lasts", Picker(LENGTHS, self._length_ms, partial(setattr, self, "_length_ms"), key="length")
            ),
            term_row(
                "Attempts",
                Picker(ATTEMPTS, self._attempts, partial(setattr, self, "_attempts"), key="attempts"),
            ),
            term_row("Open to", self._audience_picker()),
            width=400,
        )
        seed_note = RUN_SEED if not is_fresh else TYPED_SEED if self._seed.text.strip() else SECRET_SEED
        twists = Column(
            Label("Modifiers", theme.HEADING.sized(17)),
            self._modifiers.build(),
            Spacer(),
            Label(seed_note, theme.SMALL.sized(15), color=theme.IRON, fit=Fit.WRAP),
            grow=1,
        )
        make = Button(
            "Making it…" if self._is_waiting else "Make it",
            self._make,
            look=Look.PRIMARY,
            width=220,
            key="make",
        )
        return [
            Row(terms, twists, gap=28, align=Align.STRETCH),
            trouble(self._error) if self._error else Spacer(0),
            Row(Button("Cancel", self.back, sound=None, width=220), make, gap=16, justify=Align.CENTER),
        ]

    def _audience_picker(self) -> Widget:
        role = self._screen.session.persona.role
        may_set = self._audience == GUILD_ONLY or (role is not None and not why_not(role, Power.CHALLENGE))
        audiences = {words: words for words in (*AUDIENCES.values(), *([GUILD_ONLY] if may_set else []))}
        return Picker(audiences, self._audience, partial(setattr, self, "_audience"), key="listed")

    def _turn_to(self, game: str) -> None:
        self._game = game
        self._modifiers.turn_to(game)

    def _make(self) -> None:
        if self._is_waiting:
            return
        request = MakeChallenge(
            game=self._game,
            length_ms=self._length_ms,
            name=self._name.text,
            seed=self._seed.text.strip(),
            from_run=self._from_run,
            attempts=self._attempts,
            modifiers=self._modifiers.chosen,
            is_listed=self._audience == AUDIENCES[True],
            is_for_guild=self._audience == GUILD_ONLY,
        )
        self._error, self._is_waiting = None, True
        self._screen.app.errands.run(self._screen.session.ask(request), self._made, self._refused)

    def _made(self, standings: Standings) -> None:
        from halls_client.screens.contests.challenges import ChallengesScreen  # Which opens this form.

        screen, challenge = self._screen, standings.challenge
        copy(self.stage, "Code", challenge.code)
        if self.is_top:
            self.close()
            if isinstance(screen, ChallengesScreen):
                screen.show(challenge)
            else:
                screen.app.show_challenges(challenge.code)

    def _refused(self, refusal: Refused) -> None:
        self._error, self._is_waiting = str(refusal), False
        self.stage.audio.play("refuse")
        self.refresh()
