"""Changes spread over time, and calls put off until later, at the player's animation speed."""

from collections.abc import Callable
from dataclasses import dataclass
from math import exp

from halls_client.settings import Settings

Ease = Callable[[float], float]


def linear(progress: float) -> float:
    return progress


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def overshoot(progress: float) -> float:
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def approach(value: float, goal: float, rate: float) -> float:
    """One step of an exponential ease, which arrives instead of creeping for ever."""
    value = goal + (value - goal) * exp(-rate)
    return goal if abs(value - goal) < 0.002 else value


@dataclass(slots=True, eq=False)
class _Tween:
    seconds: float
    step: Callable[[float], object]
    ease: Ease
    elapsed_seconds: float
    then: Callable[[], object] | None
    motion: bool


class Tweens:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._running: list[_Tween] = []

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def run(
        self,
        seconds: float,
        step: Callable[[float], object],
        *,
        ease: Ease = ease_out,
        delay: float = 0,
        then: Callable[[], object] | None = None,
        motion: bool = False,
    ) -> None:
        """Call `step` each frame with eased progress. With reduced motion, `motion` jumps to its end."""
        self._running.append(_Tween(seconds, step, ease, -delay, then, motion))

    def to(
        self,
        target: object,
        attribute: str,
        goal: float,
        seconds: float,
        *,
        ease: Ease = ease_out,
        delay: float = 0,
        then: Callable[[], object] | None = None,
        motion: bool = False,
    ) -> None:
        """Move an attribute to `goal` from the value it has when the delay ends."""
        start: float | None = None

        def step(progress: float) -> None:
            nonlocal start
            start = getattr(target, attribute) if start is None else start
            setattr(target, attribute, start * (1 - progress) + goal * progress)

        self.run(seconds, step, ease=ease, delay=delay, then=then, motion=motion)

    def after(self, seconds: float, call: Callable[[], object]) -> None:
        self.run(0, linear, delay=seconds, then=call)

    def finish(self) -> None:
        """Bring all that are running to their ends at once, in the order they would have ended."""
        ending, self._running = self._running, []
        for tween in sorted(ending, key=_seconds_left):
            _end(tween)

    def update(self, dt: float) -> None:
        for tween in self._running:
            tween.elapsed_seconds += dt
        for tween in sorted((t for t in self._running if _seconds_left(t) <= 0), key=_seconds_left):
            if tween in self._running:  # An earlier one's `then` may have called `finish`.
                self._running.remove(tween)
                _end(tween)
        for tween in [tween for tween in self._running if 0 < tween.elapsed_seconds < tween.seconds]:
            skipped = tween.motion and self._settings.reduced_motion
            tween.step(tween.ease(1 if skipped else tween.elapsed_seconds / tween.seconds))


def _seconds_left(tween: _Tween) -> float:
    return tween.seconds - tween.elapsed_seconds


def _end(tween: _Tween) -> None:
    tween.step(tween.ease(1))
    if tween.then:
        tween.then()
