"""The whole app in a window, on the testbed's fake clock and in-memory server."""

from halls_client.app import App
from halls_client.halls import HALLS
from halls_protocol.reactor import now_ms
from halls_shared.contract import Skill
from tests.support.window import Driver


class Playing(Driver):
    """A driver whose time also moves the testbed's. It starts as `halls` or `halls join` does."""

    def __init__(
        self, testbed, device="window", *, size=(1280, 720), lessons=False, address=None, halls=HALLS
    ):
        self.testbed, self.device = testbed, testbed.device(device)
        super().__init__(self.device.profile.folder / "settings.json", size)
        if not lessons:
            self.stage.settings.seen_cards = [hall.game.name for hall in halls]
        self.app = App(self.stage, self.device, halls)
        self.stage.on_tick.append(testbed.advance)
        if address is None:
            self.app.start_in_own_world(self.device.solo())
        else:
            self.app.start_at(address)
        self.advance(0.6)

    @property
    def session(self):
        return self.app.session

    @property
    def top(self):
        return self.stage.top

    def wait_for(self, shown, limit_seconds=30):
        """Until a screen of that class is on top, or that text is in sight; then lets the fade end."""
        is_text = isinstance(shown, str)
        self.advance_until(
            lambda: self.sees(shown) if is_text else isinstance(self.top, shown), limit_seconds
        )
        self.advance(0.3)
        return self.top

    def start_run(self, game, mode, **options):
        run = self.testbed.wait(self.session.start_run(game, mode, **options))
        self.app.play(run)
        self.advance(0.3)
        return run

    def give(self, game, holding, amount):
        """The session sees it after the reconnect that this forces."""
        self.testbed.give(self.session, game, holding, amount)
        self.reconnect()

    def write_progress(self, game, **fields):
        """Writes the account's progress on the server, such as `prestiges=3`, and has the session see it."""
        testbed, account_id = self.testbed, self.session.welcome.account_id
        with (
            testbed.database.transaction() as tx,
            testbed.services.economy.editing(tx, account_id, game, now_ms(testbed.clock), "gift") as edit,
        ):
            for name, value in fields.items():
                setattr(edit.progress, name, value)
        self.reconnect()

    def reconnect(self):
        reconnects = self.session.reconnects
        self.testbed.restart_server()
        self.testbed.until(lambda: self.session.reconnects > reconnects)
        self.testbed.wait(self.session.ready())
        self.stage.refresh()
        self.advance(0.5)


def play_out(testbed, run, skill=Skill.IDLE):
    """Lets the bot finish a run behind the window's back, and waits for its result."""
    while not run.simulation.is_over:
        testbed.play(run, skill, 1)
    testbed.until(lambda: run.result)
    return run


def post_score(testbed, name, code, steps, *, is_bot=False):
    """Another player enters the challenge, plays that many inputs well, and stops there."""
    session = testbed.player(name, is_bot=is_bot)
    run = testbed.wait(session.enter_challenge(code))
    testbed.play(run, Skill.EXPERT, steps)
    testbed.wait(session.abandon(run))
    session.close()
