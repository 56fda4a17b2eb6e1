"""The ways in which a foe of Ember Tide dies. They play very often, so each is short and dry."""

from .core import Rng, Signal, delay, mix, notes
from .cue import Cue
from .ember_phrases import tuning
from .envelopes import glide, strike
from .filters import saturate
from .instruments import GLASS, air, bubble, crackle, struck, thump
from .noise import wander


def burn(rng: Rng, take: int) -> Signal:
    """A puff of flame, and a sizzle."""
    length = 0.2
    puff = air(rng, length, tuning(take) * glide(length, 500, 1300, 600), 1.1)
    return mix(puff * strike(length, 0.018, 22), 0.4 * crackle(rng, length, 260, 3200))


def shatter(rng: Rng, take: int) -> Signal:
    """A snap, and a few splinters of ice."""
    snap = air(rng, 0.04, 3000 * tuning(take), 1) * strike(0.04, fall_db=26)
    pitches = rng.permutation(notes("D6 E6 A6 B6 D7 E7"))[:4]
    return mix(snap, *(delay(0.004 + 0.02 * index + rng.uniform(0, 0.01),
                             0.4 * 0.75 ** index * struck(GLASS, 0.1, pitch))
                       for index, pitch in enumerate(pitches)))


def crush(rng: Rng, take: int) -> Signal:
    """A thud, a shell giving way, and a squelch."""
    length, tune = 0.11, tuning(take)
    crunch = air(rng, length, tune * glide(length, 1500, 500), 1) * wander(rng, length, 320, 1)
    return saturate(mix(0.7 * thump(0.12, 210 * tune, 70 * tune),
                        crunch * strike(length, 0.003, 20),
                        delay(0.04, 0.2 * bubble(0.06, 260 * tune))), 1.4)


CUES = (
    Cue("die-burn", burn, peak_db=-19, takes=3),
    Cue("die-shatter", shatter, peak_db=-20, takes=3),
    Cue("die-crush", crush, peak_db=-18, takes=3),
)
