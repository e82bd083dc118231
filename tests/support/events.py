"""Picks from what a step told."""


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]
