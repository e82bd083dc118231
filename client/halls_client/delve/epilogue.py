"""How the result screen tells of a Delve run's end."""

from halls_client.delve.binding import bound
from halls_client.delve.opponent import opponent_name
from halls_client.hall import Epilogue, Remark
from halls_client.net.live_run import LiveRun
from halls_shared.delve.state import Ending
from halls_shared.delve.views.fighters import calling_of
from halls_shared.delve.views.leaving import fates
from halls_shared.delve.views.route import route

_ENDINGS = {
    Ending.DIED: ("You have fallen", "{who} fell on {where}.", False),
    Ending.FLED: ("You escape", "{who} fled from {where}.", True),
    Ending.EXTRACTED: ("Daylight", "{who} took a portal home from {where}.", True),
    Ending.CLEARED: ("Cleared", "{who} came home victorious from {place}.", True),
    Ending.ASCENDED: ("You ascend", "{who} rose from a campfire on {where}.", True),
    None: ("The descent ends", "The run got as far as {where}.", False),
}
_DUEL_ENDINGS = {
    Ending.WON: ("Victory", "{rival} fell to {who}."),
    Ending.DIED: ("Defeat", "{rival} was too much for {who}."),
    Ending.FLED: ("You yield", "{rival} keeps the field."),
}


def epilogue(live: LiveRun) -> Epilogue:
    run = bound(live.simulation)
    ending, way = run.state.ending, route(run)
    calling = calling_of(run.content, run.hero) if run.hero.kind else None
    name, figure = (calling.name, calling.art) if calling else ("hero", None)
    if run.is_duel:
        title, words = _DUEL_ENDINGS[ending or Ending.FLED]
        text = words.format(who=f"your {name}", rival=opponent_name(live.simulation.header, live.rival))
        return Epilogue(title, text, ending is Ending.WON, figure, way.backdrop)
    title, words, is_triumph = _ENDINGS[ending]
    place = way.biome
    if way.dungeon:
        place = "the boss's lair" if run.dungeon.is_one_fight else f"the {way.dungeon.removeprefix('The ')}"
    where = f"floor {way.floor:,}, in {place}" if way.floor else "the gate"
    return Epilogue(
        title,
        words.format(who=f"The {name}", where=where, place=place),
        is_triumph,
        "delve/scene/gravestone" if ending is Ending.DIED else figure,
        way.backdrop,
        remarks=tuple(Remark(fate.art, fate.text, fate.is_loss) for fate in fates(run, ending)),
        is_grave=ending is Ending.DIED,
    )
