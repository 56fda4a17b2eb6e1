"""Curves over time. The loudness envelopes all start and end at zero."""

import numpy as np

from .core import Signal, gain, samples, timeline


def _ease(progress: Signal) -> Signal:
    eased: Signal = np.sin(np.clip(progress, 0, 1) * np.pi / 2) ** 2
    return eased


def gate(seconds: float, attack: float, release: float) -> Signal:
    """Rise, hold and fall."""
    time = timeline(seconds)
    return _ease(time / attack) * _ease(time[::-1] / release)


def strike(seconds: float, attack: float = 0.002, fall_db: float = 45) -> Signal:
    """Rise at once and die away, as something struck does."""
    return gate(seconds, attack, seconds / 5) * glide(seconds, 1, gain(-fall_db))


def fall(seconds: float, time_constant: float) -> Signal:
    """Start at 1 and decay. It needs a gate before it can be a loudness envelope."""
    decay: Signal = np.exp(-timeline(seconds) / time_constant)
    return decay


def swell(seconds: float, crest: float) -> Signal:
    """Rise until the fraction `crest` of the length, then fall."""
    return gate(seconds, seconds * crest, seconds * (1 - crest))


def glide(seconds: float, *stops: float) -> Signal:
    """Pass through evenly spaced positive values, at a steady rate in octaves or decibels."""
    position = np.linspace(0, len(stops) - 1, samples(seconds))
    return np.exp(np.interp(position, np.arange(len(stops)), np.log(stops)))


def stairs(seconds: float, *stops: float) -> Signal:
    """Hold each value for an equal time, and jump between them."""
    count = samples(seconds)
    held: Signal = np.array(stops, dtype=np.float64)[np.arange(count) * len(stops) // count]
    return held
