"""Finds the drawings and reads each into one self-contained, shaded SVG document."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from atlas.extent import numbers
from atlas.shading import Shader

# Drawings in this folder are only ever used by other drawings, and get no cell of their own.
PARTS_FOLDER = "parts/"
ROOT_STYLE = {"xmlns": "http://www.w3.org/2000/svg", "stroke-linejoin": "round", "stroke-linecap": "round"}


class ArtError(Exception):
    """A drawing cannot be built. The message names its file."""


@dataclass(frozen=True)
class Drawing:
    name: str
    path: Path
    document: str
    left: float
    top: float
    width: float
    height: float
    border: float | None


def sprite_names(art: Path) -> list[str]:
    names = (path.relative_to(art).with_suffix("").as_posix() for path in art.rglob("*.svg"))
    return sorted(name for name in names if not name.startswith(PARTS_FOLDER))


def read_drawing(art: Path, name: str) -> Drawing:
    path = art / f"{name}.svg"
    root = _parse(path)
    box = numbers(root.get("viewBox", ""))
    if len(box) != 4 or min(box[2:]) <= 0:
        raise ArtError(f'{path}: <svg> needs viewBox="left top width height"')
    included: dict[Path, Element] = {}
    _include(root, (path.resolve(),), included)
    document = Element("svg", ROOT_STYLE, viewBox=root.attrib["viewBox"])
    ElementTree.SubElement(document, "defs").extend(included.values())
    shader = Shader()
    try:
        document.append(root)
        document[:] = [shader.definitions, *(shader.shade(child) for child in document)]
        border = float(root.attrib["data-border"]) if "data-border" in root.attrib else None
    except ValueError as error:
        raise ArtError(f"{path}: {error}") from error
    left, top, width, height = box
    return Drawing(name, path, ElementTree.tostring(document, "unicode"), left, top, width, height, border)


def _parse(path: Path) -> Element:
    """A file's content as a group, which draws around the origin wherever it is used."""
    try:
        root = ElementTree.parse(path).getroot()
    except (OSError, ElementTree.ParseError) as error:
        raise ArtError(f"{path}: {error}") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        if element.tag == "text":
            raise ArtError(f"{path}: <text> depends on the machine's fonts: draw letters as paths")
    root.tag = "g"
    _check_references(root, path)
    return root


def _check_references(root: Element, path: Path) -> None:
    """resvg silently skips what it cannot find, which would ship a drawing with a piece missing."""
    known = {element.get("id") for element in root.iter()}
    for element in root.iter():
        for key, value in element.items():
            found = re.match(r"#(.+)" if key == "href" else r"url\(#(.+)\)", value)
            if found and found[1] not in known:
                raise ArtError(f"{path}: nothing has the id {found[1]!r}")


def _include(root: Element, chain: tuple[Path, ...], included: dict[Path, Element]) -> None:
    """Points each <use href="other.svg"> at a copy of that file, kept in `included`."""
    for use in root.iter("use"):
        target = use.get("href", "")
        if target.startswith("#"):
            continue
        path = (chain[-1].parent / target).resolve()
        if path in chain:
            raise ArtError(f"{chain[-1]}: using {target} makes a loop")
        if not path.is_file():
            raise ArtError(f"{chain[-1]}: uses {target!r}, which does not exist")
        if path not in included:
            included[path] = _parse(path)
            _prefix_identifiers(included[path], f"file-{len(included)}")
            _include(included[path], (*chain, path), included)
        use.set("href", f"#{included[path].get('id')}")


def _prefix_identifiers(root: Element, prefix: str) -> None:
    for element in root.iter():
        for key, value in element.items():
            pattern = {"id": r"^", "href": r"(?<=^#)"}.get(key, r"(?<=url\(#)")
            element.set(key, re.sub(pattern, f"{prefix}-", value))
    root.set("id", prefix)
