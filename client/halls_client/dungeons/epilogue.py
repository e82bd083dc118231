"""How the result screen tells of a run in the Hundred Dungeons, and what it offers next."""

from functools import partial

from halls_client.dungeons.binding import bound
from halls_client.hall import Epilogue, Remark, Sequel, late
from halls_client.net.live_run import LiveRun
from halls_client.screens.base import AppScreen
from halls_shared.dungeons.game import PRACTICE, QUEST, TRIAL
from halls_shared.dungeons.layout import Plan
from halls_shared.dungeons.state import Ending
from halls_shared.dungeons.units import DUNGEON_COUNT

NIGHT, DAWN, LAND = "dungeons/backdrop", "dungeons/backdrop-ending", "dungeons/backdrop-result"
STANDING, CHEERING, FALLEN = "dungeons/hero/down-stand", "dungeons/hero/cheer", "dungeons/hero/fallen"
PAY_NOTE = "A dungeon pays its bounty once, and coins only beyond your best haul."
ON_LEAVING = {
    QUEST.name: (
        Remark("dungeons/item/potion", "Your supplies, coins and any heart piece came home with you."),
        Remark("dungeons/item/key", "Next time, this dungeon starts afresh.", is_loss=True),
    ),
    TRIAL.name: (
        Remark("icon/hourglass", "Only your best attempt stands, and you have as many as you like."),
    ),
    PRACTICE.name: (),
}
UNFINISHED = (Remark("icon/flag", "Finishers rank by time, and the rest by how far they came."),)


def plan_of(run: LiveRun) -> Plan:
    return bound(run.simulation).site.dungeon.plan


def epilogue(run: LiveRun) -> Epilogue:
    plan, mode, ending = plan_of(run), run.simulation.header.mode, run.simulation.state.ending
    told = partial(Epilogue, backdrop=LAND, pay_note=PAY_NOTE)
    remarks = ON_LEAVING.get(mode, UNFINISHED)
    if ending is Ending.CLEARED:
        cleared = told(
            "Dungeon cleared", f"{plan.boss} has fallen, and {plan.name} is quiet.", True, CHEERING
        )
        if mode != QUEST.name:
            return cleared
        if plan.number == DUNGEON_COUNT:
            cleared = cleared._replace(backdrop=DAWN, figure=None)
        return cleared._replace(
            celebration=partial(late("halls_client.dungeons.camp.completion:Completion"), run)
        )
    if ending is Ending.DIED:
        return told(
            "You have fallen",
            f"Your one life ended in {plan.name}.",
            False,
            FALLEN,
            remarks=remarks,
            has_fallen=True,
        )
    if ending is Ending.TIME:
        return told("Time is up", f"{plan.boss} still holds {plan.name}.", False, STANDING, remarks=remarks)
    return told("You turn back", f"{plan.boss} still waits in {plan.name}.", False, STANDING, remarks=remarks)


def sequel(screen: AppScreen, run: LiveRun) -> Sequel | None:
    """After a quest is won, the first dungeon that is yet to be cleared, while there is one."""
    from halls_client.dungeons.camp.departures import enter_quest

    simulation, number = run.simulation, plan_of(run).number
    if simulation.header.mode != QUEST.name:
        return None
    ahead = max(screen.session.progress(simulation.game.name).cleared, number) + 1
    if simulation.state.ending is Ending.CLEARED and ahead <= DUNGEON_COUNT:
        return Sequel("Next dungeon", "icon/play", partial(enter_quest, screen, ahead))
    return Sequel("Play again", "icon/play", partial(enter_quest, screen, number))
