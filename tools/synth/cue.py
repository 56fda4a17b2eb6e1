"""A cue is a recipe with its place in the mix. This seeds, renders and masters its takes."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .core import RATE, Rng, Signal, gain, normalise, samples
from .envelopes import gate, swell
from .filters import highpass

LOWEST_HERTZ = 30
START_DB = -34  # Against the peak: what is quieter is trimmed from the start,
END_DB = -54  # and from the end.
FADE_IN = 0.003
FADE_OUT = 0.015
LOOP_OVERLAP = 1.0  # A loop is this much shorter than its recipe.

Recipe = Callable[[Rng, int], Signal]  # The integer is the take, counted from 0.


@dataclass(frozen=True)
class Cue:
    name: str
    recipe: Recipe
    peak_db: float  # The game plays every file at one volume, so this is the mix.
    takes: int = 1
    loops: bool = False  # Its end leads into its start, so it is neither trimmed nor faded.

    def stem(self, take: int) -> str:
        return self.name if self.takes == 1 else f"{self.name}.{take + 1}"

    def render(self, take: int) -> Signal:
        """Each take has a seed of its own, so editing one recipe changes no other sound."""
        rng = np.random.default_rng([zlib.crc32(self.name.encode()), take])
        raw = self.recipe(rng, take)
        if not (np.isfinite(raw).all() and raw.any()):
            raise ValueError(f"{self.stem(take)} is silent or not finite")
        return gain(self.peak_db) * (_master_loop(raw) if self.loops else _master(raw))


def _master(raw: Signal) -> Signal:
    """Trim the silence, fade both ends, remove the offset and scale to a peak of 1."""
    sound = normalise(highpass(raw, LOWEST_HERTZ))
    start = np.flatnonzero(np.abs(sound) > gain(START_DB))[0]
    end = np.flatnonzero(np.abs(sound) > gain(END_DB))[-1]
    seconds = float(end - start) / RATE
    sound = sound[start:end] * gate(seconds, FADE_IN, FADE_OUT)
    hump = swell(seconds, 0.5)  # Subtracting a constant would lift the ends off zero.
    return normalise(sound - hump * float(sound.sum() / hump.sum()))


def _master_loop(raw: Signal) -> Signal:
    """Fade the end into the start at a constant power, and scale to a peak of 1."""
    sound, overlap = highpass(raw, LOWEST_HERTZ), samples(LOOP_OVERLAP)
    angle = np.linspace(0, np.pi / 2, overlap)
    loop = sound[:-overlap].copy()
    loop[:overlap] = np.sin(angle) * sound[:overlap] + np.cos(angle) * sound[-overlap:]
    return normalise(loop - loop.mean())
