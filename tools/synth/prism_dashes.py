"""The dash of each Prism Storm ship. All are moving air, and differ in what rides on it."""

import numpy as np

from .core import RATE, Rng, Signal, delay, mix, normalise, note, notes, timeline
from .cue import Cue
from .envelopes import gate, glide, strike, swell
from .filters import highpass
from .instruments import air, neon, ping, thump
from .oscillators import fm
from .prism_palette import drop, tick
from .reverb import reverb


def _flange(sound: Signal, lag: Signal) -> Signal:
    """Subtract a copy that is `lag` seconds late, which sweeps a comb of notches through it."""
    time = timeline(len(sound) / RATE)
    return normalise(sound - np.interp(time - lag, time, sound, left=0))


def dash(rng: Rng, take: int) -> Signal:
    """A pane of glass flies past, and its note dips as it goes."""
    length = 0.22
    near, far = notes(("A6 E6", "G6 D6")[take])
    rush = air(rng, length, near * glide(length, 1.2, 3, 1.5, 0.7), 2.2)
    glass = fm(length, glide(length, near, near, far, far), 2.32, 0.6)
    return reverb(rng, mix(rush, 0.24 * glass) * swell(length, 0.18), 0.25, 0.15)


def lance(rng: Rng, take: int) -> Signal:
    """A blade is drawn: a thin edge that leaps to its note and holds it."""
    length, pitch = 0.44, notes("E6 D6")[take]
    rise = drop(length, pitch / 2, pitch)
    edge = normalise(highpass(neon(length, [rise], 4 * rise), 1.5 * rise))
    rush = air(rng, length, glide(length, 1800, 5500, 6500, 7000), 3)
    whole = mix(0.6 * edge, rush, 0.5 * air(rng, length, glide(length, 700, 1800), 1.5))
    return reverb(rng, whole * strike(length, 0.025, 13), 0.35, 0.2)


def manta(rng: Rng, take: int) -> Signal:
    """One beat of a broad wing."""
    length = 0.14
    wing = air(rng, length, glide(length, 600, 1900, 500), 1.5) * swell(length, 0.3)
    return mix(wing, delay(0.035, 0.7 * thump(0.16, 260, notes("E2 D2")[take])))


def wraith(rng: Rng, take: int) -> Signal:
    """A hollow chord cancels itself away, and comes back."""
    length = 0.38
    ghost = mix(neon(length, notes(("A4 E5", "G4 D5")[take]), 2500),
                0.4 * air(rng, length, 2200, 0.6))
    shifted = _flange(ghost, glide(length, 0.004, 0.0006, 0.00004, 0.0006, 0.004))
    return reverb(rng, shifted * gate(length, 0.025, 0.08), 0.35, 0.25)


def ready(rng: Rng, take: int) -> Signal:
    """A bright tick, above the highest geom."""
    return mix(0.5 * tick(rng, 6000), ping(0.08, note("A7"), 2, 0.5),
               0.5 * ping(0.04, note("E7"), 1, 1))


CUES = (
    Cue("storm-dash", dash, peak_db=-13, takes=2),
    Cue("storm-dash-lance", lance, peak_db=-14, takes=2),
    Cue("storm-dash-manta", manta, peak_db=-12, takes=2),
    Cue("storm-dash-wraith", wraith, peak_db=-15, takes=2),
    Cue("storm-dash-ready", ready, peak_db=-16),
)
