"""The account's six buildings as the square shows them."""

from collections.abc import Callable, Mapping

from halls_shared.delve.account import departure, keepsakes, keys, legacies, prestige, stash, upgrades, wallet
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.town.standing import Standing
from halls_shared.wording import counted


def _tier(figure: int, *thresholds: int) -> int:
    return 1 + sum(figure >= threshold for threshold in thresholds)


def _guildhall(content: Content, progress: Progress) -> Standing:
    levels, on_sale = sum(progress.upgrades.values()), len(upgrades.on_sale(content, progress))
    news = counted(on_sale, "upgrade") if on_sale else ""
    return Standing(
        _tier(levels, 60, 180), "", news, f"Upgrades for every descent: {counted(levels, 'level')} bought."
    )


def _spire(content: Content, progress: Progress) -> Standing:
    """It is never locked, so that a player can see from the start what there is to climb for."""
    if any(not prestige.why_not_buy(content, progress, perk.id) for perk in content.perks):
        news = "A perk to buy"
    else:
        news = "You can ascend" * bool(progress.points_due)
    if not progress.prestige:
        summary = f"Reach floor {content.balance.prestige.floor} to ascend, and earn lasting perks."
        return Standing(int(bool(progress.points_due)), "", news, summary)
    summary = f"Prestige {progress.prestige:,}, with {counted(len(progress.perks), 'perk')}."
    return Standing(_tier(progress.prestige, 2, 4), "", news, summary)


def _graveyard(content: Content, progress: Progress) -> Standing:
    if not progress.graves:
        return Standing(0, "Nobody lies here yet.", summary="Where your fallen heroes will rest.")
    can_enhance = any(not legacies.why_not_enhance(content, progress, one) for one in progress.legacies)
    deaths = progress.records.deaths
    summary = f"Heroes fallen: {deaths:,}. Legacies: {len(progress.legacies):,}."
    tier = 3 if progress.legacies else _tier(deaths, content.account.graves.most)
    return Standing(tier, "", "Souls to spend" * can_enhance, summary)


def _archive(content: Content, progress: Progress) -> Standing:
    if not progress.records.runs:
        return Standing(0, "Come back from a descent, and there will be something to write down.")
    lore, feats = len(progress.lore), len(progress.achievements)
    summary = f"{counted(lore, 'Memory Fragment')} and {counted(feats, 'achievement')}."
    return Standing(_tier(lore + feats, 15, 36), "", "", summary)


def _gate(content: Content, progress: Progress) -> Standing:
    if stash.overflow(content, progress):
        news = "Stash overflows"
    else:
        news = "A key waits" * (keys.waiting(content, progress) > 0)
    held = f"{len(stash.stashed(content, progress))} of {stash.limit(content, progress)}"
    summary = f"Your stash ({held}), your gear for the next run, and the dungeons that keys open."
    floor = content.balance.prestige.floor
    return Standing(_tier(progress.records.deepest_floor, floor // 2, floor), "", news, summary)


def _rift(content: Content, progress: Progress) -> Standing:
    abyss = content.dungeon[content.balance.dungeons.abyss]
    if locked := departure.why_not_enter(content, progress, abyss):
        return Standing(0, locked, summary=abyss.text)
    can_buy = any(not keepsakes.why_not_buy(content, progress, row.id) for row in content.account.keepsakes)
    deepest, tokens = progress.records.dungeons.get(abyss.id, 0), progress.tokens
    summary = f"{abyss.name}: deepest floor {deepest:,}, and {tokens:,} {wallet.noun(wallet.TOKENS, tokens)}."
    return Standing(_tier(deepest, 15, 30), "", "Tokens to spend" * can_buy, summary)


_BUILDINGS: Mapping[str, Callable[[Content, Progress], Standing]] = {
    "guildhall": _guildhall,
    "spire": _spire,
    "graveyard": _graveyard,
    "archive": _archive,
    "gate": _gate,
    "rift": _rift,
}


def overview(content: Content, progress: Progress) -> dict[str, Standing]:
    return {building: standing(content, progress) for building, standing in _BUILDINGS.items()}
