"""The chimes, horn calls and detunings that Ember Tide's recipes share."""

from .core import Rng, Signal, mix, normalise, notes, sequence
from .instruments import CHIME, horn, struck


def tuning(take: int) -> float:
    """A pitch factor that sets takes apart without making a scale of them."""
    return (1.0, 0.9, 1.12, 0.82)[take % 4]


def chimes(step: float, ring: float, names: str) -> Signal:
    return normalise(sequence(step, (struck(CHIME, ring, pitch) for pitch in notes(names))))


def horns(rng: Rng, seconds: float, names: str) -> Signal:
    return normalise(mix(*(horn(rng, seconds, pitch) for pitch in notes(names))))


def fanfare(rng: Rng, step: float, names: str) -> Signal:
    return sequence(step, (horn(rng, 1.5 * step, pitch) for pitch in notes(names)))
