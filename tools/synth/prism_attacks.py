"""Prism Storm's foes attacking, and the warnings that come first.

What is hostile leans on the tritone and on clanging FM, so it is never taken for the ship's guns.
"""

from .core import Rng, Signal, delay, mix, note, notes, sequence
from .cue import Cue
from .envelopes import gate, glide, strike, swell
from .filters import lowpass, saturate
from .instruments import air, crackle, neon, ping, rumble, thump, zap
from .oscillators import fm, sine
from .prism_palette import blast, drop, throb, tick
from .reverb import reverb

TRITONE = 2 ** 0.5


def aim(rng: Rng, take: int) -> Signal:
    """A whine climbs and flutters faster. It has no tail, so that its end times the attack."""
    length = 0.8
    pitch = glide(length, note("E5"), note("A6"))
    whine = mix(fm(length, pitch, 1, 0.6), 0.35 * sine(length, pitch / TRITONE))
    return (whine * throb(length, glide(length, 9, 32), 0.65) * glide(length, 0.4, 1)
            * gate(length, 0.015, 0.015))


def snipe(rng: Rng, take: int) -> Signal:
    """A whip's crack, and a bolt that screams down to the tritone."""
    length = 0.2
    pitch = glide(length, notes("A7 G7")[take], note("D#6"), note("D#5"))
    bolt = fm(length, pitch, TRITONE, glide(length, 1.2, 0.6)) * strike(length, fall_db=20)
    return reverb(rng, mix(0.7 * bolt, blast(rng, 0.05, 6000, 2500)), 0.25, 0.15)


def orb(rng: Rng, take: int) -> Signal:
    """A soft, wobbling "bwom"."""
    length, pitch = 0.17, notes("D4 C4 E4")[take]
    wobble = drop(length, 0.7 * pitch, pitch) * (1 + 0.05 * sine(length, 24))
    return fm(length, wobble, TRITONE, glide(length, 1.3, 0.3)) * swell(length, 0.2)


def charge(rng: Rng, take: int) -> Signal:
    """A kick, and something heavy gallops past."""
    length = 0.6
    pitch = notes("A2 G2")[take] * glide(length, 0.75, 1.5, 1.4, 0.9)
    roar = mix(neon(length, [pitch, TRITONE * pitch], 7 * pitch), air(rng, length, 8 * pitch, 1))
    rush = saturate(roar, 2.5) * throb(length, 17, 0.6) * gate(length, 0.03, 0.35)
    return mix(0.6 * thump(0.15, 220, 60), rush)


def nova(rng: Rng, take: int) -> Signal:
    """A round boom with no splinters, and a hollow ring that widens."""
    length, pitch = 0.55, notes("D2 C2")[take]
    ring = mix(air(rng, length, glide(length, 350, 1100, 1800), 7),
               0.7 * fm(length, drop(length, 8 * pitch, 4 * pitch), 2, 0.7))
    boom = mix(thump(0.3, 260, pitch), 0.8 * rumble(rng, 0.25, 1400, 180),
               0.7 * ring * throb(length, 11, 0.6) * strike(length, 0.05, 12))
    return reverb(rng, saturate(boom, 1.6), 0.6, 0.2)


def laser(rng: Rng, take: int) -> Signal:
    """An arc catches, and a searing buzz swings across the arena."""
    length = 1.1
    pitch = drop(length, note("A2"), note("A3"))
    ray = neon(length, [pitch / 2, pitch, 2 * TRITONE * pitch],
               glide(length, 900, 4500, 1800, 3800, 1200))
    sear = mix(saturate(ray, 3), 0.2 * fm(length, 8 * pitch, TRITONE, 0.8))
    whole = mix(0.8 * zap(rng, 0.14, 600, 3200), 0.5 * thump(0.2, 220, note("A1")),
                0.4 * crackle(rng, length, 200, 5000),
                delay(0.06, 0.7 * sear * throb(length, 55, 0.3) * gate(length, 0.04, 0.3)))
    return reverb(rng, whole, 0.35, 0.2)


def surge(rng: Rng, take: int) -> Signal:
    """A breaker gathers: a roar that climbs, with countless motes glittering in it."""
    length = 1.45
    roar = mix(air(rng, length, glide(length, 200, 600, 2600), 0.9),
               0.5 * neon(length, notes("A1 A2 D#3"), glide(length, 250, 1500)))
    motes = mix(*(delay(1.35 * when, when * ping(0.05, 700 * 2 ** (2 * when + rng.random()), 1, 1))
                  for when in rng.random(90) ** 0.6))
    swelling = saturate(roar, 1.8) * glide(length, 0.3, 0.6, 1, 1) * gate(length, 0.06, 0.25)
    return reverb(rng, mix(swelling, 0.2 * motes), 0.35, 0.2)


def ward_hit(rng: Rng, take: int) -> Signal:
    """A hull clangs, and a klaxon see-saws across a tritone."""
    length = 0.085
    klaxon = sequence(0.095, (fm(length, pitch, 2, 1.6) * gate(length, 0.005, 0.015)
                              for pitch in notes("A5 D#5 A5 D#5")))
    hull = mix(ping(0.2, note("E3"), 2.76, 4), 0.6 * tick(rng, 1500))
    return reverb(rng, mix(hull, delay(0.04, 0.7 * lowpass(klaxon, 4000))), 0.3, 0.15)


CUES = (
    Cue("storm-aim", aim, peak_db=-15),
    Cue("storm-snipe", snipe, peak_db=-11, takes=2),
    Cue("storm-orb", orb, peak_db=-22, takes=3),
    Cue("storm-charge", charge, peak_db=-11, takes=2),
    Cue("storm-nova", nova, peak_db=-10, takes=2),
    Cue("storm-laser", laser, peak_db=-7),
    Cue("storm-surge", surge, peak_db=-8),
    Cue("storm-ward-hit", ward_hit, peak_db=-11),
)
