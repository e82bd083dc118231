"""Short ways to use the community on the testbed."""

import pytest

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_protocol.reactor import now_ms
from halls_shared.community.guilds import Role
from halls_shared.delve.account import goods
from tests.support.delve_accounts import come_home, loot

SWORD, HELM = (goods.item_id(item) for item in loot(2))


class Player:
    """A session whose requests are answered at once, and all the news that it has had."""

    def __init__(self, testbed, name, **options):
        self.testbed, self.name, self.news = testbed, name, []
        self.session = testbed.player(name, **options)
        self.session.on_news.append(self.news.append)
        self.id = self.session.welcome.account_id

    persona = property(lambda self: self.session.persona)
    notices = property(
        lambda self: [(each.kind, each.sender or each.subject) for each in self.persona.notices]
    )

    def __call__(self, request):
        reply = self.testbed.wait(self.session.ask(request))
        self.testbed.advance(0)
        return reply

    def is_refused(self, request, cause):
        with pytest.raises(Failure, match=cause):
            self(request)

    def heard(self):
        return [each.line.text for each in self.news if isinstance(each, m.Said)]

    def gets(self, holding, amount=1):
        self.testbed.give(self.session, "delve", holding, amount)
        return self

    def edit(self, change):
        """Of the stored Delve progress, through the ledger."""
        testbed = self.testbed
        with (
            testbed.database.transaction() as tx,
            testbed.services.economy.editing(tx, self.id, "delve", now_ms(testbed.clock), "gift") as edit,
        ):
            return change(edit.progress)

    def holds(self, holding):
        rules = self.testbed.services.content.progress_rules["delve"]
        [(document,)] = self.testbed.rows(
            "SELECT document FROM progress WHERE account_id = ? AND game = 'delve'", self.id
        )
        return rules.holdings(rules.load(document.encode())).get(holding, 0)

    def ascends(self):
        self.edit(lambda progress: come_home(progress, "ascended", 50))

    def lists(self, holding=SWORD, amount=1, price=100):
        """Gets the goods first. Returns the listing's id."""
        self.gets(holding, amount)(m.ListGoods("delve", holding, amount, price))
        return self(m.GetOwnListings("delve")).listings[0].id

    def leaves(self):
        self.session.close()
        self.testbed.advance(0.2)


def players(testbed, names):
    return [Player(testbed, name) for name in names.split()]


def guild_of(leader, *members, name="Lantern Bearers", officers=()):
    leader(m.FoundGuild(name))
    for member in members:
        leader(m.InviteToGuild(member.name))
        member(m.AnswerInvitation(name))
    for officer in officers:
        leader(m.SetRole(officer.name, Role.OFFICER))


def befriend(one, other):
    one(m.SetFriend(other.name))
    other(m.SetFriend(one.name))
