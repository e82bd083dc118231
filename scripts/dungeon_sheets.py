#!/usr/bin/env python3
"""Saves two contact sheets of the Hundred Dungeons as the game draws them: every boss, and each theme.

It needs a screen: with none, run it under `xvfb-run -a -s "-screen 0 2560x1440x24"`.
"""

import sys
import tempfile
from pathlib import Path

import click
from PIL import Image

from environment import ROOT
from halls_client.ui import HEIGHT, WIDTH
from halls_shared.dungeons.generator.plans import NUMBERS
from halls_shared.dungeons.layout import Room

sys.path.insert(0, str(ROOT))

from tests.support.dungeon_room import BareRoom
from tests.support.dungeons import CONTENT
from tests.support.window import Driver

BOSS_BOX = (-110, -160, 110, 76)
"""Left, top, right and bottom, from where the boss stands."""
TYPICAL_DUNGEON = 25


def boss_picture(driver: Driver, number: int) -> Image.Image:
    screen = BareRoom(driver, number)
    screen.teleport(screen.run.site.dungeon.lair)
    x, y = map(round, screen.view.to_canvas(screen.run.boss.x, screen.run.boss.y))
    left, top, right, bottom = BOSS_BOX
    picture: Image.Image = screen.picture(
        f"{number}. {screen.run.site.dungeon.plan.boss}", x, y + bottom - 16
    )
    return picture.crop((x + left, y + top, x + right, y + bottom))


def theme_picture(driver: Driver, name: str) -> Image.Image:
    """Of its most varied lit room, a moment into the fight."""

    def variety(room: Room) -> int:
        return (len(set(room.tiles)) + len(set(room.foes))) * (not room.is_dark)

    numbers = [number for number in NUMBERS if CONTENT.campaign.listings[number - 1].theme == name]
    screen = BareRoom(driver, min(numbers, key=lambda number: abs(number - TYPICAL_DUNGEON)))
    screen.teleport(max(screen.run.site.dungeon.rooms, key=variety).index)
    for _ in range(45):
        screen.play_bot()
    picture: Image.Image = screen.picture(screen.run.site.dungeon.plan.name, 90, 86)
    return picture.crop((0, 66, WIDTH, HEIGHT))


def sheet_of(pictures: list[Image.Image], columns: int) -> Image.Image:
    width, height = pictures[0].size
    sheet = Image.new("RGB", (columns * width, -(-len(pictures) // columns) * height))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % columns * width, index // columns * height))
    return sheet


@click.command(help=__doc__)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), required=True)
def main(out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder) / "settings.json")
        sheet_of([theme_picture(driver, row.id) for row in CONTENT.themes], 2).save(out / "themes.png")
        sheet_of([boss_picture(driver, number) for number in NUMBERS], 10).save(out / "bosses.png")


if __name__ == "__main__":
    main()
