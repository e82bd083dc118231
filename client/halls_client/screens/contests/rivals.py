"""What can be done with another's place in a challenge: race its ghost, watch it, or look its player up."""

from functools import partial

from halls_client.screens import entry
from halls_client.screens.base import AppScreen
from halls_client.screens.community.ways import show_profile
from halls_client.screens.ranking import name_field
from halls_client.screens.refusals import NO_NAME
from halls_client.screens.standings import standing_row
from halls_client.screens.ways import watch_run
from halls_client.ui import CENTER, Align, Button, Dialog, Fit, Label, Look, Row, Widget, theme
from halls_client.ui.buttons import Handler
from halls_protocol.messages import Standings
from halls_protocol.records import Challenge, Standing

WIDTH = 660
GHOST_NOTE = "A ghost runs beside you, and shows whether you are ahead or behind."


def offer_standing(screen: AppScreen, standings: Standings, standing: Standing) -> None:
    challenge = standings.challenge

    def content(dialog: Dialog) -> list[Widget]:
        def button(text: str, icon: str, act: Handler, reason: str | None = None) -> Widget:
            return Button(
                text, partial(_leave, dialog, act), icon=icon, size=15, height=44, grow=1, disabled=reason
            )

        race = partial(entry.play_challenge, screen, challenge, standing)
        return [
            _row(standing, standings),
            Row(
                button("Race this ghost", "icon/ghost", race, entry.why_not_play(screen, challenge)),
                button("Watch replay", "icon/eye", partial(watch_run, screen, standing.run_id)),
                button("Profile", "icon/person", partial(show_profile, screen.app, standing.name)),
            ),
            _way_back(dialog),
        ]

    screen.stage.push(
        Dialog(screen.stage, f"Rank {standing.rank:,} of {challenge.entrants:,}", content, width=WIDTH)
    )


def offer_ghosts(screen: AppScreen, standings: Standings) -> None:
    challenge = standings.challenge

    def race(ghost: Standing | None) -> None:
        if dialog.is_top:
            _leave(dialog, partial(entry.play_challenge, screen, challenge, ghost))

    def race_named() -> None:
        if name.text.strip():
            asking = screen.session.standings(challenge.code, limit=1, around=name.text)
            screen.ask(asking, lambda found: race(found.rows[0]))
        else:
            screen.stage.refuse(NO_NAME)

    def choice(text: str, ghost: Standing | None, key: str) -> Widget:
        shown = (
            standing_row(ghost, standings.own)
            if ghost
            else Label("You have no score here yet.", color=theme.IRON)
        )
        shown.grow, shown.key = 1, None
        reason = None if ghost else "You have no score here yet."
        return Row(shown, _race_button(text, partial(race, ghost), key, reason), gap=12)

    def content(dialog: Dialog) -> list[Widget]:
        return [
            Label(GHOST_NOTE, color=theme.IRON, anchor=CENTER, fit=Fit.WRAP),
            choice("The leader", challenge.leader, "race-leader"),
            choice("My own best", standings.own, "race-own"),
            Row(name, _race_button("That player", race_named, "race-named"), gap=12),
            _way_back(dialog),
        ]

    name = name_field(race_named)
    dialog = Dialog(screen.stage, "Race a ghost", content, width=WIDTH)
    screen.stage.push(dialog)


def why_no_ghost(screen: AppScreen, challenge: Challenge) -> str | None:
    return entry.why_not_play(screen, challenge) or (
        None if challenge.leader else "Nobody has left a ghost here yet."
    )


def _row(standing: Standing, standings: Standings) -> Widget:
    row = standing_row(standing, standings.own, tie_breaks=True)
    row.tooltip = None
    return row


def _race_button(text: str, on_click: Handler, key: str, reason: str | None = None) -> Widget:
    look = Look.PRIMARY if key == "race-leader" else Look.PLAIN
    return Button(text, on_click, icon="icon/ghost", look=look, size=16, width=190, disabled=reason, key=key)


def _way_back(dialog: Dialog) -> Widget:
    return Row(Button("Back", dialog.back, size=15, width=140, sound=None), justify=Align.CENTER)


def _leave(dialog: Dialog, act: Handler) -> None:
    dialog.close()
    act()
