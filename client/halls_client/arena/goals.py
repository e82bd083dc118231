"""What an account has won in the Arena, and what it might aim for next."""

from halls_client.arena.tiers import tiered
from halls_client.hall import Trophy
from halls_shared.arena.progress import TRANSCENDENCE, ArenaProgress, Progress
from halls_shared.arena.rules.milestones import task
from halls_shared.arena.schema.pack import Content
from halls_shared.wording import counted


def trophies(content: Content) -> dict[str, Trophy]:
    feats = {
        row.id: Trophy(row.name, tiered(row.art, 0), task(row)) for row in content.milestones if row.is_feat
    }
    return {**feats, TRANSCENDENCE: Trophy("Transcendence", "arena/tab/prestige", "Prestige once")}


def prestiges_to_next_tier(content: Content, prestiges: int) -> int:
    """Zero in the last tier."""
    return next((least - prestiges for least in content.balance.prestige.tiers_from if least > prestiges), 0)


def next_goal(content: Content, progress: Progress) -> str:
    rules, records, waves = ArenaProgress(content), progress.records, content.balance.waves
    for upgrade in content.permanents:
        if not rules.why_not_buy(progress, upgrade.id):
            return f"Spend essence on {upgrade.name}"
    if not progress.prestiges:
        if not records.golems:
            return f"Slay the Golem of wave {waves.golem_every}"
        if not records.champions:
            return f"Slay the Champion of wave {waves.champion_from}"
        return f"{task(content.milestone[content.balance.prestige.needs])}, then prestige"
    if wanting := prestiges_to_next_tier(content, progress.prestiges):
        return "Prestige once more" if wanting == 1 else f"Prestige {wanting:,} more times"
    if unfound := sum(row.id not in progress.spellbook for row in content.combinations):
        return f"Find {counted(unfound, 'more combination')}"
    return f"Clear {counted(records.best_wave + 1, 'wave')} in one trial"
