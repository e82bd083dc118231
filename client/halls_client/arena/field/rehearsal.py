"""Readies, one a frame, the words and drawings that a fight brings on without warning."""

from string import digits

from halls_client.arena.field import blows, cues, drops, ground, herald, mage, plates, shots, signatures
from halls_client.arena.field.figures import build_of
from halls_client.arena.field.props import LARGE_SIZE, PLAIN_SIZE, SMALL_SIZE, Props
from halls_client.arena.tiers import tiered
from halls_client.cosmetics.skins import dressed
from halls_client.ui import SMOKE, SPARKS, STARS, Warmup
from halls_client.ui.effects import ICON_SCALE_PER_SIZE, floater_style
from halls_client.ui.marks import Mark
from halls_client.ui.theme import TextStyle
from halls_shared.arena.units import ELEMENTS

_SIZES = (SMALL_SIZE, PLAIN_SIZE, LARGE_SIZE)
_AS_DRAWN = """fx/ring fx/spark fx/vignette arena/fx/aura arena/fx/gate arena/fx/ice-block
    arena/fx/flames arena/fx/ward arena/fx/vortex arena/fx/burst fx/slash"""


def rehearse(props: Props) -> Warmup:
    return Warmup(props.stage.painter, drawings=list(dict.fromkeys(_drawings(props))), texts=_texts(props))


def _drawings(props: Props) -> list[tuple[str, float]]:
    looks = [*signatures.ELEMENT_SIGNATURES.values(), *signatures.COMBINATION_SIGNATURES.values()]
    marks = [
        one for module in (signatures, blows, cues) for one in vars(module).values() if isinstance(one, Mark)
    ]
    sprays = [SPARKS, STARS, SMOKE, *(look.wake for look in looks)]
    icons = (blows.WEAK_ICON, blows.RESISTED_ICON, cues.MANA_ICON, cues.HEALTH_ICON, "arena/drop/iron")
    return [
        *(
            (tiered(enemy.art, props.tier, pose), 1)
            for enemy in props.content.enemies
            for pose in ("", build_of(enemy).stepping, build_of(enemy).casting)
        ),
        *((name, 1) for name in _AS_DRAWN.split()),
        *((f"arena/shot/{element}", 1) for element in ELEMENTS),
        *(
            (f"arena/element/{one}", scale)
            for one in ELEMENTS
            for scale in (shots.RIDER_SCALE, plates.WEAKNESS_SCALE)
        ),
        *((look.drawing, look.scale) for look in drops.DROP_LOOKS.values()),
        *((mark.sprite, mark.scale) for mark in marks),
        *((spray.sprite, spray.size / props.stage.atlas.size(spray.sprite)[0]) for spray in sprays),
        *((icon, size * ICON_SCALE_PER_SIZE) for icon in icons for size in _SIZES),
        ("arena/fx/reticle", 2),
        (dressed("arena/mage/cast", props.look.skin), 1),
    ]


def _texts(props: Props) -> list[tuple[str, TextStyle]]:
    """Letters come before words, which are put together from them."""
    bosses = [enemy for enemy in props.content.enemies if enemy.warning_ms]
    names = " ".join(enemy.name for enemy in bosses)
    abilities = " ".join(f"{ability.name}!" for enemy in bosses for ability in enemy.abilities)
    figures = " ".join(digits + "+-.,")
    lines = [
        *((figures, floater_style(size)) for size in _SIZES),
        (f"{figures} {names} in", ground.GATE_STYLE),
        (names, plates.NAME_STYLE),
        (abilities, plates.WARNING_STYLE),
        (f"{names} approaching", herald.WARNING_STYLE),
        (f"{digits} Wave cleared", herald.TITLE_STYLE),
        (f"{digits} + mana", herald.DETAIL_STYLE),
        ("1 2 3", herald.COUNT_STYLE),
        ("Overdrive × for s", mage.NOTE_STYLE),
        ("No mana", floater_style(SMALL_SIZE)),
    ]
    letters = [(letter, style) for text, style in lines for letter in dict.fromkeys(text)]
    return letters + [
        (word, style) for text, style in lines for word in text.split() if word[1:].isalpha() or "!" in word
    ]
