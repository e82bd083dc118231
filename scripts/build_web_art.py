"""Renders the few drawings of art/ that the server's web pages show. The server cannot read the atlas."""

from pathlib import Path

import click

from atlas.raster import rasterise
from atlas.sources import read_drawing, sprite_names

ROOT = Path(__file__).resolve().parent.parent
STATIC = ROOT / "server" / "halls_server" / "web" / "static"
QUALITY = 80
SHOWN = (
    "hub/backdrop",
    "hub/door/",
    "hub/title-plate",
    "icon/hourglass",
    "icon/lock",
    "icon/medal-",
    "icon/save",
    "ui/app-icon",
    "ui/button-primary",
    "ui/panel",
)


@click.command()
def main() -> None:
    """Write the web pages' pictures from the drawings, such as door-delve.webp from hub/door/delve."""
    names = [name for name in sprite_names(ROOT / "art") if name.startswith(SHOWN)]
    for name in names:
        cell = rasterise(read_drawing(ROOT / "art", name), ROOT / ".atlas_cache")
        cell.image.save(STATIC / f"{'-'.join(name.split('/')[1:])}.webp", quality=QUALITY)
    click.echo(f"Wrote {len(names)} pictures to {STATIC}")


if __name__ == "__main__":
    main()
