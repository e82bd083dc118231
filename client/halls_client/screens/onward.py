"""The buttons under a result: where a run of each mode leads next."""

from functools import partial

from halls_client.net.live_run import LiveRun
from halls_client.screens import entry, ways
from halls_client.screens.base import AppScreen
from halls_client.screens.contests.make import offer_challenge
from halls_client.screens.ranked.matches import call_out, find_match
from halls_client.ui import Button, Look, Widget
from halls_client.ui.buttons import Handler
from halls_protocol.records import Challenge
from halls_shared.codes import seed_code
from halls_shared.modes import SeedSource

_button = partial(Button, size=18, height=50)


def ways_on(screen: AppScreen, run: LiveRun, challenge: Challenge | None) -> list[Widget | None]:
    """`challenge` is the run's, once the server has told of it."""
    app, header = screen.app, run.simulation.header
    hall = app.halls[header.game]
    mode = hall.game.mode(header.mode)
    again: Widget | None = None
    home = _button(hall.home_name, partial(app.enter, hall), icon="icon/upgrade")
    if run.challenge:
        if challenge and not entry.why_not_play(screen, challenge):
            again = _again(screen, "Play again", partial(entry.play_challenge, screen, challenge, run.rival))
        menu = _button(
            "Standings", partial(app.show_challenges, run.challenge), icon="icon/trophy", key="standings"
        )
    elif mode is hall.game.ranked_mode:
        again = _again(screen, "Next match", partial(find_match, screen, hall))
        menu = _button("Ladder", partial(ways.show_ranked, app, header.game), icon="icon/crown", key="ladder")
    elif mode is hall.game.duel_mode and run.rival:
        again = _again(screen, "Rematch", partial(call_out, screen, hall, run.rival.name))
        menu = _button("Duels", partial(ways.show_duels, app, header.game), icon="icon/attack", key="duels")
    else:
        seed = seed_code(header.seed) if mode.seed is SeedSource.CHOSEN else ""
        start = partial(screen.session.start_run, header.game, header.mode, seed=seed, place=header.place)
        again = _again(screen, "Play again", lambda: screen.ask(start(), app.play))
        if sequel := hall.sequel(screen, run):
            again = _again(screen, sequel.text, sequel.act, sequel.icon)
        menu = home
    watch = partial(ways.watch_run, screen, run.run_id)
    return [
        again,
        menu,
        home if mode.board and mode.places else None,
        _button("Watch replay", watch, icon="icon/eye", disabled=screen.busy, key="watch"),
        None if mode is hall.game.duel_mode else _make_challenge(screen, run, challenge),
        _button("Hub", app.go_to_hub, icon="icon/back", key="hub"),
    ]


def _again(screen: AppScreen, text: str, on_click: Handler, icon: str = "icon/play") -> Widget:
    return _button(text, on_click, look=Look.PRIMARY, icon=icon, width=220, disabled=screen.busy, key="again")


def _make_challenge(screen: AppScreen, run: LiveRun, challenge: Challenge | None) -> Widget:
    is_secret = (
        challenge is not None
        and challenge.closes_ms is not None
        and entry.phase(screen.session, challenge) is entry.Phase.OPEN
        and not (challenge.creator and challenge.is_seed_chosen)
    )
    return _button(
        "Make a challenge",
        partial(offer_challenge, screen, run.simulation.header.game, run.run_id),
        icon="icon/seed",
        sound=None,
        tooltip="Have others play this run's seed and loadout.",
        disabled="This seed is still being competed on." if is_secret else None,
        key="make",
    )
