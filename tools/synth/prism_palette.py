"""Gestures that Prism Storm's recipes share, so that they sound like one game."""

from .core import Control, Rng, Signal, delay, mix, normalise, notes, sequence
from .envelopes import glide, strike
from .filters import saturate
from .instruments import air, neon, ping
from .oscillators import sine

SHARD_SCALE = notes("E6 G6 A6 C7 D7 E7 G7")


def drop(seconds: float, start: float, end: float) -> Signal:
    """A pitch that falls quickly and settles, so that `end` is the note heard."""
    return end + (start - end) * glide(seconds, 1, 0.003)


def pings(step: float, ring: float, names: str) -> Signal:
    return normalise(sequence(step, (ping(ring, pitch) for pitch in notes(names))))


def stab(seconds: float, names: str) -> Signal:
    """A chord that starts bright and closes. Saws in phase are all peak, so it is saturated."""
    chord = neon(seconds, notes(names), glide(seconds, 5000, 1800, 700))
    return saturate(chord, 2.8) * strike(seconds, 0.006, 12)


def shards(rng: Rng, seconds: float, count: int) -> Signal:
    """Glass scattering in key, the later pieces fainter."""
    return normalise(mix(*(
        delay(seconds * when, (1 - 0.85 * when) * ping(0.12, rng.choice(SHARD_SCALE), 2.32, 0.7))
        for when in rng.random(count) ** 1.5
    )))


def blast(rng: Rng, seconds: float, start: float, end: float) -> Signal:
    """A band of noise that falls as it fades."""
    return normalise(air(rng, seconds, glide(seconds, start, end), 1.2)
                     * strike(seconds, fall_db=22))


def echo(step: float, sound: Signal) -> Signal:
    return sequence(step, (level * sound for level in (1, 0.35, 0.12)))


def throb(seconds: float, hertz: Control, depth: float) -> Signal:
    """A multiplier that dips from 1 by `depth`, `hertz` times a second."""
    return 1 - depth * (1 - sine(seconds, hertz)) / 2


def tick(rng: Rng, hertz: float) -> Signal:
    """A catch or a relay: noise too short to have a pitch."""
    return blast(rng, 0.018, hertz, 0.8 * hertz)
