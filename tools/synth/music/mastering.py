"""Measures loudness, and brings a loop to the level at which the sound effects sit above it."""

import numpy as np

from ..core import RATE, Signal, gain
from .effects import convolve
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


def _limit(loop: Signal) -> Signal:
    """Turn down smoothly around each peak that is over the ceiling."""
    length, ceiling = loop.shape[1], gain(CEILING_DB)
    starts = np.arange(0, length, LIMITER_BLOCK)
    peaks = np.maximum.reduceat(np.abs(loop).max(axis=0), starts)
    allowed = ceiling / np.maximum(peaks, ceiling)
    reach = range(-LIMITER_REACH, LIMITER_REACH + 1)
    held = np.min([np.roll(allowed, shift) for shift in reach], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in reach[1:-1]], axis=0)
    return loop * np.interp(np.arange(length), starts, smooth, period=length)


def master(loop: Signal) -> Signal:
    loop = _without_rumble(loop)
    return _limit(loop * gain(TARGET_LUFS - loudness(loop)))
