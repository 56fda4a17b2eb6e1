"""The voices of the guns that Prism Storm's first guns grow into, and of the foes' aimed shots.

Each keeps a trait of its family, and has a note and a gesture of its own. Like the first guns, each
is quiet, dry, and over by about the time that it can sound again.
"""

from .core import Rng, Signal, delay, mix, normalise, note, notes, sequence
from .cue import Cue
from .envelopes import glide, stairs, strike, swell
from .filters import lowpass, saturate
from .instruments import air, neon, ping, thump, zap
from .oscillators import fm, saw, sine
from .prism_palette import blast, drop, shards, throb, tick


def _colour(take: int) -> float:
    """Takes differ by this factor in brightness, and share their notes."""
    return (1.0, 0.85, 1.18)[take]


def _pew(seconds: float, name: str, take: int, ratio: float = 1) -> Signal:
    """The plain shot's falling note."""
    pitch = drop(seconds, 2.8 * _colour(take) * note(name), note(name))
    return (fm(seconds, pitch, ratio, 0.8 / _colour(take) * glide(seconds, 1, 0.2))
            * strike(seconds, 0.004, 24))


def _twang(seconds: float, name: str, take: int, ratio: float) -> Signal:
    """The ring of a rail."""
    pitch = drop(seconds, 13 * _colour(take) * note(name), note(name))
    return fm(seconds, pitch, ratio, 4.5 * glide(seconds, 1, 0.3)) * strike(seconds, 0.003, 20)


def twin(rng: Rng, take: int) -> Signal:
    """Two barrels, a moment and a fourth apart."""
    return sequence(0.028, (_pew(0.055, "C5", take), 0.85 * _pew(0.055, "G4", take)))


def spread(rng: Rng, take: int) -> Signal:
    """Three notes fan out from one."""
    length, start = 0.075, 900 * _colour(take)
    fan = mix(*(fm(length, drop(length, start, pitch), 2, 0.45) for pitch in notes("E4 A4 E5")))
    return mix(fan, air(rng, length, 2 * start, 1.5)) * strike(length, 0.004, 22)


def rearguard(rng: Rng, take: int) -> Signal:
    """A shot ahead, and a low one that swells backwards to answer it."""
    behind = fm(0.045, glide(0.045, note("G3"), note("D4")), 2, 1.3) * swell(0.045, 0.7)
    return mix(_pew(0.055, "D5", take, 2), delay(0.03, 0.5 * behind))


def tempest(rng: Rng, take: int) -> Signal:
    """A buzz of saws, with an arc across it."""
    length = 0.075
    buzz = neon(length, [drop(length, 2 * pitch, pitch) for pitch in notes("A3 E4")],
                _colour(take) * glide(length, 3600, 700))
    return mix(saturate(buzz, 1.8) * strike(length, 0.004, 20), 0.35 * zap(rng, 0.05, 1500, 700))


def lancing(rng: Rng, take: int) -> Signal:
    """A blade drawn: a thin whistle that climbs from a low shot."""
    length = 0.07
    edge = air(rng, length, _colour(take) * glide(length, 1400, 3600), 7) * swell(length, 0.3)
    return mix(_pew(length, "E4", take, 3), 0.7 * edge)


def ricochet(rng: Rng, take: int) -> Signal:
    """A spring, whose pitch bounces."""
    length = 0.075
    pitch = note("G4") * glide(length, 2.2 * _colour(take), 0.9, 1.5, 0.95, 1.2, 1)
    return mix(fm(length, pitch, 1.5, 0.9) * strike(length, 0.003, 16), 0.3 * tick(rng, 1800))


def corona(rng: Rng, take: int) -> Signal:
    """A warm ring of octaves and fifths over a small drum."""
    length = 0.08
    ring = normalise(mix(*(ping(length, pitch, 2, _colour(take)) for pitch in notes("A4 E5 A5"))))
    flare = air(rng, length, 2600 * _colour(take), 2) * swell(length, 0.3)
    return mix(ring, 0.55 * thump(0.07, 330, note("A2")), 0.2 * flare)


def heavy_rail(rng: Rng, take: int) -> Signal:
    """A breech clanks, and a lower, rougher rail rings."""
    whole = mix(thump(0.2, 170, note("E1")), 0.9 * _twang(0.22, "E2", take, 3),
                0.5 * ping(0.09, note("E4"), 2.76, 3), 0.6 * blast(rng, 0.07, 2400, 600))
    return lowpass(saturate(whole, 2.2), 3000)


def trident(rng: Rng, take: int) -> Signal:
    """Three rails, strummed."""
    tines = sequence(0.024, (_twang(0.15, name, take, 2) for name in ("A2", "E3", "C4")))
    whole = mix(0.7 * thump(0.16, 220, note("A1")), 0.6 * tines, 0.5 * blast(rng, 0.03, 4200, 2000))
    return lowpass(saturate(whole, 1.5), 4200)


def broadside(rng: Rng, take: int) -> Signal:
    """Two deep coughs, one on the heels of the other."""
    coughs = (mix(blast(rng, 0.15, start * _colour(take), 260), 0.6 * thump(0.11, 200, note(name)))
              for start, name in ((1300, "C2"), (950, "A1")))
    return saturate(sequence(0.045, coughs), 1.8)


def hailstorm(rng: Rng, take: int) -> Signal:
    """A bright cough, and ice on a tin roof."""
    hail = mix(*(delay(when, (1 - 5 * when) * tick(rng, rng.uniform(1800, 4200)))
                 for when in rng.uniform(0.01, 0.13, 9)))
    return saturate(mix(blast(rng, 0.12, 2600, 800), 0.5 * thump(0.08, 280, note("G2")),
                        0.45 * hail, 0.15 * shards(rng, 0.04, 3)), 1.5)


def quills(rng: Rng, take: int) -> Signal:
    """Three dry flicks that climb."""
    def flick(pitch: float) -> Signal:
        curve = drop(0.03, 0.6 * _colour(take) * pitch, pitch)
        return mix(0.5 * sine(0.03, curve), air(rng, 0.03, 2 * curve, 3)) * strike(0.03, 0.004, 14)

    return sequence(0.02, (flick(pitch) for pitch in notes("G5 A5 C6")))


def hornets(rng: Rng, take: int) -> Signal:
    """Wings that whine upwards as they leave."""
    length = 0.09
    pitch = drop(length, 200 * _colour(take), note("E4"))
    wings = normalise(lowpass(mix(saw(length, pitch), saw(length, 1.03 * pitch)), 2600, 3))
    return (mix(wings * throb(length, 70, 0.6), 0.4 * air(rng, length, 8 * pitch, 4))
            * swell(length, 0.3))


def bolt(rng: Rng, take: int) -> Signal:
    """A foe's aimed shot: a hollow note that hooks upwards."""
    length = 0.14
    pitch = note("D4") * glide(length, 1.3 * _colour(take), 0.8, 1, 1.06)
    return mix(fm(length, pitch, 2, 1.6) * strike(length, 0.006, 18),
               0.25 * zap(rng, 0.06, 900, 500))


def trio(rng: Rng, take: int) -> Signal:
    """Three of those notes, which step down through a tritone."""
    length = 0.17
    tone = fm(length, stairs(length, *notes("F4 D4 B3")), 2, 1.6 * _colour(take))
    return tone * (1 - throb(length, 3 / length, 1) ** 4) * strike(length, 0.004, 10)


CUES = (
    Cue("storm-twin", twin, peak_db=-25, takes=3),
    Cue("storm-spread", spread, peak_db=-23, takes=3),
    Cue("storm-rearguard", rearguard, peak_db=-26.5, takes=3),
    Cue("storm-tempest", tempest, peak_db=-22, takes=3),
    Cue("storm-lancing", lancing, peak_db=-25, takes=3),
    Cue("storm-ricochet", ricochet, peak_db=-25, takes=3),
    Cue("storm-corona", corona, peak_db=-22, takes=3),
    Cue("storm-heavy-rail", heavy_rail, peak_db=-20.5, takes=3),
    Cue("storm-trident", trident, peak_db=-20, takes=3),
    Cue("storm-broadside", broadside, peak_db=-21, takes=3),
    Cue("storm-hailstorm", hailstorm, peak_db=-21, takes=3),
    Cue("storm-quills", quills, peak_db=-26, takes=3),
    Cue("storm-hornets", hornets, peak_db=-23.5, takes=3),
    Cue("storm-bolt", bolt, peak_db=-21, takes=3),
    Cue("storm-trio", trio, peak_db=-23, takes=3),
)
