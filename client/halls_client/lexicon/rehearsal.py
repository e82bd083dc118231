"""What a duel will need lettered and drawn, prepared in quiet frames."""

from string import ascii_uppercase, digits

from halls_client.lexicon.duel import cues, foe_health, panels, tray
from halls_client.lexicon.duel.puppet import GHOST_ART, SCALE, poses
from halls_client.lexicon.places import HERO
from halls_client.lexicon.props import Props
from halls_client.lexicon.tiles import letter_style, value_style
from halls_client.ui import Warmup, theme
from halls_client.ui.effects import floater_style
from halls_shared.lexicon.schema import Enemy

ART = ("lexicon/tile/", HERO, "lexicon/desk", "lexicon/portrait/", "lexicon/enemy/", "lexicon/backdrop/map")


def rehearse_spelling(props: Props) -> Warmup:
    scales = list(tray.SCALES.values())[:2]
    figures = (
        tray.DAMAGE_STYLE,
        tray.STEP_STYLE,
        tray.VERDICT_STYLE,
        foe_health.FIGURE_STYLE,
        panels.WORD_STYLE,
    )
    floaters = map(floater_style, (cues.BLOW_SIZE, cues.SMASH_SIZE, cues.NOTE_SIZE))
    faces = (props.faces.tile_set.art, *(kind.art for kind in props.content.kinds))
    return Warmup(
        props.stage.painter,
        drawings=[(art, scale) for art in faces for scale in scales],
        texts=[
            *((" ".join(ascii_uppercase), letter_style(scale)) for scale in scales),
            *((digits, style) for style in (*figures, *floaters, *map(value_style, scales))),
            ("Victory Defeat", theme.BANNER),
        ],
    )


def rehearse_enemy(props: Props, enemy: Enemy | None) -> Warmup:
    phases = enemy.phases if enemy else ()
    drawings = [pose for art in [phase.art for phase in phases] or [GHOST_ART] for pose in poses(art)]
    moves = " ".join(move.name for phase in phases for move in phase.moves)
    return Warmup(
        props.stage.painter,
        drawings=[(art, SCALE) for art in drawings],
        texts=[(moves, floater_style(cues.NOTE_SIZE)), (moves, theme.STRONG.sized(17))],
    )
