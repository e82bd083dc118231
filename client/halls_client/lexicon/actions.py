"""Lexicon Duel's keys. None of them types, so every letter is free for spelling."""

from functools import partial

from halls_client.ui import Action

_action = partial(Action, is_beside_typing=True)

SUBMIT = _action("lexicon.submit", "Submit", "Enter")
SHUFFLE = _action("lexicon.shuffle", "Shuffle", "Space")
CLEAR = _action("lexicon.clear", "Clear", "Delete")
REDRAW = _action("lexicon.redraw", "Redraw", "F2")
DECK = _action("lexicon.deck", "Deck", "F3")

ACTIONS = (SUBMIT, SHUFFLE, CLEAR, REDRAW, DECK)
