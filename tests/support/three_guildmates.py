"""A program in which three clients share a guild on the real server at an invite. It prints what they saw.

`mingle` founds the guild, talks and trades. `look` only logs in again.
"""

import json
import sys
from contextlib import ExitStack
from pathlib import Path

from twisted.internet.task import react

from halls_client.net.bot import play_out, ticking
from halls_client.net.client import Client
from halls_protocol import messages as m
from halls_protocol.address import Address
from halls_protocol.community import Channel
from halls_protocol.home import Home
from halls_shared.community.guilds import Role
from halls_shared.contract import Skill
from halls_shared.delve import inputs
from halls_shared.delve.game import DELVE
from halls_shared.delve.state import Stage
from tests.support.three_clients import together

NAMES = ("Ada", "Bob", "Cy")
GUILD = "Night Watch"
PRICE, GIFT = 20, 5


def holdings(session):
    return DELVE.progress_rules(session.content(DELVE.name)).holdings(session.progress(DELVE.name))


def wares(session):
    content = session.content(DELVE.name)
    return {
        name: held for name, held in holdings(session).items() if held and DELVE.trade.describe(content, name)
    }


def salvaging(simulation):
    """Plays as the bot does, but turns all loot into materials, which come home even from a death."""
    is_looting = simulation.state.stage is Stage.LOOT
    return inputs.salvage() if is_looting else simulation.rules.bot(simulation.state, Skill.EXPERT)


class Guildmates:
    def __init__(self, reactor, invite, leaving):
        self.reactor, self.address, self.leaving = reactor, Address.parse(invite), leaving

    async def arrive(self, name, *, sign_up):
        session = Client(self.reactor, Home(Path(name))).log_in(
            self.address, name, "password", sign_up=sign_up
        )
        await self.leaving.enter_context(ticking(self.reactor, session)).ready()
        return session

    async def delve_until(self, session, has_enough):
        while not has_enough(session):
            await play_out(self.reactor, session, await session.start_run(DELVE.name, "descent"), salvaging)

    async def mingle(self):
        ada, bob, cy = await together(self.arrive(name, sign_up=True) for name in NAMES)
        news = []
        cy.on_news.append(news.append)
        await cy.ask(m.GetChat(Channel.HALL))
        await ada.ask(m.FoundGuild(GUILD))
        for member in (bob, cy):
            await ada.ask(m.InviteToGuild(member.welcome.name))
            await member.until(lambda member=member: member.persona.notices)
            await member.ask(m.AnswerInvitation(member.persona.notices[0].subject))
        await ada.ask(m.SetRole("Cy", Role.OFFICER))
        await ada.ask(m.Say(Channel.GUILD, "Welcome, both."))
        await bob.ask(m.Say(Channel.HALL, "Selling <b>cheap</b>"))
        await cy.until(lambda: sum(isinstance(each, m.Said) for each in news) == 2)
        heard = [[each.channel, each.line.text] for each in news if isinstance(each, m.Said)]
        return {"heard": heard} | await self.trade(bob, cy)

    async def trade(self, seller, buyer):
        await self.delve_until(seller, wares)
        await self.delve_until(buyer, lambda session: holdings(session)["gold"] >= PRICE + GIFT)
        ware, before = min(wares(seller)), {"Bob": wares(seller), "Cy": wares(buyer)}
        await seller.ask(m.ListGoods(DELVE.name, ware, 1, PRICE))
        seller.close()
        while "Bob" in [person.name for person in (await buyer.ask(m.ListOnline())).people]:
            pass
        [listing] = (await buyer.ask(m.SearchListings(DELVE.name))).listings
        await buyer.ask(m.BuyListing(listing.id))
        await buyer.ask(m.Donate(GIFT))
        return {"ware": ware, "before": before}

    async def look(self):
        sessions = await together(self.arrive(name, sign_up=False) for name in NAMES)
        return {session.welcome.name: await self.seen_by(session) for session in sessions}

    async def seen_by(self, session):
        guild = (await session.ask(m.GetGuild())).guild
        chats = {channel: (await session.ask(m.GetChat(channel))).lines for channel in Channel}
        return {
            "guild": [guild.name, guild.treasury, {member.name: member.role for member in guild.members}],
            "chat": {channel: [[line.name, line.text] for line in lines] for channel, lines in chats.items()},
            "notices": [[notice.kind, notice.amount] for notice in session.persona.notices],
            "wares": wares(session),
            "on_sale": len((await session.ask(m.SearchListings(DELVE.name))).listings),
        }


async def main(reactor, part, invite):
    with ExitStack() as leaving:
        print(json.dumps(await getattr(Guildmates(reactor, invite, leaving), part)()))


if __name__ == "__main__":
    react(main, sys.argv[1:])
