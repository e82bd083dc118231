import pytest

from halls_shared.contract import Skill
from tests.support.browser import Browser
from tests.support.sprint import SPRINT
from tests.support.testbed import Testbed

STEPS_PER_ROCK = 15


@pytest.fixture
def testbed(tmp_path, database_url):
    bed = Testbed(tmp_path, database_url=database_url, games=(SPRINT,))
    yield bed
    bed.kill_server()


@pytest.fixture
def browser(testbed):
    return Browser(testbed)


@pytest.fixture
def finish(testbed):
    """Dodges that many rocks in the run that a session is starting, and has it scored."""

    def play(session, starting, rocks):
        run = testbed.wait(starting)
        testbed.play(run, Skill.EXPERT, rocks * STEPS_PER_ROCK)
        testbed.wait(session.abandon(run))
        return run

    return play


@pytest.fixture
def score(testbed, finish):
    def enter(name, code, rocks, **options):
        session = testbed.player(name, **options)
        run = finish(session, session.enter_challenge(code), rocks)
        session.close()
        return run

    return enter
