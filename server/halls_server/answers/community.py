"""People, chat, guilds, the trading post, seasons and cosmetics."""

from collections.abc import Awaitable, Callable
from typing import Any

from halls_protocol import messages as m
from halls_protocol.community import Channel
from halls_server.bus import HALL_TOPIC, Post
from halls_server.community import chat, guilds, people, seasons, trading
from halls_server.community.acts import Act, persona_of
from halls_server.rates import Pace
from halls_server.store import accounts
from halls_server.store.accounts import Account, Player
from halls_server.store.database import Transaction
from halls_server.visit import Answers, Visit


def change(
    work: Callable[[Act, Account, Any], None], pace: Pace
) -> Callable[[Visit, Any], Awaitable[m.Done]]:
    """The answer to a request that changes something: only for the login that holds the account, and once."""

    async def answer(visit: Visit, request: m.Request[m.Done]) -> m.Done:
        def act_once(tx: Transaction, player: Player, now_ms: int) -> list[Post]:
            accounts.fence(tx, player)
            act = visit.services.act(tx, now_ms)
            if accounts.claim_command(tx, player, request.id):
                work(act, accounts.get(tx, player.account_id), request)
            return act.posts()

        visit.keep_to(pace)
        visit.services.bus.publish_all(await visit.store.transact(act_once, visit.player, visit.now_ms))
        return m.Done()

    return answer


async def online(visit: Visit, request: m.ListOnline) -> m.People:
    return await visit.store.transact(people.online, visit.player.account_id, request.offset, visit.now_ms)


async def friends(visit: Visit, _: m.ListFriends) -> m.People:
    return await visit.store.transact(people.acquaintances, visit.player.account_id, visit.now_ms)


async def read_chat(visit: Visit, request: m.GetChat) -> m.Chat:
    lines = await visit.store.transact(chat.read, visit.player.account_id, request.channel)
    if request.channel is Channel.HALL:
        visit.following.hall.follow(HALL_TOPIC)
    return lines


async def guild(visit: Visit, _: m.GetGuild) -> m.GuildPage:
    return await visit.store.transact(guilds.page, visit.player.account_id)


async def guild_standings(visit: Visit, request: m.GetGuildStandings) -> m.GuildStandings:
    return await visit.store.transact(guilds.standings, visit.account_id, request)


async def search(visit: Visit, request: m.SearchListings) -> m.Listings:
    visit.keep_to(Pace.SEARCHES)
    return await visit.store.transact(trading.search, visit.services.content, request, visit.now_ms)


async def own_listings(visit: Visit, request: m.GetOwnListings) -> m.Listings:
    return await visit.store.transact(trading.own, visit.services.content, visit.player.account_id, request)


async def season(visit: Visit, _: m.GetSeason) -> m.SeasonPage:
    return await visit.store.transact(seasons.page, visit.account_id, visit.now_ms)


async def archive(visit: Visit, request: m.GetSeasonArchive) -> m.SeasonArchive:
    return await visit.store.transact(
        seasons.archive, visit.services.content, visit.account_id, request.offset
    )


async def persona(visit: Visit, _: m.GetPersona) -> m.PersonaPage:
    return m.PersonaPage(await visit.store.transact(persona_of, visit.player.account_id))


ANSWERS: Answers = {
    m.ListOnline: online,
    m.ListFriends: friends,
    m.SetFriend: change(people.set_friend, Pace.APPROACHES),
    m.SetMuted: change(people.set_muted, Pace.CHANGES),
    m.InviteToRace: change(people.invite_to_race, Pace.APPROACHES),
    m.DismissNotices: change(people.dismiss, Pace.CHANGES),
    m.GetChat: read_chat,
    m.Say: change(chat.say, Pace.CHAT),
    m.GetGuild: guild,
    m.GetGuildStandings: guild_standings,
    m.FoundGuild: change(guilds.found, Pace.APPROACHES),
    m.InviteToGuild: change(guilds.invite, Pace.APPROACHES),
    m.AnswerInvitation: change(guilds.answer, Pace.CHANGES),
    m.LeaveGuild: change(guilds.leave, Pace.CHANGES),
    m.RemoveMember: change(guilds.remove, Pace.CHANGES),
    m.SetRole: change(guilds.set_role, Pace.CHANGES),
    m.Donate: change(guilds.donate, Pace.CHANGES),
    m.RaiseGuildBonus: change(guilds.raise_bonus, Pace.CHANGES),
    m.SearchListings: search,
    m.GetOwnListings: own_listings,
    m.ListGoods: change(trading.list_goods, Pace.CHANGES),
    m.BuyListing: change(trading.buy, Pace.CHANGES),
    m.CancelListing: change(trading.cancel, Pace.CHANGES),
    m.GetSeason: season,
    m.GetSeasonArchive: archive,
    m.GetPersona: persona,
    m.Wear: change(seasons.wear, Pace.CHANGES),
}
