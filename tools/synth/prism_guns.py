"""Prism Storm's further guns, and their shots meeting prisms and armour.

These repeat for minutes on end, so each is quiet, dry, and over before it can sound again.
"""

from .core import Rng, Signal, delay, mix, note, notes, sequence
from .cue import Cue
from .envelopes import glide, strike, swell
from .filters import lowpass, saturate
from .instruments import air, ping, thump
from .oscillators import fm, sine
from .prism_palette import blast, drop, tick

BEAM_CHORDS = ("A4 E5 A5", "C5 E5 C6", "A4 D5 A5", "C5 G5 C6")


def beam(rng: Rng, take: int) -> Signal:
    """One note fans out into a glass chord."""
    length = 0.085
    return sequence(0.006, (
        fm(length, pitch, 3.5, glide(length, 0.6, 0.1)) * strike(length, 0.006, 14)
        for pitch in notes(BEAM_CHORDS[take])
    ))


def rail(rng: Rng, take: int) -> Signal:
    """A crack, a kick, and the twang of the rails."""
    length = 0.27
    start, depth = ((1500, 4.0), (1250, 4.8), (1750, 3.4))[take]
    twang = fm(length, drop(length, start, note("A2")), 2, depth * glide(length, 1, 0.3))
    whole = mix(0.7 * thump(0.2, 200, note("A1")), 0.5 * blast(rng, 0.035, 3200, 1500),
                0.8 * twang * strike(length, 0.003, 22))
    return lowpass(saturate(whole, 1.5), 3500)


def scatter(rng: Rng, take: int) -> Signal:
    """A blunt cough of noise, and pellets leaving a moment apart."""
    pellets = mix(*(delay(when, ping(0.03, drop(0.03, 2 * pitch, pitch), 1, 0.8))
                    for when, pitch in zip(rng.uniform(0.005, 0.07, 5), notes("A4 C5 D5 E5 G5"))))
    return saturate(mix(blast(rng, 0.18, 1700, 450), 0.45 * thump(0.09, 240, note("E2")),
                        0.2 * pellets), 1.5)


def needle(rng: Rng, take: int) -> Signal:
    """A breath through a straw. It flicks upwards, where the plain shot falls."""
    length = 0.05
    pitch = drop(length, (700, 620, 780)[take], note("D6"))
    return mix(0.5 * sine(length, pitch), air(rng, length, 2 * pitch, 4)) * swell(length, 0.25)


def drone(rng: Rng, take: int) -> Signal:
    """A toy's hollow pip."""
    length = 0.035
    pitch = drop(length, (1300, 1150, 1450)[take], note("G5"))
    return fm(length, pitch, 2, (0.6, 0.8, 0.45)[take]) * strike(length, 0.003, 16)


def guard(rng: Rng, take: int) -> Signal:
    """A ricochet: a tap on plate, and a whine that skips away."""
    length, pitch = 0.085, notes("E6 G6 D6")[take]
    whine = fm(length, pitch * glide(length, 1.5, 1.1, 1), 1.41, glide(length, 0.7, 0.15))
    return mix(0.8 * tick(rng, 2000), 0.7 * ping(0.03, pitch / 4, 2.76, 2),
               delay(0.012, 0.55 * whine * strike(length, 0.006, 16)))


CUES = (
    Cue("storm-beam", beam, peak_db=-24, takes=len(BEAM_CHORDS)),
    Cue("storm-rail", rail, peak_db=-20, takes=3),
    Cue("storm-scatter", scatter, peak_db=-20, takes=3),
    Cue("storm-needle", needle, peak_db=-25, takes=3),
    Cue("storm-drone", drone, peak_db=-28, takes=3),
    Cue("storm-guard", guard, peak_db=-21, takes=3),
)
