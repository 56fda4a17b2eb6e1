"""Pitched voices that are plucked or struck. Of the strings, only the harp is left to ring."""

import numpy as np

from ..core import Rng, Signal, mix
from ..envelopes import fall, gate, strike
from ..instruments import BELL, Modes, struck
from ..oscillators import fm, sine
from .spectra import above, below, colour, hiss, overdrive

CELESTA: Modes = ((1, 1, 1), (2, 0.12, 0.5), (4, 0.22, 0.3), (6.27, 0.06, 0.12))
HANDBELL: Modes = ((1, 1, 1), (2, 0.4, 0.7), (3, 0.55, 0.55), (4.2, 0.2, 0.3), (5.4, 0.12, 0.2))
KETTLE: Modes = ((0.62, 0.5, 0.15), (1, 1, 1), (1.5, 0.55, 0.8), (1.98, 0.35, 0.6),
                 (2.44, 0.2, 0.4), (2.9, 0.1, 0.3))


def _string(rng: Rng, seconds: float, hertz: float, ring: float, brightness: float) -> Signal:
    """Where it is plucked leaves gaps among the harmonics, and the high ones die first."""
    place = rng.uniform(0.16, 0.22)
    return mix(*(
        np.sin(np.pi * harmonic * place) / harmonic / (1 + (harmonic * hertz / brightness) ** 2)
        * sine(seconds, harmonic * hertz * (1 + 2e-5 * harmonic ** 2))
        * fall(seconds, ring / (1 + 0.12 * harmonic + harmonic * hertz / 1100))
        for harmonic in range(1, min(28, int(9000 / hertz)) + 1)
    ))


def harp(rng: Rng, seconds: float, hertz: float) -> Signal:
    return _string(rng, 1.8, hertz, 0.85, 2000) * gate(1.8, 0.003, 0.7)


def lute(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = seconds + 0.14
    pick = 0.04 * hiss(rng, length, 1500, 6000) * fall(length, 0.006)
    return (_string(rng, length, hertz, 0.6, 4500) + pick) * gate(length, 0.002, 0.14)


def banjo(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Wire over a drum skin: bright, and soon gone."""
    length = seconds + 0.12
    skin = 0.1 * hiss(rng, length, 600, 5000) * fall(length, 0.008)
    twang = colour(_string(rng, length, hertz, 0.3, 9000), above(520), below(6000))
    return (0.3 * twang + skin) * gate(length, 0.001, 0.12)


def fuzz(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A power chord through an overdriven amplifier. A short one is muted by the palm."""
    length = seconds + 0.06
    ring = 2.5 if seconds > 0.3 else 0.12
    chord = mix(*(_string(rng, length, ratio * hertz, ring, 1800) for ratio in (1, 1.498)))
    cabinet = colour(overdrive(14 * chord), above(85), below(2600, 1.2), below(4000))
    return cabinet * gate(length, 0.003, 0.06)


def upright(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = seconds + 0.07
    return overdrive(1.5 * _string(rng, length, hertz, 0.7, 750)) * gate(length, 0.005, 0.08)


def celesta(rng: Rng, seconds: float, hertz: float) -> Signal:
    return struck(CELESTA, 1.7, hertz)


def icicle(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A clang that is gone at once, and leaves a pure note."""
    length = 0.55
    return fm(length, hertz, 3.5, rng.uniform(0.9, 1.2) * fall(length, 0.06)) * strike(length)


def handbell(rng: Rng, seconds: float, hertz: float) -> Signal:
    return struck(HANDBELL, 2.2, hertz) + 0.25 * struck(HANDBELL, 2.2, hertz + 1.6)


def toll(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A church bell. It holds a minor third, so it suits only the root of a minor chord."""
    return struck(BELL, 6.5, hertz) + 0.4 * struck(BELL, 6.5, 1.004 * hertz)


def timpani(rng: Rng, seconds: float, hertz: float) -> Signal:
    mallet = 0.12 * hiss(rng, 0.2, 100, 1200) * strike(0.2)
    return mix(struck(KETTLE, 1.9, hertz), mallet)
