"""One player in a list: who they are, what they are doing, and what can be done about it."""

from functools import partial

from halls_client.cosmetics.pictures import portrait
from halls_client.screens.base import AppScreen
from halls_client.screens.community.deeds import BUTTON_HEIGHT, Deeds
from halls_client.screens.community.people.racing import race
from halls_client.screens.community.rows import lamp, name_and_title, strip
from halls_client.screens.community.ways import show_profile
from halls_client.screens.parts import Name
from halls_client.screens.refusals import NO_GAMES
from halls_client.screens.ways import watch_run
from halls_client.ui import Align, Button, Clickable, Column, Label, Look, Picture, Row, Widget, theme
from halls_protocol.community import Bond, Person

_button = partial(Button, size=14, height=BUTTON_HEIGHT)
_BONDS = {Bond.ASKING: "Asks to be your friend", Bond.ASKED: "You have asked them", Bond.SELF: "You"}


def person_row(screen: AppScreen, person: Person, deeds: Deeds, race_game: str) -> Widget:
    if person.bond is Bond.ASKING:
        buttons = _answers(screen, person, deeds)
    else:
        buttons = (
            [] if person.bond is Bond.SELF else [_watch(screen, person), _race(screen, person, race_game)]
        )
    return strip(
        _who(screen, person),
        Row(*buttons, deeds.row(person, worded=False), gap=4, justify=Align.END) if buttons else None,
        accent=theme.BRASS if person.bond is Bond.ASKING else None,
        key=("person", person.name),
    )


def muted_row(screen: AppScreen, person: Person, deeds: Deeds) -> Widget:
    undo = partial(deeds.mute, person.name, is_muted=False)
    unmute = _button("Unmute", undo, icon="icon/chat", disabled=screen.busy, key=f"unmute-{person.name}")
    return strip(_who(screen, person), unmute, key=("person", person.name))


def _who(screen: AppScreen, person: Person) -> Widget:
    color = theme.GOLD if person.bond is Bond.SELF else theme.PARCHMENT if person.is_online else theme.IRON
    hall = screen.app.halls.get(person.game)
    doing = Row(
        Picture(hall.icon, 18) if hall else lamp(person.is_online),
        Label(_doing(screen, person), theme.SMALL, color=theme.TEXT if person.is_online else theme.SECONDARY),
        *_aside(person),
        gap=5,
    )
    words = Column(name_and_title(person.name, person.is_bot, person.look.title, color), doing, gap=2, grow=1)
    return Clickable(
        Row(portrait(person.look, 46), words, gap=10),
        partial(show_profile, screen.app, person.name),
        grow=1,
        tooltip="See the profile",
        key=f"profile-{person.name}",
    )


def _aside(person: Person) -> list[Widget]:
    if words := _BONDS.get(person.bond):
        return [Label(f"·  {words}", theme.SMALL, color=theme.GOLD)]
    return (
        [Picture("icon/guild", 16), Name(person.guild, theme.SMALL, color=theme.IRON)] if person.guild else []
    )


def _doing(screen: AppScreen, person: Person) -> str:
    if not person.is_online:
        return "Offline"
    if person.race:
        return "Waiting for a race"
    if not person.game:
        return "In the halls"
    game = screen.session.library.games.get(person.game)
    return game.title if game else person.game


def _watch(screen: AppScreen, person: Person) -> Widget:
    bar = None if person.run_id is not None else person.refusal or "They are not playing just now."
    return _button(
        "Watch",
        lambda: watch_run(screen, person.run_id or 0),
        icon="icon/eye",
        width=106,
        disabled=bar or screen.busy,
        key=f"watch-{person.name}",
    )


def _race(screen: AppScreen, person: Person, game: str) -> Widget:
    bar = "They are not online." if not person.is_online else None if game else NO_GAMES
    return _button(
        "Race",
        partial(race, screen, person, game),
        look=Look.PRIMARY if person.race else Look.PLAIN,
        icon="icon/flag",
        width=106,
        tooltip="Join their lobby" if person.race else "Open a lobby, and invite them",
        disabled=bar or screen.busy,
        key=f"race-{person.name}",
    )


def _answers(screen: AppScreen, person: Person, deeds: Deeds) -> list[Widget]:
    name, answer = person.name, partial(_button, width=106, disabled=screen.busy)
    return [
        answer("Accept", partial(deeds.befriend, name), look=Look.PRIMARY, key=f"accept-{name}"),
        answer("Decline", partial(deeds.part, name), key=f"decline-{name}"),
    ]
