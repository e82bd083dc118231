"""What a duel will need lettered and drawn, prepared in quiet frames."""

from string import ascii_uppercase, digits

from halls_client.lexicon.chart import MAP_BACKDROP
from halls_client.lexicon.duel import cues, foe_health, panels, tray
from halls_client.lexicon.duel.puppet import GHOST_ART, SCALE, poses
from halls_client.lexicon.duel.rack import ORDER_STYLE
from halls_client.lexicon.places import chapter_of
from halls_client.lexicon.props import Props
from halls_client.lexicon.tiles import letter_style
from halls_client.screens.banner import DETAIL_STYLE
from halls_client.ui import Warmup, theme
from halls_client.ui.effects import floater_style
from halls_shared.lexicon.rules.chart import node_at, open_lanes
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.schema import Enemy

ART = ("lexicon/tile/", "lexicon/status/", MAP_BACKDROP)


def coming_art(run: Run) -> list[str]:
    """That of the duel under way, or of those that may be next. The atlas cannot hold every enemy's page."""
    content, state = run.content, run.state
    if state.duel:
        names, chapter = [state.duel.enemy] if state.duel.enemy else [], chapter_of(run)
    else:
        lanes, chapter = open_lanes(content, run.terms.seed, state.trail), content.chapters[state.won]
        names = [node_at(content, run.terms.seed, state.won, lane).enemy for lane in lanes]
    enemies = [phase.art for name in names for phase in content.enemy[name].phases]
    return [chapter.backdrop, *(enemies or [GHOST_ART])]


def rehearse_spelling(props: Props) -> Warmup:
    """What the first word needs comes first."""
    content, scales, alphabet = props.content, list(tray.SCALES.values())[:2], " ".join(ascii_uppercase)
    faces = (props.faces.tile_set.art, *(kind.art for kind in content.kinds))
    flourishes = (f"lexicon/flourish-{letter.lower()}" for letter in content.deck.celebrated)
    whole = ("lexicon/tile/glow", *(art for art in flourishes if art in props.stage.atlas))
    figures = (tray.DAMAGE_STYLE, tray.STEP_STYLE, theme.SMALL, ORDER_STYLE, panels.WORD_STYLE)
    notes = floater_style(cues.NOTE_SIZE)
    return Warmup(
        props.stage.painter,
        drawings=[*((art, scale) for art in faces for scale in scales), *((art, 1) for art in whole)],
        texts=[
            (f"Not a word yet Valid Valid. Add the 2x tile for: type {digits}", tray.VERDICT_STYLE),
            (f"Falls! HP {digits}", foe_health.FIGURE_STYLE),
            ("letter letters 2x tile Strength Weakness Block and from Bleed", theme.SMALL),
            *((digits, style) for style in figures),
            ("Words played", theme.HEADING),
            ("Victory Defeat", theme.BANNER),
            (f"Won in word words {digits}", DETAIL_STYLE),
            *((alphabet, style) for style in (panels.WORD_STYLE, *map(letter_style, scales))),
            *((digits, floater_style(size)) for size in (cues.BLOW_SIZE, cues.SMASH_SIZE)),
            (f"+ − blocked Bleed Block Strength Weakness Silence {digits}", notes),
            ("Gains Heals Weakens you Silences vowels Takes marked tiles Block", theme.STRONG.sized(15)),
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
