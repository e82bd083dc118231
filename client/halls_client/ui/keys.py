"""Named actions and the keys bound to them.

A key is known by the name on its cap: "A", "1", "Space", "Enter", "Escape", "Up", "Page Down", "F1".
A gamepad's button is known likewise, after `PAD`: "Pad A", "Pad LB", "Pad Start".
"""

from collections.abc import Iterable
from typing import NamedTuple

from halls_client.settings import Settings

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
FULLSCREEN_KEY = "F11"
PAD = "Pad "
RESERVED_KEYS = frozenset({"Escape", "Enter", "Tab", FULLSCREEN_KEY, *ARROWS})
"""Menus need these, so the player can neither assign them nor move an action that starts on one."""


class KeyPress(NamedTuple):
    name: str
    shift: bool = False
    command: bool = False
    """Control, or Command on a Mac."""


class Action(NamedTuple):
    id: str
    """As "game.action". Two actions conflict only if they are of one game."""
    label: str
    default: str
    arrow: str | None = None
    """An arrow key that does this too, whatever is bound."""
    is_quiet: bool = False
    """Whether it changes no widget, so that pressing it need not rebuild the screen."""
    is_beside_typing: bool = False
    """Whether its screen takes typed text, so that it may have no key that types."""
    pad: str | None = None
    """The gamepad's button for it."""

    @property
    def game(self) -> str:
        return self.id.partition(".")[0]

    @property
    def rebindable(self) -> bool:
        return self.default not in RESERVED_KEYS


BACK = Action("menu.back", "Back", "Escape")


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.actions: dict[str, Action] = {}
        """All that were declared, by id."""

    def declare(self, actions: Iterable[Action]) -> None:
        for action in actions:
            for other in self._rivals(action):
                if other.default == action.default:
                    raise ValueError(f"{action.id} and {other.id} both default to {action.default}.")
            self.actions[action.id] = action

    def key(self, action: Action) -> str:
        chosen = self._settings.keys.get(action.id)
        return chosen if chosen and action.rebindable and chosen not in RESERVED_KEYS else action.default

    def matches(self, action: Action, key: str) -> bool:
        return key in (self.key(action), action.arrow, action.pad and PAD + action.pad)

    def rebind(self, action: Action, key: str) -> Action | None:
        """If another action of the game had `key`, the two swap keys, and that action is returned."""
        if key in RESERVED_KEYS or not action.rebindable:
            raise ValueError(f"{key if key in RESERVED_KEYS else action.default} is kept for the menus.")
        if action.is_beside_typing and len(key) == 1:
            raise ValueError(f"{key} is kept for typing.")
        displaced = next((other for other in self._rivals(action) if self.key(other) == key), None)
        if displaced and displaced.is_beside_typing and len(self.key(action)) == 1:
            raise ValueError(f"{displaced.label} has {key}, and cannot swap it for a key that types.")
        if displaced:
            self._settings.keys[displaced.id] = self.key(action)
        self._settings.keys[action.id] = key
        return displaced

    def reset(self) -> None:
        self._settings.keys.clear()

    def _rivals(self, action: Action) -> list[Action]:
        return [
            other for other in self.actions.values() if other.game == action.game and other.id != action.id
        ]
