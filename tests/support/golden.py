"""The golden files: for each game a page of what some seeds hold and how bots fare on them.

`python -m tests.support.golden` writes them anew.
"""

from pathlib import Path

from halls_shared.codes import seed_code, seed_from_text
from halls_shared.contract import Skill
from halls_shared.library import bundled_pack
from tests.support.games import ALL_GAMES, LIBRARY, challenge_run

FOLDER = Path(__file__).parent.parent / "golden"
SEEDS = [seed_from_text(text) for text in ("golden", "0000-0000")]


def page_path(game):
    return FOLDER / f"{game.name}.txt"


def page(game):
    lines = []
    for seed in SEEDS:
        lines.append(f"# Seed {seed_code(seed)}")
        for skill in Skill:
            run = challenge_run(game, seed)
            steps = sum(1 for _ in run.play_bot(skill))
            parts = ", ".join(f"{part.key} {part.value}" for part in run.outcome.parts)
            lines.append(
                f"{skill} bot: {run.outcome.ending} after {steps} steps, {parts}, {run.digest().hex()}"
            )
        rows = game.catalog(LIBRARY.content(game, bundled_pack(game).hash), seed)
        lines += [" | ".join(map(str, row.values())).rstrip() for row in rows]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for game in ALL_GAMES:
        page_path(game).write_text(page(game), "utf-8", newline="\n")
