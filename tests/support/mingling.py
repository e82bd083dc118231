"""The window on a shared server, as a player called Ada."""

from tests.support.playing import Playing
from tests.support.testbed import ADDRESS, PASSWORD


class Mingling(Playing):
    """Called with a request, it stands in for a `Player`."""

    name = "Ada"

    def __init__(self, testbed, **options):
        super().__init__(testbed, **options)
        self.frame_seconds = 0.1
        self.app.join(self.device.log_in(ADDRESS, self.name, PASSWORD, sign_up=True), ADDRESS, None)
        self.wait_for(self.name)

    def __call__(self, request):
        return self.testbed.wait(self.session.ask(request))

    def do(self, *targets):
        """Clicks each, and lets the server answer."""
        for target in targets:
            self.click(target)
            self.advance(0.4)

    def enter(self, field, text):
        self.click(field)
        self.press("A", command=True)
        self.type(text)
        self.press("Enter")
        self.advance(0.4)

    def why_disabled(self, target):
        return self.find(target).disabled
