"""The tour of people, chat, notices and guilds."""

from typing import ClassVar

from halls_protocol import messages as m
from halls_protocol.community import Channel, NoticeKind
from halls_protocol.names import MAX_GUILD_NAME_LENGTH, MAX_LINE_LENGTH
from halls_protocol.reactor import now_ms
from halls_server.store import accounts, notices
from halls_shared.community.cosmetics import Look
from halls_shared.community.guilds import LEVEL_PRICES, Role
from halls_shared.contract import Skill
from tests.support.community import Player
from tests.support.playing import Playing, play_out
from tests.support.walk import BOTS, EXTREME_NAMES, Walk

TALK = (
    "Has anyone got past the Bone King with a rogue?",
    "Bring poison, and keep a potion for his second phase. It took me six graves to learn that, so you are "
    "welcome to it for nothing.",
    "Lobby is open for a quick race!",
)


def give_notices(testbed, account_id, kinds, subject="Iron Sword", amount=950):
    """Without what each would take to come about. The session has them with its next persona."""
    with testbed.database.transaction() as tx:
        for kind in kinds:
            about = "delve" if kind == NoticeKind.SEASON_ENDED else subject
            notices.add(tx, account_id, kind, now_ms(testbed.clock), subject=about, amount=amount)


class SocialTour(Walk):
    driver = Playing
    SHORTCUTS: ClassVar = {
        "people": ("people",),
        "chat": ("chat",),
        "notices": ("notices",),
        "guild": ("guild", "guild-member", "guild-donation"),
    }

    def __init__(self, testbed, size, *, extreme, brief):
        super().__init__(testbed, size, extreme=extreme, brief=brief)
        self._name = "M" * 18 + "-S" if extreme else "Rowena"
        self.sign_up(self._name)
        names = (
            [f"{name[:18]}-S" for name in EXTREME_NAMES[:5]]
            if extreme
            else [f"{name}wick" for name in BOTS[:5]]
        )
        self._others = [Player(testbed, name, is_bot=True) for name in names[: 3 if brief else 5]]
        self._guild_name = "W" * (MAX_GUILD_NAME_LENGTH - 1) + "S" if extreme else "The Lantern Bearers"

    def legs(self):
        return self._empty, self._people, self._chat, self._notices, self._guild, self._goodbye

    def shortcut(self, leg):
        return getattr(self, f"_{leg}")()

    def _ask(self, request):
        return self.testbed.wait(self.window.session.ask(request))

    def _empty(self):
        self.click("community", "Friends")
        yield "friends-empty"
        for tab in ("chat", "guild", "notices"):
            self.click(f"tab-{tab}")
            yield f"{tab}-empty"
        self.escape()

    def _people(self):
        first, second, third, *rest = self._others
        with self.testbed.database.transaction() as tx:
            for other, skin, title in ((first, "ember", "pathfinder"), (second, "frost", "champion")):
                accounts.set_look(tx, other.id, Look(skin=skin, title=title))
        first(m.FoundGuild("V" + self._guild_name[1:] if self.extreme else "Grave Robbers"))
        for other in (first, second):
            other(m.SetFriend(self._name))
        self._ask(m.SetFriend(first.name))
        run = self.testbed.wait(first.session.start_run("delve", "descent"))
        run.play(run.simulation.rules.bot(run.simulation.state, Skill.IDLE))
        third(m.OpenRace("delve", 60_000))
        self.click("community", wait_s=0.6 if self.brief else 5)
        yield "people"
        play_out(self.testbed, run)
        self._ask(m.SetFriend(third.name))
        self._ask(m.SetMuted(rest[-1].name))
        self.click("Friends")
        yield "friends"
        self.click("Muted")
        yield "muted"
        self.escape()

    def _chat(self):
        window = self.window
        for other, line in zip(self._others, TALK, strict=False):
            other(m.Say(Channel.HALL, "W" * MAX_LINE_LENGTH if self.extreme else line))
        window.advance(0.4)
        yield "hub-chat"
        self.click("latest-line")
        for line in ("Count me in.", "One moment", "Nearly there", "Ready", "Go!", "Good luck, all"):
            window.type(line)
            window.press("Enter")
        window.type("W" * 300 if self.extreme else "Same again tomorrow?")
        window.advance(0.5)
        yield "chat"
        self.escape()

    def _notices(self):
        window, (first, _, third, *_) = self.window, self._others
        kinds = (NoticeKind.SEASON_ENDED, NoticeKind.UNCLAIMED, NoticeKind.SOLD)
        large = {"subject": "W" * 40, "amount": 10**12} if self.extreme else {}
        give_notices(self.testbed, window.session.welcome.account_id, kinds, **large)
        if not self.brief:
            first(m.InviteToGuild(self._name))
        else:
            third(m.OpenRace("delve", 60_000))
        third(m.InviteToRace(self._name))
        window.advance(0.5)
        yield "hub-invitation"
        self.click("notices", wait_s=0.6 if self.brief else 4)
        yield "notices"
        self.escape()

    def _guild(self):
        window, (_, *members) = self.window, self._others
        self.click("community", "tab-guild", "guild-name")
        window.type(self._guild_name)
        yield "guild-founding"
        self.click("found")
        for member in members:
            self._ask(m.InviteToGuild(member.name))
        for member in members[: 1 if self.brief else -1]:
            member(m.AnswerInvitation(self._guild_name))
        gift = sum(LEVEL_PRICES[:-1]) + 12_345 if self.extreme else 11_500
        members[0].gets("gold", gift)(m.Donate(gift))
        self._ask(m.SetRole(members[0].name, Role.OFFICER))
        for level in range(1, 10 if self.extreme else 4):
            self._ask(m.RaiseGuildBonus(level))
        self.testbed.give(window.session, "delve", "gold", 10**15 if self.extreme else 2400)
        self._ask(m.Donate(250))
        window.advance(1)
        yield "guild"
        self.click(f"member-{members[0].name}")
        yield "guild-member"
        self.escape()
        self.click("donate")
        yield "guild-donation"
        self.escape()
        self.click("Challenges", "set-challenge")
        yield "guild-challenge-form"
        self.click("make", wait_s=5)
        yield "guild-challenge"
        self.escape()
        yield "guild-challenges"
        for scorer, minutes in ((members[0], 4), (self._others[0], 2)):
            run = self.testbed.wait(scorer.session.start_run("delve", "descent"))
            self.testbed.skip(minutes * 60)
            play_out(self.testbed, run)
        for leaf in ("Standings", "Roles"):
            self.click(leaf)
            yield f"guild-{leaf.lower()}"
        members[0](m.Say(Channel.GUILD, "I have put my savings in. Who buys the next level?"))
        self.click("Guild chat")
        yield "guild-chat"

    def _goodbye(self):
        """Later walks would pay for their sessions at every tick."""
        for other in self._others:
            other.leaves()
            self.testbed.sessions.remove(other.session)
        yield from ()
