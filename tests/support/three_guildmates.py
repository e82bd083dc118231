"""A program in which three clients share a guild on the real server at an invite. It prints what they saw.

`mingle` founds the guild and talks, `trade` sells while the seller is away, and `look` changes nothing.
"""

import json
import sys
from contextlib import ExitStack
from pathlib import Path

from twisted.internet.task import react

from halls_client.net.bot import TICK_S, ticking
from halls_client.net.client import Client
from halls_protocol import messages as m
from halls_protocol.address import Address
from halls_protocol.community import Channel
from halls_protocol.home import Home
from halls_protocol.reactor import sleep
from halls_shared.community.guilds import Role
from halls_shared.delve.game import DELVE
from tests.support.three_clients import together

NAMES = ("Ada", "Bob", "Cy")
GUILD = "Night Watch"
WARE, LOT, PRICE, GIFT = "materials", 3, 200, 50


class Guildmates:
    def __init__(self, reactor, invite, leaving):
        self.reactor, self.address, self.leaving = reactor, Address.parse(invite), leaving

    async def arrive(self, name, *, sign_up):
        session = Client(self.reactor, Home(Path(name))).log_in(
            self.address, name, "password", sign_up=sign_up
        )
        await self.leaving.enter_context(ticking(self.reactor, session)).ready()
        return session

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
        return [[each.channel, each.line.text] for each in news if isinstance(each, m.Said)]

    async def trade(self):
        seller, buyer = await together(self.arrive(name, sign_up=False) for name in ("Bob", "Cy"))
        await seller.ask(m.ListGoods(DELVE.name, WARE, LOT, PRICE))
        seller.close()
        while "Bob" in [person.name for person in (await buyer.ask(m.ListOnline())).people]:
            await sleep(self.reactor, TICK_S)
        [listing] = (await buyer.ask(m.SearchListings(DELVE.name))).listings
        await buyer.ask(m.BuyListing(listing.id))
        await buyer.ask(m.Donate(GIFT))
        return listing.seller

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
            "materials": session.progress(DELVE.name).materials,
            "on_sale": len((await session.ask(m.SearchListings(DELVE.name))).listings),
        }


async def main(reactor, part, invite):
    with ExitStack() as leaving:
        print(json.dumps(await getattr(Guildmates(reactor, invite, leaving), part)()))


if __name__ == "__main__":
    react(main, sys.argv[1:])
