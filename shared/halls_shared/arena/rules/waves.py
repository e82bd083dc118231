"""The wave cycle: a countdown, the fight, a breather. Who comes, where and when depends on the seed alone."""

from collections.abc import Iterator

from halls_shared.amounts import PERMILLE, scale
from halls_shared.arena import events
from halls_shared.arena.rules.drops import call_in, tend_sprites
from halls_shared.arena.rules.foes import admit
from halls_shared.arena.rules.run import Run
from halls_shared.arena.schema.balance import Waves
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.state import Arrival, Phase
from halls_shared.arena.units import FINE, SUBPIXELS, ticks
from halls_shared.rng import Stream, stream

MAX_ARRIVALS = 300
_SCATTER = 24 * SUBPIXELS
_SURGE_PAIR = 14
"""About how many enemies come in a turn of each kind together."""
_FILE_TICKS = 24
"""The members of a pack come out of one gate this far apart."""
_WARNING_TICKS = 15
"""How often the arrivals are searched for one to foretell."""


def paced_ticks(milliseconds: int, pace: int) -> int:
    return ticks(milliseconds * PERMILLE // pace)


def plan_wave(content: Content, seed: int, wave: int, pace: int = PERMILLE) -> list[Arrival]:
    """They come in packs of one kind, one to three strong, the last of them as the spread ends."""
    rules, luck = content.balance.waves, stream(seed, "wave", wave)
    count = min(rules.enemies + rules.enemies_per_wave * wave, MAX_ARRIVALS)
    spread = paced_ticks(
        min(rules.longest_spread_ms, rules.spread_ms + rules.spread_per_wave_ms * wave), pace
    )
    arrivals: list[Arrival] = []
    for kind, left in _surges(rules, luck, count):
        while left:
            pack, gate = min(left, luck.between(1, min(3, 1 + wave // 2))), luck.next_u32()
            is_last = len(arrivals) + pack == count
            after = spread if is_last else spread * len(arrivals) // max(1, count - 1)
            for place in range(pack):
                gate += 2 * content.enemy[kind].scatters
                arrivals.append(_arrival(content, luck, kind, gate, after + place * _FILE_TICKS))
            left -= pack
    if wave % rules.golem_every == 0:
        arrivals.append(_arrival(content, luck, rules.golem, luck.next_u32(), spread * 2 // 5))
    if wave >= rules.champion_from:
        arrivals.append(_arrival(content, luck, rules.champion, luck.next_u32(), spread * 7 // 10))
    return sorted(arrivals, key=lambda arrival: arrival.after_ticks)


def _surges(rules: Waves, luck: Stream, count: int) -> Iterator[tuple[str, int]]:
    """The two kinds take turns, each for long enough that changing runes is worth it.

    The one that carries iron leads, so that a run's first iron never depends on luck.
    """
    heavy = (count * rules.heavy_share + PERMILLE // 2) // PERMILLE
    left = [heavy, count - heavy]
    for turns in range(max(2, count // _SURGE_PAIR), 0, -1):
        for side, kind in enumerate((rules.heavy, rules.light)):
            even_share = max(1, left[side] // turns + luck.between(-1, 1))
            size = left[side] if turns == 1 else min(even_share, left[side])
            left[side] -= size
            yield kind, size


def _arrival(content: Content, luck: Stream, kind: str, gate: int, after_ticks: int) -> Arrival:
    enemy = content.enemy[kind]
    x, y = content.balance.waves.gates[enemy.gates[gate % len(enemy.gates)]]
    x, y = x * SUBPIXELS + luck.between(-2 * _SCATTER, 2 * _SCATTER), y * SUBPIXELS + luck.below(2 * _SCATTER)
    return Arrival(after_ticks, kind, x, y, luck.pick((1, -1)), luck.chance(enemy.loot.essence_chance))


def is_resting(run: Run) -> bool:
    """Whether the next wave can be held back."""
    return run.state.phase is Phase.BREATHER and not run.state.foes


def is_overdue(run: Run) -> bool:
    """Whether a breather has been held past its own length. Mana and charge then stand still.

    Going by the held ticks would let a client hold all but those in which mana flows.
    """
    state = run.state
    return state.phase is Phase.BREATHER and state.tick - state.phase_began >= _breather_ticks(run)


def _breather_ticks(run: Run) -> int:
    return paced_ticks(run.balance.waves.breather_ms, run.terms.acceleration.pace)


def why_not_call(run: Run) -> str:
    if run.state.foes:
        return "Clear the floor first."
    return "The wave is on its way." if run.state.phase is Phase.COUNTDOWN else ""


def call(run: Run) -> None:
    """Skips the wait for the next wave, or for this one's next enemy. It saves time, and forgoes its mana."""
    state = run.state
    if state.phase is Phase.BREATHER:
        announce(run)
    elif state.arrivals:
        state.wave_began = min(state.wave_began, state.tick - state.arrivals[0].after_ticks)
        _warn(run, state.tick - state.wave_began)


def turn_cycle(run: Run) -> None:
    state = run.state
    if state.phase is Phase.FIGHT:
        _fight_on(run)
    elif state.tick >= state.phase_ends:
        (announce if state.phase is Phase.BREATHER else _begin)(run)


def announce(run: Run) -> None:
    state, pace = run.state, run.terms.acceleration.pace
    state.wave = state.tally.waves + 1
    state.arrivals = plan_wave(run.content, run.terms.seed, state.wave, pace)
    _enter(run, Phase.COUNTDOWN, paced_ticks(run.balance.waves.countdown_ms, pace))
    run.events.append(events.WaveAnnounced(state.wave))


def _begin(run: Run) -> None:
    run.state.wave_began = run.state.tick
    _enter(run, Phase.FIGHT, ticks(run.balance.waves.timeout_ms))
    run.events.append(events.WaveBegan(run.state.wave))


def _enter(run: Run, phase: Phase, length_ticks: int) -> None:
    state = run.state
    state.phase, state.phase_began, state.phase_ends = phase, state.tick, state.tick + length_ticks


def _fight_on(run: Run) -> None:
    state = run.state
    elapsed = state.tick - state.wave_began
    while state.arrivals and state.arrivals[0].after_ticks <= elapsed:
        admit(run, state.arrivals.pop(0))
    if state.tick % _WARNING_TICKS == 0:
        _warn(run, elapsed)
    tend_sprites(run)
    if not (state.arrivals or state.foes):
        _clear(run)
    elif state.tick >= state.phase_ends:
        _time_out(run)


def _warn(run: Run, elapsed: int) -> None:
    enemies = run.content.enemy
    for arrival in run.state.arrivals:
        warning_ms, away = enemies[arrival.kind].warning_ms, arrival.after_ticks - elapsed
        if warning_ms and not arrival.is_foretold and away <= ticks(warning_ms):
            arrival.is_foretold = True
            run.events.append(events.Foretold(arrival.kind, away))


def _clear(run: Run) -> None:
    state = run.state
    mana = scale(run.balance.waves.bonus_mana * state.wave, run.terms.acceleration.income)
    state.tally.cleared += 1
    run.gain_mana(mana * FINE)
    run.events.append(events.WaveCleared(state.wave, mana))
    run.heal(run.balance.mage.wave_heal)
    _rest(run)


def _time_out(run: Run) -> None:
    is_boosted = run.terms.last_tick is None
    if is_boosted:
        run.state.boosted_until = run.state.tick + ticks(run.balance.waves.stuck_boost_ms)
    run.events.append(events.WaveTimedOut(run.state.wave, is_boosted))
    _rest(run)


def _rest(run: Run) -> None:
    run.state.tally.waves += 1
    call_in(run)
    _enter(run, Phase.BREATHER, _breather_ticks(run))
