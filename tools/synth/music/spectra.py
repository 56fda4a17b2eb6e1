"""Tone colour without a loop over samples: wavetable oscillators and filters made of FFTs."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ..core import RATE, Control, Rng, Signal, samples, timeline
from ..filters import FLAT
from ..noise import wander, white

TABLE_SIZE = 4096
SWEEP_TABLES = 24
HIGHEST_HARMONIC = 14000

Spectrum = Callable[[Signal], Signal]  # From harmonic numbers to their amplitudes.
Response = Callable[[Signal], Signal]  # From frequencies to their gains.


def sawtooth(harmonics: Signal) -> Signal:
    return 1 / harmonics


def pulse(width: float) -> Spectrum:
    def spectrum(harmonics: Signal) -> Signal:
        levels: Signal = np.sin(np.pi * width * harmonics) / harmonics
        return levels

    return spectrum


def drawbars(*levels: float) -> Spectrum:
    """The given levels for the first harmonics, and nothing above them."""
    return lambda harmonics: np.interp(harmonics, np.arange(len(levels)) + 1, levels, right=0)


def below(hertz: Control, q: float = FLAT) -> Response:
    """The gain of a two-pole lowpass filter."""
    return lambda at: 1 / np.hypot(1 - (at / hertz) ** 2, at / (hertz * q))


def above(hertz: float) -> Response:
    return lambda at: below(hertz)(at) * (at / hertz) ** 2


def resonances(floor: float, *peaks: tuple[float, float, float]) -> Response:
    """A body or a vowel. Each peak is a frequency, a bandwidth and a gain."""
    def response(at: Signal) -> Signal:
        gains = np.full(len(at), float(floor))
        for hertz, width, level in peaks:
            gains += level / (1 + (2 * (at - hertz) / width) ** 2)
        return gains

    return response


def unit(signal: Signal) -> Signal:
    """Scale to a mean power of 1, which keeps a voice even from note to note."""
    return signal / float(np.sqrt(np.mean(signal ** 2)))


def overdrive(signal: Signal) -> Signal:
    """Round off what is over 1, so that the loud start of a note is the most coloured."""
    rounded: Signal = np.tanh(signal)
    return rounded


def colour(signal: Signal, *responses: Response) -> Signal:
    """Filter with no phase shift. That smears an attack, so apply the envelope afterwards."""
    size = 1 << len(signal).bit_length()
    bins, hertz = np.fft.rfft(signal, size), np.fft.rfftfreq(size, 1 / RATE)
    for response in responses:
        bins *= response(hertz)
    return unit(np.fft.irfft(bins)[:len(signal)])


def hiss(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    return colour(white(rng, seconds), above(low), above(low), below(high), below(high))


def vibrato(rng: Rng, seconds: float, depth: float, onset: float = 0.35) -> Signal:
    """A pitch factor. As a player's does, it starts straight and is never quite regular."""
    time = timeline(seconds)
    cycle = np.sin(2 * np.pi * (rng.uniform(5, 6) * time + rng.random()))
    factor: Signal = 1 + depth * cycle * np.minimum(time / onset, 1) ** 2
    return factor * wander(rng, seconds, 6, 0.0015)


def wave(rng: Rng, seconds: float, hertz: Control, spectrum: Spectrum,
         cutoff: Control = HIGHEST_HARMONIC, q: float = FLAT) -> Signal:
    """An oscillator under a lowpass filter. A sweep fades between tables of fixed cutoffs."""
    pitch = np.full(samples(seconds), 1.0) * hertz
    octaves = np.log2(np.atleast_1d(cutoff))
    sweeps = len(octaves) > 1
    rungs = np.linspace(octaves.min(), octaves.max() + 0.01, SWEEP_TABLES if sweeps else 1)
    harmonics = np.arange(1.0, max(HIGHEST_HARMONIC / pitch.max(), 2))
    levels = spectrum(harmonics) * below(2 ** rungs[:, None], q)(harmonics * pitch.mean())
    tables = np.fft.irfft(np.pad(-0.5j * TABLE_SIZE * levels, ((0, 0), (1, 0))), TABLE_SIZE).ravel()

    position = (rng.random() + np.cumsum(pitch / RATE)) * TABLE_SIZE
    whole = position.astype(int)
    across, left, right = position - whole, whole % TABLE_SIZE, (whole + 1) % TABLE_SIZE

    def read(start: int | NDArray[np.int_]) -> Signal:
        tone: Signal = tables[start + left] * (1 - across) + tables[start + right] * across
        return tone

    if not sweeps:
        return unit(read(0))
    height = (octaves - rungs[0]) / (rungs[1] - rungs[0])
    row = height.astype(int)
    up = height - row
    return unit(read(row * TABLE_SIZE) * (1 - up) + read((row + 1) * TABLE_SIZE) * up)
