"""Synthesiser voices."""

from ..core import Control, Rng, Signal, mix
from ..envelopes import fall, gate, swell
from ..oscillators import fm
from .spectra import above, colour, overdrive, pulse, sawtooth, unit, vibrato, wave


def _stack(rng: Rng, seconds: float, hertz: Control, cutoff: Control) -> Signal:
    """Five saws, unevenly detuned so that their beats never line up."""
    return unit(mix(*(
        level * wave(rng, seconds, hertz * detune, sawtooth, cutoff, 1.1)
        for detune, level in ((1, 1), (0.9905, 0.4), (0.996, 0.55), (1.0045, 0.55), (1.0088, 0.4))
    )))


def pad(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = seconds + 0.35
    return _stack(rng, length, hertz, 900 + 1900 * swell(length, 0.6)) * gate(length, 0.12, 0.45)


def stab(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = seconds + 0.08
    chord = _stack(rng, length, hertz, 900 + 6000 * fall(length, 0.07))
    return chord * fall(length, 0.25) * gate(length, 0.003, 0.08)


def supersaw(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = seconds + 0.1
    saws = _stack(rng, length, hertz * vibrato(rng, length, 0.003), 4200 + 3000 * fall(length, 0.2))
    return colour(saws, above(250)) * gate(length, 0.008, 0.11)


def square(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A hollow lead that slides into each note, with a softer octave beneath."""
    length = seconds + 0.05
    pitch = hertz * vibrato(rng, length, 0.007, 0.3) * (1 - 0.03 * fall(length, 0.014))
    cutoff = 2300 + 3500 * fall(length, 0.1)
    pair = mix(wave(rng, length, pitch, pulse(0.44), cutoff, 1.3),
               0.35 * wave(rng, length, 0.5015 * pitch, sawtooth, cutoff))
    return pair * (0.75 + 0.25 * fall(length, 0.1)) * gate(length, 0.004, 0.06)


def blip(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = 0.26
    tone = wave(rng, length, hertz, pulse(0.3), 1.3 * hertz + 5000 * fall(length, 0.04), 1.8)
    return tone * fall(length, 0.08) * gate(length, 0.002, 0.08)


def tines(rng: Rng, seconds: float, hertz: float) -> Signal:
    """An FM electric piano."""
    length = seconds + 0.3
    body = fm(length, hertz, 1, 0.4 + 1.3 * fall(length, 0.3))
    spark = 0.2 * fm(length, hertz, 7, 0.8) * fall(length, 0.07)
    return (body + spark) * fall(length, 0.9) * gate(length, 0.002, 0.3)


def sub(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A sine, with enough grit to be heard on a small speaker."""
    length = seconds + 0.04
    return overdrive(1.8 * fm(length, hertz, 1, 0.55)) * gate(length, 0.008, 0.05)


def saw_bass(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = seconds + 0.03
    tone = wave(rng, length, hertz, sawtooth, 330 + 2100 * fall(length, 0.06), 1.6)
    return overdrive(0.7 * tone) * gate(length, 0.003, 0.035)


def acid(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A squelching filter, overdriven. Each take opens it by a different amount."""
    length = seconds + 0.025
    cutoff = 380 + rng.uniform(1200, 3200) * fall(length, 0.07)
    squelch = colour(overdrive(wave(rng, length, hertz, sawtooth, cutoff, 6)), above(170))
    return squelch * gate(length, 0.003, 0.03)
