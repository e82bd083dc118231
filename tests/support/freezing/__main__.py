"""`python -m tests.support.freezing` writes this version's frozen files, and the facts that they hold."""

import json
import random
import secrets
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import msgspec
import pytest

from halls_client.net.profile import SavedLogin
from halls_client.settings import Notation, SettingsFile
from halls_protocol import messages as m
from halls_protocol.community import Channel
from halls_protocol.replay import Replay, write_replay
from halls_server.identity import Identity
from halls_shared.contract import Skill
from halls_shared.registry import GAMES
from tests.support import golden
from tests.support.freezing import VERSIONS, history, replay_path
from tests.support.games import ALL_GAMES, LIBRARY, challenge_run
from tests.support.host import Host
from tests.support.hurrying import hurry, start_own_run
from tests.support.testbed import ADDRESS, Testbed

CONFIG = """\
version = 1
name = "The Frozen Keep"
message_of_the_day = "Races at eight"

[network]
port = 7470
advertise = "halls.example"

[limits]
connections = 300

[backups]
every_hours = 0
keep = 3

[log]
level = "warning"
"""
PREFERENCES = {
    "music_volume": 0.25,
    "notation": Notation.COMPACT,
    "last_game": "arena",
    "keys": {"pause": "P"},
}
STEPS = {"delve": (12, 3), "arena": (1000, 20), "lexicon": (1, 1), "dungeons": (200, 20)}
"""Of an open run, before the last login and after it. The Arena's are enough to fill a chunk."""


def questions(code):
    return [
        *(m.GetPersona(), m.ListFriends(), m.GetGuild(), m.GetGuildStandings(), m.GetInbox(), m.GetHistory()),
        *(m.GetChat(Channel.HALL), m.GetChat(Channel.GUILD), m.GetOwnListings("delve"), m.GetPlayer("Ada")),
        *(m.GetSeason(), m.GetSeasonArchive(), m.GetLadder("lexicon"), m.GetLadder("lexicon", season=1)),
        *(m.GetStandings(code), m.ListChallenges(is_guild_only=True)),
    ]


def leave_runs_open(testbed, session):
    """Ada, alone and logged in anew, with inputs both folded and not."""
    for game in GAMES:
        hurry(testbed, testbed.wait(start_own_run(session, game)), Skill.CASUAL, STEPS[game.name][0])
    for other in testbed.sessions:
        other.close()
    testbed.advance(6)
    session = testbed.player("Ada")
    for run in session.open_runs:
        hurry(testbed, run, Skill.CASUAL, STEPS[run.simulation.game.name][1])
    return session


def places(session):
    runs = (run.simulation for run in session.open_runs)
    return {run.game.name: {"steps": run.steps, "digest": run.digest().hex()} for run in runs}


def freeze(testbed, monkeypatch, target):
    """The facts are what Ada saw on the living server, and not what is read back from the files."""
    testbed.configure(CONFIG)
    ada, code = history.live(testbed, monkeypatch)
    session = leave_runs_open(testbed, ada.session)
    facts = {
        "now_ms": session.welcome.now_ms,
        "fingerprint": Identity(testbed.world).fingerprint,
        "progress": {each.game: json.loads(each.document) for each in session.welcome.progress},
        "answers": [
            [type(request).__name__, request, testbed.wait(session.ask(request))]
            for request in questions(code)
        ],
        "saved_runs": places(session),
        "settings": PREFERENCES,
    }
    Host(testbed, monkeypatch, "account").json("export", "Ada", target / "account.json")
    Host(testbed, monkeypatch, "backup").json(target / "backup.zip")
    (target / "server").mkdir()
    testbed.database.copy_to(target / "server" / "halls.db")
    shutil.copy(testbed.world.config_file, target / "server")
    facts["journaled_runs"] = freeze_client(testbed, session, target / "client")
    document = msgspec.json.format(msgspec.json.encode(facts), indent=1)
    (target / "facts.json").write_bytes(document + b"\n")


def freeze_client(testbed, session, target):
    """After some play that the server never hears of."""
    testbed.kill_server()
    for run in session.open_runs:
        for _ in range(2):
            run.play(run.simulation.rules.bot(run.simulation.state, Skill.CASUAL))
    profile = testbed.device("Ada").profile
    profile.pin(ADDRESS, session.server)
    profile.save_login(SavedLogin(session.server, ADDRESS, "Ada", session.welcome.token))
    settings = SettingsFile(profile.folder / "settings.json")
    settings.values = msgspec.structs.replace(settings.values, **PREFERENCES)
    settings.save()
    shutil.copytree(profile.folder, target)
    return places(session)


def freeze_replay(game):
    run = challenge_run(game, golden.SEEDS[0])
    replay = Replay.of(run, list(run.play_bot(Skill.CASUAL)), LIBRARY, "Casual bot")
    replay_path(game).write_bytes(write_replay(replay))


@click.command()
@click.option("--replace", is_flag=True, help="Write over this version's files. Never after its release.")
def main(replace):
    for game in ALL_GAMES:
        if replace or not replay_path(game).exists():
            freeze_replay(game)
            click.echo(f"Wrote {replay_path(game)}")
    target = VERSIONS[-1]
    if target.exists() and not replace:
        raise click.ClickException(f"{target} is kept. Raise VERSION or, before its release, add --replace.")
    with TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(secrets, "randbits", random.Random(1).getrandbits)
        monkeypatch.setenv("SUDO_USER", "host")
        (draft := Path(scratch, "draft")).mkdir()
        freeze(Testbed(Path(scratch), games=GAMES, paced=False), monkeypatch, draft)
        shutil.rmtree(target, ignore_errors=True)
        shutil.move(draft, target)
    click.echo(f"Wrote {target}")


if __name__ == "__main__":
    main()
