"""The atlas script, run as an artist runs it, and the atlas that it last built."""

import json
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).parents[2]
SHIPPED = ROOT / "client" / "halls_client" / "art"
RED_SQUARE = '<rect x="-10" y="-20" width="20" height="20" fill="#f00"/>'


def svg(content, box="-32 -32 64 64", attributes=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {attributes}>{content}</svg>'


def build(folder, drawings, *options):
    for name, text in drawings.items():
        path = folder / "art" / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    command = [sys.executable, ROOT / "scripts" / "build_atlas.py", "--art", "art", "--cache", "cache"]
    command += options or ("--out", "out")
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def sprites(folder):
    return json.loads((folder / "atlas.json").read_text())["sprites"]


def pixel(folder, name, x, y):
    """The page's pixel at a point given in units from the sprite's anchor."""
    cell = sprites(folder / "out")[name]
    column = cell["x"] + cell["anchor_x"] + x * cell["scale"]
    row = cell["y"] + cell["anchor_y"] + y * cell["scale"]
    with Image.open(folder / "out" / cell["page"]) as page:
        return page.convert("RGBA").getpixel((int(column), int(row)))


def edges(cell):
    return cell["x"], cell["y"], cell["x"] + cell["width"], cell["y"] + cell["height"]


def assert_cells_fit(folder):
    """Each page is decoded too, which a window test does only for a screenshot."""
    pages = {}
    for name, cell in sprites(folder).items():
        pages.setdefault(cell["page"], {})[name] = edges(cell)
    for file, cells in pages.items():
        with Image.open(folder / file) as page:
            page.load()
        for name, (left, top, right, bottom) in cells.items():
            assert 0 <= left < right <= page.width <= 2048, name
            assert 0 <= top < bottom <= page.height <= 2048, name
        for (name, ours), (other_name, theirs) in combinations(cells.items(), 2):
            apart = (
                ours[2] <= theirs[0] or theirs[2] <= ours[0] or ours[3] <= theirs[1] or theirs[3] <= ours[1]
            )
            assert apart, f"{name} overlaps {other_name}"


def test_the_shipped_manifest_lists_exactly_the_sources():
    sources = {path.relative_to(ROOT / "art").with_suffix("") for path in (ROOT / "art").rglob("*.svg")}
    expected = {name.as_posix() for name in sources if name.parts[0] != "parts"}
    assert {name.removeprefix("pattern/") for name in sprites(SHIPPED)} == expected, (
        "run scripts/build_atlas.py"
    )


def test_shipped_cells_lie_within_their_pages_and_do_not_overlap():
    assert_cells_fit(SHIPPED)


def test_cells_that_overflow_a_page_start_another(tmp_path):
    build(tmp_path, {f"ui/slab-{n}": svg(RED_SQUARE, f"-32 -32 {400 + n} {400 - n}") for n in range(5)})
    assert {cell["page"] for cell in sprites(tmp_path / "out").values()} == {"ui-0.webp", "ui-1.webp"}
    assert_cells_fit(tmp_path / "out")


def test_an_opponents_poses_share_a_page_of_their_own(tmp_path):
    names = ("lich", "lich-hurt", "lich-attack", "lich-2")
    build(tmp_path, {f"lexicon/enemy/{name}": svg(RED_SQUARE) for name in names})
    idle, hurt, attack, other = (sprites(tmp_path / "out")[f"lexicon/enemy/{name}"]["page"] for name in names)
    assert idle == hurt == attack != other


def test_a_dungeon_theme_has_a_page_of_its_own_but_its_emblem_lies_with_the_props(tmp_path):
    names = ("sky/path", "sky/pillar", "ocean/path", "sky/emblem", "prop/pot", "boss/roc")
    build(tmp_path, {f"dungeons/{name}": svg(RED_SQUARE) for name in names})
    cells = sprites(tmp_path / "out")
    path, pillar, ocean, emblem, pot, boss = (cells[f"dungeons/{name}"]["page"] for name in names)
    assert (path, emblem) == (pillar, pot)
    assert len({path, ocean, pot, boss}) == 4


def test_figures_are_trimmed_around_their_anchor_and_icons_keep_their_box(tmp_path):
    build(tmp_path, {"delve/enemy/cube": svg(RED_SQUARE), "icon/cube": svg(RED_SQUARE)})
    shapes = {
        name: [cell[key] for key in ("width", "height", "anchor_x", "anchor_y")]
        for name, cell in sprites(tmp_path / "out").items()
    }
    assert shapes == {"delve/enemy/cube": [40, 40, 20, 40], "icon/cube": [128, 128, 64, 64]}


def test_a_part_is_lit_at_the_top_left_shadowed_at_the_bottom_right_and_outlined(tmp_path):
    part = '<path class="part" d="M-25-25h50v50h-50Z" fill="#808080"/>'
    build(tmp_path, {"icon/block": svg(part)})
    rim, middle, shadow, outline = (pixel(tmp_path, "icon/block", at, at)[0] for at in (-23, 0, 21, 25))
    assert middle == 0x80
    assert rim > middle > shadow > outline


def test_edges_are_padded_so_that_filtering_finds_their_own_colour(tmp_path):
    panel = svg(RED_SQUARE, "-10 -20 20 20", 'data-border="6"')
    build(tmp_path, {"ui/panel": panel, "icon/cube": svg(RED_SQUARE)})
    assert sprites(tmp_path / "out")["ui/panel"]["border"] == 12
    assert pixel(tmp_path, "ui/panel", -12, -22) == (255, 0, 0, 255)
    assert pixel(tmp_path, "icon/cube", 10, -10) == (255, 0, 0, 0)


def test_a_used_file_keeps_its_own_ids_and_an_edit_to_it_reaches_its_users(tmp_path):
    def dot(colour):
        return f'<defs><circle id="dot" r="5" fill="{colour}"/></defs><use href="#dot"/>'

    pair = svg(dot("#f00") + '<use href="../parts/dot.svg" x="20"/>')
    build(tmp_path, {"icon/pair": pair, "parts/dot": svg(dot("#0f0"))})
    assert pixel(tmp_path, "icon/pair", 20, 0) == (0, 255, 0, 255)
    build(tmp_path, {"parts/dot": svg(dot("#00f"))})
    assert [pixel(tmp_path, "icon/pair", x, 0) for x in (0, 20)] == [(255, 0, 0, 255), (0, 0, 255, 255)]
    assert list(sprites(tmp_path / "out")) == ["icon/pair"]


def test_a_page_that_nothing_uses_any_more_is_removed(tmp_path):
    build(tmp_path, {"icon/cube": svg(RED_SQUARE), "hub/cube": svg(RED_SQUARE)})
    (tmp_path / "art" / "hub" / "cube.svg").unlink()
    build(tmp_path, {})
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"atlas.json", "ui-0.webp"}


def test_a_contact_sheet_reads_only_its_own_drawings(tmp_path):
    drawings = {"icon/cube": svg(RED_SQUARE), "fx/unfinished": "<svg"}
    build(tmp_path, drawings, "--sheet", "icon/", "--out", "sheet.png")
    with Image.open(tmp_path / "sheet.png") as sheet:
        assert (255, 0, 0) in {colour for _, colour in sheet.getcolors(65536)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<svg><path></svg>", "mismatched tag"),
        (svg(RED_SQUARE, box=""), "viewBox"),
        (svg(RED_SQUARE, box="0 0 5000 10"), "do not fit a page"),
        (svg(""), "nothing is drawn"),
        (svg('<circle class="shiny" r="5"/>'), "unknown class 'shiny'"),
        (svg('<path class="limb" d="M0 0H9"/>'), "stroke-width"),
        (svg("<text>A</text>"), "fonts"),
        (svg('<circle r="5" fill="url(#lost)"/>'), "'lost'"),
        (svg('<use href="absent.svg"/>'), "does not exist"),
        (svg('<use href="broken.svg"/>'), "loop"),
    ],
)
def test_a_broken_drawing_is_named_with_its_cause_and_nothing_is_written(tmp_path, text, cause):
    result = build(tmp_path, {"icon/broken": text, "icon/cube": svg(RED_SQUARE)})
    assert result.returncode == 1
    assert result.stderr.startswith("Error: ")
    assert "broken.svg" in result.stderr
    assert cause in result.stderr
    assert not (tmp_path / "out").exists()
