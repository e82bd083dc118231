"""Short ways to earn and wear cosmetics on the testbed, and to see what a frame draws."""

from unittest.mock import patch

from halls_protocol import messages as m
from halls_server.store import progress
from halls_shared.community.cosmetics import COSMETIC, COSMETICS
from halls_shared.contract import Award


def grant(testbed, session, game, *awards):
    """The session learns of them with its next change of look."""
    with testbed.database.transaction() as tx:
        progress.grant(tx, session.welcome.account_id, game, awards)


def earn(testbed, session, *names):
    for name in names:
        deed = COSMETICS[name].deed
        award = Award(deed.kind, deed.name) if deed else Award(COSMETIC, name)
        grant(testbed, session, deed.game if deed else "", award)


def dress(testbed, session, *names):
    earn(testbed, session, *names)
    for name in names:
        testbed.wait(session.ask(m.Wear(COSMETICS[name].slot, name)))
    testbed.advance(0)


def drawn(window, seconds=0):
    """The names of the drawings in this frame, and in those of the next so many seconds."""
    painter, names = window.stage.painter, set()
    sample = painter.sheet.drawing

    def note(name, density):
        names.add(name)
        return sample(name, density)

    for frame in range(1 + round(seconds / 0.1)):
        window.stage.update(0.1 * bool(frame))
        painter._outdate()  # What is remembered would not be sampled again.
        with patch.object(painter.sheet, "drawing", note):
            window.stage.paint(window.window.viewport)
    return names
