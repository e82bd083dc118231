"""Greeting a server, keeping the line alive, and logging in."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from halls_protocol.community import Persona
from halls_protocol.messages.base import ClientMessage, Count, ServerMessage, Text
from halls_protocol.records import GameProgress


class Hello(ClientMessage, frozen=True):
    protocol: int
    rules: Annotated[dict[Text, Count], Meta(max_length=64)] = {}
    """The newest rules version that the client has of each game."""
    packs: Annotated[tuple[Text, ...], Meta(max_length=64)] = ()
    """The hashes of packs that need not be sent."""


class Greeting(ServerMessage, frozen=True):
    protocol: int
    release: str
    fingerprint: str
    unpaced: bool
    name: str = ""
    message_of_the_day: str = ""


class Ping(ClientMessage, frozen=True):
    pass


class Pong(ServerMessage, frozen=True):
    now_ms: int


class PackData(ServerMessage, frozen=True):
    """Comes before the first message that names a pack which the client lacks."""

    data: bytes


# Logging in. `device` is a random name that one installation keeps.


class Login(ClientMessage, frozen=True):
    name: Text
    password: Text
    device: Text
    sign_up: bool = False
    """Makes the account if the name is free. Sending it twice does no harm."""
    is_bot: bool = False
    key: Text = ""
    """The invite's, which signing up needs if the server is invite-only."""


class OwnerLogin(ClientMessage, frozen=True):
    """The solo player's login, by the secret in the server's data folder."""

    secret: Text
    device: Text


class Resume(ClientMessage, frozen=True):
    token: Text
    epoch: Count | None = None
    """A reconnecting client names its epoch and takes nothing over. Without one, this is a new login."""


Credentials: TypeAlias = Login | OwnerLogin | Resume


class Welcome(ServerMessage, frozen=True):
    account_id: int
    name: str
    token: str
    epoch: int
    device_epoch: int
    """The epoch since which this device has held the account. Inputs from before it are void."""
    now_ms: int
    away_ms: int
    progress: tuple[GameProgress, ...]
    earned: dict[str, dict[str, int]]
    """What the time away paid, by game and holding."""
    open_runs: tuple[int, ...]
    unread_letters: int = 0
    is_watchable: bool = True
    persona: Persona = Persona()
