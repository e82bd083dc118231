"""Who is here, friends, mutes, chat and notices. All of it needs a login."""

from typing import Annotated

from msgspec import Meta

from halls_protocol.community import Channel, ChatLine, Person, Persona
from halls_protocol.messages.base import Count, Done, Reply, Request, ServerMessage, Text


class People(Reply, frozen=True):
    people: tuple[Person, ...]
    has_more: bool = False


class ListOnline(Request[People], frozen=True):
    """By name, the asker included."""

    offset: Count = 0


class ListFriends(Request[People], frozen=True):
    """With those who have asked or been asked, and those who are muted."""


class SetFriend(Request[Done], frozen=True):
    """Two are friends once each has asked. Unsetting it also declines or withdraws a request."""

    name: Text
    is_friend: bool = True


class SetMuted(Request[Done], frozen=True):
    """Nothing that a muted player says, asks or offers arrives. They are not told."""

    name: Text
    is_muted: bool = True


class InviteToRace(Request[Done], frozen=True):
    """To the lobby that the asker is in."""

    name: Text


class Chat(Reply, frozen=True):
    lines: tuple[ChatLine, ...]
    """The oldest first."""


class GetChat(Request[Chat], frozen=True):
    """The hall's `Said` follow once this has been asked. A guild's come to its members unasked."""

    channel: Channel


class Say(Request[Done], frozen=True):
    channel: Channel
    text: Annotated[str, Meta(max_length=2000)]


class Said(ServerMessage, frozen=True):
    channel: Channel
    line: ChatLine


class DismissNotices(Request[Done], frozen=True):
    notices: Annotated[tuple[Count, ...], Meta(max_length=100)]


class PersonaChanged(ServerMessage, frozen=True):
    persona: Persona
