"""Gives flat shapes the house look. Each `class` in a drawing names one treatment from TREATMENTS.

Light falls from the top left. Shadow and rim are both the sliver of a shape that a shifted copy of it
leaves uncovered, and both are translucent, so they suit any fill and fall on the details inside it.
"""

from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from atlas.extent import thickness

INK = "#120d1c"
SHADOW = "#1a1038"
RIM = "#fff3d6"
OUTLINE_WIDTH = 3.0
GLOW_FALLOFF = ((0, 1), (0.25, 0.55), (0.55, 0.18), (1, 0))
# These place a treated shape as a whole, so they move to the group that replaces it.
PLACEMENT = ("id", "transform", "opacity", "clip-path", "mask", "filter")


class Shader:
    """Shades one document, collecting the clips, masks and gradients that it needs in `definitions`."""

    def __init__(self) -> None:
        self.definitions = Element("defs")

    def shade(self, element: Element, outline: float = OUTLINE_WIDTH) -> Element:
        outline = float(element.get("data-outline", outline))
        element[:] = [self.shade(child, outline) for child in element]
        name = element.attrib.pop("class", None)
        if name is None:
            return element
        if name not in TREATMENTS:
            raise ValueError(f"unknown class {name!r}: use one of {', '.join(TREATMENTS)}")
        group = Element("g", {key: element.attrib.pop(key) for key in PLACEMENT if key in element.attrib})
        group.extend(TREATMENTS[name](self, element, outline))
        return group

    def define(self, tag: str, *children: Element, **attributes: str) -> str:
        identifier = f"shading-{len(self.definitions)}"
        SubElement(self.definitions, tag, attributes, id=identifier).extend(children)
        return f"url(#{identifier})"


def _copy(shape: Element, **changes: object) -> Element:
    return Element(shape.tag, shape.attrib | {key.replace("_", "-"): str(to) for key, to in changes.items()})


def _required(shape: Element, attribute: str) -> str:
    if attribute not in shape.attrib:
        raise ValueError(f"a <{shape.tag}> needs its own {attribute} for its class")
    return shape.attrib[attribute]


def _sliver(shader: Shader, shape: Element, shift: tuple[float, float], colour: str, alpha: float) -> Element:
    shifted = Element("g", transform=f"translate({shift[0]:.2f} {shift[1]:.2f})")
    shifted.append(_copy(shape, fill="#000", stroke="none"))
    sliver = Element("g", mask=shader.define("mask", _copy(shape, fill="#fff", stroke="none"), shifted))
    sliver.append(_copy(shape, fill=colour, fill_opacity=alpha, stroke="none"))
    return sliver


def _part(shader: Shader, element: Element, outline: float) -> list[Element]:
    if element.tag == "g" and len(element) == 0:
        raise ValueError('a <g class="part"> needs a shape as its first child')
    shape = element[0] if element.tag == "g" else element
    depth = float(element.get("data-depth", min(max(thickness(shape) * 0.14, 2.8), 10)))
    if element.tag == "g":
        clip = _copy(shape, clip_rule=shape.get("fill-rule", "nonzero"))
        element.set("clip-path", shader.define("clipPath", clip))
    rim = outline / 2 + 1.5
    return [
        element,
        _sliver(shader, shape, (-depth, -depth * 0.75), SHADOW, 0.36),
        _sliver(shader, shape, (rim, rim), RIM, 0.45),
        _copy(shape, fill="none", stroke=INK, stroke_width=outline),
    ]


def _limb(shader: Shader, shape: Element, outline: float) -> list[Element]:
    width = float(_required(shape, "stroke-width"))
    lit = f"translate({-width * 0.13:.2f} {-width * 0.13:.2f})"
    return [
        _copy(shape, fill="none", stroke=INK, stroke_width=width + outline * 1.7),
        _copy(shape, fill="none"),
        _copy(shape, fill="none", stroke=SHADOW, stroke_opacity=0.36),
        _copy(shape, fill="none", stroke_width=width * 0.62, transform=lit),
    ]


def _inked(shader: Shader, element: Element, outline: float) -> list[Element]:
    element.attrib = {"stroke": INK, "stroke-width": str(outline)} | element.attrib
    return [element]


def _line(shader: Shader, element: Element, outline: float) -> list[Element]:
    element.set("fill", "none")
    return _inked(shader, element, outline * 0.67)


def _glow(shader: Shader, shape: Element, outline: float) -> list[Element]:
    colour = _required(shape, "fill")
    stops = [
        Element("stop", {"offset": str(offset), "stop-color": colour, "stop-opacity": str(alpha)})
        for offset, alpha in GLOW_FALLOFF
    ]
    return [_copy(shape, fill=shader.define("radialGradient", *stops), stroke="none")]


def _rune(shader: Shader, shape: Element, outline: float) -> list[Element]:
    width = float(shape.get("stroke-width", 2))
    # Stacked strokes stand in for a blur, which is slow and has no room on a straight line.
    halo = [
        _copy(shape, fill="none", stroke_width=width + spread, stroke_opacity=alpha)
        for spread, alpha in ((10, 0.07), (7, 0.11), (4, 0.2), (1, 1))
    ]
    return [*halo, _copy(shape, fill="none", stroke="#fff", stroke_opacity=0.7, stroke_width=width * 0.6)]


TREATMENTS: dict[str, Callable[[Shader, Element, float], list[Element]]] = {
    "part": _part,
    "limb": _limb,
    "inked": _inked,
    "line": _line,
    "glow": _glow,
    "rune": _rune,
}
