"""Measures loudness, and brings a piece to the level at which the sound effects sit above it."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from ..core import RATE, Signal, gain
from .effects import convolve
from .score import BASE, Layer
from .spectra import above

TARGET_LUFS = -18
CEILING_DB = -4  # Vorbis, and the peaks between samples, add up to a decibel.
LOWEST_HERTZ = 32
FRAME = 4096
LIMITER_BLOCK = 128
LIMITER_REACH = 8  # Blocks either side of a peak.


def loudness(stereo: Signal) -> float:
    """LUFS, gated and weighted much as in ITU-R BS.1770, so that rests do not count."""
    frames = stereo[:, :stereo.shape[1] // FRAME * FRAME].reshape(2, -1, FRAME)
    frames = frames[:, frames.any(axis=(0, 2))]
    squared = np.fft.rfftfreq(FRAME, 1 / RATE) ** 2
    shelf = 1 + 1.51 * squared ** 2 / (squared ** 2 + 1682.0 ** 4)
    weights = shelf * (squared / (squared + 38 ** 2)) ** 2
    powers = 2 * (np.abs(np.fft.rfft(frames)) ** 2 * weights).sum(axis=(0, 2)) / FRAME ** 2
    blocks = np.convolve(powers, np.full(4, 0.25))
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


def _without_rumble(loop: Signal) -> Signal:
    size = 4 * FRAME
    impulse = np.fft.irfft(above(LOWEST_HERTZ)(np.fft.rfftfreq(size, 1 / RATE)))
    return np.roll(convolve(loop, np.roll(impulse, size // 2)), -size // 2, axis=1)


def _limiting(peaks: Signal, ceiling_db: float) -> Signal:
    """The gain that turns down smoothly around each peak that is over the ceiling."""
    length, ceiling = len(peaks), gain(ceiling_db)
    starts = np.arange(0, length, LIMITER_BLOCK)
    allowed = ceiling / np.maximum(np.maximum.reduceat(peaks, starts), ceiling)
    reach = range(-LIMITER_REACH, LIMITER_REACH + 1)
    held = np.min([np.roll(allowed, shift) for shift in reach], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in reach[1:-1]], axis=0)
    return np.interp(np.arange(length), starts, smooth, period=length)


def _together(layers: dict[str, Layer], stems: dict[str, Signal], names: Sequence[str]) -> Signal:
    """What the game plays when the named layers are in."""
    total = stems[BASE] * min((float(layers[name].settings.get("base_volume", 1))
                               for name in names), default=1)
    for name in names:
        total += stems[name]
    return total


def master(layers: dict[str, Layer], raw: dict[str, Signal],
           headroom_db: float) -> dict[str, Signal]:
    """The target is for the fullest mix that has no boss. All stems share one limiter, which keeps
    every combination of them `headroom_db` or more under the ceiling."""
    stems = {name: _without_rumble(loop) for name, loop in raw.items()}
    for name, layer in layers.items():
        if layer.mono:
            stems[name][:] = stems[name].mean(axis=0)
        stems[name] *= gain(loudness(stems[BASE]) + layer.level_db - loudness(stems[name]))
    usual = [name for name, layer in layers.items() if not layer.settings.get("boss")]
    level = gain(TARGET_LUFS - loudness(_together(layers, stems, usual)))
    peaks = np.zeros(stems[BASE].shape[1])
    for count in range(len(layers) + 1):
        for names in combinations(layers, count):
            peaks = np.maximum(peaks, np.abs(_together(layers, stems, names)).max(axis=0))
    curve = level * _limiting(level * peaks, CEILING_DB - headroom_db)
    return {name: stem * curve for name, stem in stems.items()}
