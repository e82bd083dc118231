"""Two seasons in the life of a small server, which leave something in every table."""

from halls_protocol import messages as m
from halls_protocol.community import Channel
from halls_server.store import admission
from halls_shared.community.cosmetics import Slot
from halls_shared.community.trading import LISTING_MS
from halls_shared.contract import Command, Skill
from halls_shared.delve.account import stash
from halls_shared.registry import GAMES
from tests.support.community import HELM, Player, befriend, guild_of, players
from tests.support.contests import begin, lobby
from tests.support.delve import CONTENT
from tests.support.delve_accounts import install, late_account, loot, order
from tests.support.delve_home import bustling, stay
from tests.support.host import Host
from tests.support.hurrying import hurry, start_own_run
from tests.support.seasons import end_season


def live(testbed, monkeypatch):
    """Returns Ada, who has had a part in everything, and the code of the challenge that she leads."""
    testbed.wait(testbed.device("owner").solo().ready())
    ada, bob, cy, dee, eve = players(testbed, "Ada Bob Zoë Dee Eve")
    bot = Player(testbed, "Tin Knight", is_bot=True)
    befriend(ada, bob)
    guild_of(ada, bob, bot, officers=[bob])
    _adventure(testbed, ada)
    _compete(testbed, bob, ada)
    end_season(testbed)
    _compete(testbed, ada, bob)
    _trade(testbed, ada, bob, cy)
    code = _challenge(testbed, monkeypatch, ada, bob, dee)
    _mingle(ada, bob, cy, dee)
    eve(m.DeleteAccount("Eve", "correct horse"))
    Host(testbed, monkeypatch, "account").json("ban", "Dee", "--reason", "Spam in the hall")
    with testbed.database.transaction() as tx:
        admission.sign_up_key(tx)
    return ada, code


def _play_out(testbed, opening, skill):
    run = testbed.wait(opening)
    testbed.skip(0 if run.is_timed else 300)
    return hurry(testbed, run, skill)


def _give_up(testbed, player, run, steps):
    testbed.wait(player.session.abandon(hurry(testbed, run, Skill.EXPERT, steps)))


def _adventure(testbed, ada):
    """No bot lives to see the Delve's late game in one run, so that is laid over what she has played."""
    for game in GAMES:
        skill = Skill.EXPERT if game.name in ("lexicon", "dungeons") else Skill.CASUAL
        _play_out(testbed, start_own_run(ada.session, game), skill)
    for game, holding, table in (("arena", "essence", "permanents"), ("lexicon", "ink", "tile_sets")):
        testbed.give(ada.session, game, holding, 5000)
        ada(m.Apply(game, Command("buy", getattr(ada.session.content(game), table)[1].id)))
    progress = late_account(1)
    progress.town, progress.upgrades["bunks"] = bustling().town, 2
    stay(progress, 600)
    order(progress, "barracks.unpack")
    order(progress, "wear-best")
    order(progress, "yard.spar", CONTENT.town.yard.partners[0].id)
    order(progress, "yard.answer", "guard")
    order(progress, "buy-keepsake", CONTENT.account.keepsakes[0].id)
    del progress.stash[12:]
    install(testbed, ada.session, progress)


def _compete(testbed, *rivals):
    for player in rivals:
        _play_out(testbed, player.session.start_run("lexicon", "run"), Skill.IDLE)
        _play_out(testbed, player.session.start_match("lexicon"), Skill.IDLE)
    _play_out(testbed, rivals[1].session.start_run("lexicon", "duel", opponent=rivals[0].name), Skill.IDLE)
    _play_out(testbed, rivals[0].session.start_run("lexicon", "duel", opponent=rivals[1].name), Skill.IDLE)


def _trade(testbed, ada, bob, cy):
    bob.lists("materials", 500)
    bob.ascends()
    cy.lists(HELM)
    cy.edit(lambda progress: progress.stash.extend(loot(stash.room(CONTENT, progress), seed=2)))
    ada.lists("materials", 7)
    testbed.skip(LISTING_MS / 1000)
    testbed.advance(6)
    bob.gets("gold", 1000)(m.BuyListing(ada.lists("materials", 20, 400)))
    ada.lists(HELM, price=777)


def _challenge(testbed, monkeypatch, ada, bob, dee):
    host = Host(testbed, monkeypatch)
    code = host.json("create", "--game", "delve", "--seed", "frozen", "--name", "Winter Cup")["code"]
    for player, steps in ((ada, 60), (bob, 10), (dee, 20)):
        _give_up(testbed, player, testbed.wait(player.session.enter_challenge(code)), steps)
    host.json("disqualify", code, "Dee")
    ada(m.MakeChallenge("arena", 86_400_000, "Lantern Night", is_for_guild=True))
    runs = begin(testbed, lobby(testbed, ada.session, bob.session, game="arena"))
    testbed.advance(6)
    for player, run, steps in zip((ada, bob), runs, (150, 30), strict=True):
        _give_up(testbed, player, run, steps)
    return code


def _mingle(ada, bob, cy, dee):
    ada(m.Donate(2500))
    ada(m.InviteToGuild(cy.name))
    cy(m.SetFriend(ada.name))
    ada(m.SetMuted(dee.name))
    ada(m.Wear(Slot.TITLE, "wayfarer"))
    cy(m.Say(Channel.HALL, "Grüße aus dem Keller"))
    bob(m.Say(Channel.GUILD, "Race at eight?"))
