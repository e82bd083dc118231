"""What a seed holds: who comes in each wave, in order."""

from halls_shared.arena.rules.harm import wave_element
from halls_shared.arena.rules.waves import plan_wave
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.units import TICKS_PER_SECOND
from halls_shared.contract import CatalogRow

WAVES = 20


def catalog(content: Content, seed: int) -> list[CatalogRow]:
    return [_row(content, seed, wave) for wave in range(1, WAVES + 1)]


def _row(content: Content, seed: int, wave: int) -> CatalogRow:
    arrivals, packs = plan_wave(content, seed, wave), dict[int, list[str]]()
    for arrival in arrivals:
        name = content.enemy[arrival.kind].name + " (essence)" * arrival.has_essence
        packs.setdefault(arrival.after_ticks // TICKS_PER_SECOND, []).append(name)
    return {
        "wave": wave,
        "enemies": len(arrivals),
        "element": wave_element(wave).value,
        "arrivals": "; ".join(f"{second} s {', '.join(names)}" for second, names in packs.items()),
    }
