"""Recolours a drawing as it goes onto the sheet, so that a dyed one costs a frame no more than a plain one.

`delve/hero/mage@ember` names a drawing in a dye. Its pattern in the atlas says what takes the dye: red
where there is cloth, and green where there is trim. Skin, steel and outlines are in neither.
"""

from typing import NamedTuple

from PIL import Image

from halls_client.ui.theme import WHITE, Color, blend, rgb

MARK = "@"
PATTERN_FOLDER = "pattern/"
BLACK = (0, 0, 0)


class Ramp(NamedTuple):
    """What the darkest, the usual and the lightest part of a material become."""

    dark: Color
    usual: Color
    light: Color


class Dye(NamedTuple):
    cloth: Ramp
    trim: Ramp
    keeps_lightness: bool = False
    """Whether only the hue changes, so that what is written on it stays as readable."""


def _ramp(codes: str) -> Ramp:
    return Ramp(*map(rgb, codes.split()))


def _hue(code: str) -> Ramp:
    return Ramp(BLACK, rgb(code), WHITE)


DYES = {
    "verdant": Dye(_ramp("#04200c #6cb82c #f0ffb0"), _ramp("#301808 #f2dc9c #ffffff")),
    "ember": Dye(_ramp("#08040a #3c2a30 #c07858"), _ramp("#700800 #ff7a1c #fff090")),
    "frost": Dye(_ramp("#1c4c98 #c4ecff #ffffff"), _ramp("#081c50 #2ca4e8 #e0ffff")),
    "shade": Dye(_ramp("#040210 #34205c #a078e8"), _ramp("#280440 #d850e0 #ffe0ff")),
    "gilded": Dye(_ramp("#582000 #ffc21c #fffff0"), _ramp("#785830 #fff6e0 #ffffff")),
    "royal": Dye(_ramp("#14042c #7c28c8 #f0c8ff"), _ramp("#582000 #ffcc28 #fffff0")),
    "verdigris": Dye(_hue("#144a40"), _hue("#58c4a0"), keeps_lightness=True),
    "glacier": Dye(_hue("#144468"), _hue("#84c8f4"), keeps_lightness=True),
    "crimson": Dye(_hue("#3e0e1a"), _hue("#f0786c"), keeps_lightness=True),
    "amethyst": Dye(_hue("#4c2074"), _hue("#c890f8"), keeps_lightness=True),
}


def dyed(name: str, dye: str) -> str:
    """That drawing in that dye and no other. An unknown dye leaves it plain."""
    plain = name.partition(MARK)[0]
    return f"{plain}{MARK}{dye}" if dye in DYES else plain


def dye_of(name: str) -> str:
    return name.partition(MARK)[2]


def lightness(color: Color) -> int:
    """As Pillow turns colour to grey."""
    red, green, blue = color
    return round(0.299 * red + 0.587 * green + 0.114 * blue)


def shade_of(ramp: Ramp, color: Color) -> Color:
    """The place on the ramp that is as light as that colour."""
    level, middle = lightness(color), lightness(ramp.usual)
    if level < middle:
        return blend(ramp.dark, ramp.usual, level / middle)
    return blend(ramp.usual, ramp.light, (level - middle) / (255 - middle))


def soak(picture: Image.Image, pattern: Image.Image, dye: Dye) -> Image.Image:
    """Both are of one size. The picture's alpha is premultiplied, and so is the result's."""
    from PIL import ImageOps, ImageStat  # Only one who wears something waits for them.

    result = picture.convert("RGBA")
    grey, alpha = result.convert("L"), result.getchannel("A")
    for ramp, mask in zip((dye.cloth, dye.trim), pattern.split(), strict=False):
        if mask.getbbox():
            usual = lightness(ramp.usual) if dye.keeps_lightness else ImageStat.Stat(grey, mask).median[0]
            middle = min(max(usual, 1), 254)
            result.paste(
                ImageOps.colorize(grey, ramp.dark, ramp.light, ramp.usual, midpoint=middle), mask=mask
            )
    result.putalpha(alpha)
    return result.convert("RGBa")
