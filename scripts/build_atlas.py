"""Builds the client's atlas from the drawings in art/, or a contact sheet of some of them."""

from pathlib import Path

import click

from atlas.files import write_atomically
from atlas.pages import pack, write_atlas
from atlas.patterns import cells_of
from atlas.sheet import contact_sheet
from atlas.sources import ArtError, read_drawing, sprite_names

ROOT = Path(__file__).resolve().parent.parent
ATLAS_FOLDER = ROOT / "client" / "halls_client" / "art"
DELVE_LIST = ROOT / "shared" / "halls_shared" / "delve" / "schema" / "art.txt"
FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.option("--sheet", "prefixes", metavar="PREFIX", multiple=True, help="Show these names; repeatable.")
@click.option("--out", type=click.Path(path_type=Path), help="The sheet's image file, or the atlas folder.")
@click.option("--zoom", type=click.FloatRange(0.1, 4), default=1.5, help="The sheet's pixels per unit.")
@click.option("--art", type=FOLDER, default=ROOT / "art", help="The folder of drawings.")
@click.option("--cache", type=FOLDER, default=ROOT / ".atlas_cache", help="Where rendered art is kept.")
def main(prefixes: tuple[str, ...], out: Path | None, zoom: float, art: Path, cache: Path) -> None:
    """Shade, render and pack the drawings into the client's atlas.

    With --sheet, leave the atlas alone and write a labelled picture of the drawings whose names start
    with PREFIX. docs/art.md says how to draw.
    """
    if prefixes and out is None:
        raise click.UsageError("--sheet needs --out FILE")
    names = [name for name in sprite_names(art) if name.startswith(prefixes or "")]
    if not names:
        raise click.ClickException(f"no drawing in {art} matches {' or '.join(prefixes) or '*.svg'}")
    try:
        cells = [cell for name in names for cell in cells_of(read_drawing(art, name), cache)]
        if prefixes and out:
            contact_sheet(cells, zoom).save(out, "PNG")
        else:
            write_atlas(pack(cells), out or ATLAS_FOLDER, cache)
        if out is None:
            listed = sorted(name for name in names if name.startswith("delve/"))
            write_atomically(DELVE_LIST, "".join(f"{name}\n" for name in listed).encode())
    except (ArtError, OSError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Wrote {len(cells)} drawings to {out or ATLAS_FOLDER}")


if __name__ == "__main__":
    main()
