"""How the result screen tells of a run in the Arena."""

from functools import partial

from halls_client.arena.tiers import backdrop
from halls_client.hall import Epilogue, late
from halls_client.net.live_run import LiveRun
from halls_shared.amounts import PERMILLE
from halls_shared.arena.loadout import read_loadout, visual_tier
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.state import Ending
from halls_shared.wording import percent

MAGE = "arena/mage/idle"


def epilogue(run: LiveRun) -> Epilogue:
    simulation = run.simulation
    content, state = simulation.content, simulation.state
    prestiges = read_loadout(simulation.header.loadout, content).prestiges
    if state.ending is Ending.PRESTIGE:
        return Epilogue(
            "Transcendence",
            f"You gave up your spells after wave {state.tally.waves:,}, and kept their essence.",
            True,
            "arena/mage/cast",
            backdrop(visual_tier(content, prestiges + 1)),
            "A prestige pays the whole bonus.",
            partial(late("halls_client.arena.sanctum.ascension:Ascension"), run),
        )
    told = partial(Epilogue, figure=MAGE, backdrop=backdrop(visual_tier(content, prestiges)))
    where, share = f"wave {state.wave:,}", _death_share(content)
    if state.ending is Ending.DIED:
        note = f"A death pays {share} of the bonus. A prestige pays all of it."
        return told(
            "The circle breaks", f"You were overrun in {where}.", False, pay_note=note, has_fallen=True
        )
    if state.ending is Ending.TIME:
        return told("Time is up", f"Your circle still stood in {where}.", True)
    note = f"Leaving pays {share} of the bonus, as a death does."
    return told("The runes go dark", f"The run got as far as {where}.", False, pay_note=note)


def _death_share(content: Content) -> str:
    share = content.balance.prestige.death_share
    return "half" if 2 * share == PERMILLE else percent(share)
