"""What an account can win in Lexicon Duel, and what it might aim for next."""

from halls_client.hall import Trophy
from halls_shared.lexicon import progress as account
from halls_shared.lexicon.loadout import top_level
from halls_shared.lexicon.schema import Content
from halls_shared.wording import counted


def trophies(content: Content) -> dict[str, Trophy]:
    *others, last = list(content.deck.celebrated)
    rare = f"{', '.join(others)} or {last}" if others else last
    tasks = {
        account.Trophy.LICH: "Win a run",
        account.Trophy.RARE_LETTER: f"Play a {rare}",
        account.Trophy.FULL_RACK: f"Spell {content.balance.hand} letters",
        account.Trophy.SUMMIT: f"Win at ascension {top_level(content)}",
    }
    return {
        name: Trophy(account.TROPHY_NAMES[name], f"lexicon/trophy/{name}", task)
        for name, task in tasks.items()
    }


def next_goal(content: Content, progress: account.Progress) -> str:
    rules = account.LexiconProgress(content)
    if not progress.wins:
        boss = content.enemy[content.chapters[-1].enemies[0]]
        return f"Defeat the {boss.name.removeprefix('The ')}"
    if tiles := next((row for row in content.tile_sets if not rules.why_not_buy(progress, row.id)), None):
        return f"Spend ink on {tiles.name} tiles"
    if account.Trophy.SUMMIT not in progress.trophies:
        return f"Win at ascension {rules.highest(progress)}"
    left = [trophy.task for name, trophy in trophies(content).items() if name not in progress.trophies]
    return left[0] if left else f"Win in under {counted(progress.fewest_words, 'word')}"
