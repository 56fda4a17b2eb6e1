"""Ember Tide's weapons of steel, stone, tar, powder, frost and ghost-light.

An evolved weapon keeps the gesture of the one it grew from, and adds weight or number. All of them
fire for minutes on end, so they are short and dry.
"""

from .core import Rng, Signal, delay, mix, normalise, notes, sequence
from .cue import Cue
from .ember_phrases import chimes, tuning
from .envelopes import gate, glide, strike, swell
from .filters import lowpass, saturate
from .instruments import (BELL, CHIME, GLASS, METAL, WOOD, air, bubble, bubbles, crackle, rumble,
                          struck, thump)
from .noise import wander
from .oscillators import fm, saw, sine


def _flick(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Something small and thin thrown away from the listener."""
    flight = air(rng, seconds, glide(seconds, hertz, 0.5 * hertz), 3)
    return normalise(flight * strike(seconds, 0.008, 18))


def _heave(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Something heavy swung past."""
    swing = air(rng, seconds, hertz * glide(seconds, 0.5, 1, 0.45), 1.8)
    return normalise(swing * swell(seconds, 0.35))


def _links(rng: Rng, seconds: float, count: int, hertz: float) -> Signal:
    """A chain running out."""
    return normalise(mix(*(
        delay(seconds * when, (1 - 0.6 * when) * struck(METAL, 0.05, hertz * rng.uniform(0.8, 1.3)))
        for when in rng.random(count)
    )))


def _ghost(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A breathy "ooh" that slides up to its note."""
    pitch = hertz * glide(seconds, 0.8, 1, 1, 1) * (1 + 0.012 * sine(seconds, 11))
    return mix(0.6 * fm(seconds, pitch, 1, 0.3), air(rng, seconds, pitch, 7)) * swell(seconds, 0.25)


def _gun(rng: Rng, seconds: float, hertz: float) -> Signal:
    crack = air(rng, 0.04, 8 * hertz, 0.8) * strike(0.04, fall_db=25)
    return saturate(mix(crack, 0.6 * thump(0.6 * seconds, hertz, 0.4 * hertz),
                        rumble(rng, seconds, 11 * hertz, 1.5 * hertz)), 1.4)


def _beam(rng: Rng, seconds: float, names: str) -> Signal:
    """A lamp's hum, which brightens as the light comes round."""
    colour = 0.2 + 1.1 * swell(seconds, 0.3)
    hum = normalise(mix(*(fm(seconds, pitch, 2, colour) for pitch in notes(names))))
    return mix(hum, 0.5 * air(rng, seconds, glide(seconds, 900, 1800), 2)) * swell(seconds, 0.2)


def knives(rng: Rng, take: int) -> Signal:
    tune = tuning(take)
    return mix(_flick(rng, 0.09, 2800 * tune), 0.15 * struck(METAL, 0.07, 2100 * tune))


def squall(rng: Rng, take: int) -> Signal:
    """Three knives on a gust."""
    tune = tuning(take)
    flurry = sequence(0.035, (_flick(rng, 0.07, hertz * tune) for hertz in (2900, 2400, 2650)))
    return mix(flurry, 0.6 * _heave(rng, 0.18, 1100 * tune))


def anchor(rng: Rng, take: int) -> Signal:
    tune = tuning(take)
    return mix(_heave(rng, 0.3, 560 * tune), 0.3 * _links(rng, 0.2, 6, 1300 * tune),
               0.25 * struck(METAL, 0.2, 220 * tune))


def dreadnought(rng: Rng, take: int) -> Signal:
    """A far bigger anchor, and the boom of the hull it leaves."""
    tune = tuning(take)
    return mix(_heave(rng, 0.42, 420 * tune), 0.3 * _links(rng, 0.3, 10, 900 * tune),
               0.45 * struck(METAL, 0.45, 147 * tune), 0.4 * thump(0.25, 140 * tune, 55))


def stone(rng: Rng, take: int) -> Signal:
    """A pebble that skips, each touch sooner and higher."""
    tune = tuning(take)
    return mix(0.5 * _flick(rng, 0.06, 1400 * tune), struck(WOOD, 0.05, 620 * tune),
               delay(0.07, 0.5 * bubble(0.04, 640 * tune)),
               delay(0.12, 0.25 * bubble(0.035, 780 * tune)))


def comet(rng: Rng, take: int) -> Signal:
    """The pebble on fire, with a whistling tail."""
    length, tune = 0.3, tuning(take)
    fall = tune * glide(length, 1900, 650)
    tail = mix(air(rng, length, fall, 2), 0.2 * sine(length, fall)) * strike(length, 0.02, 18)
    return mix(0.6 * struck(WOOD, 0.06, 520 * tune), tail, 0.2 * crackle(rng, length, 120, 2400))


def tar(rng: Rng, take: int) -> Signal:
    """A pot cracks, and something thick slops out."""
    length, tune = 0.2, tuning(take)
    slop = air(rng, length, tune * glide(length, 900, 280), 2.5) * wander(rng, length, 70, 0.8)
    return mix(0.35 * struck(GLASS, 0.05, 950 * tune), slop * strike(length, 0.01, 14),
               delay(0.04, 0.6 * bubble(0.11, 170 * tune)))


def pitchsea(rng: Rng, take: int) -> Signal:
    """A wave of tar that catches light."""
    length, tune = 0.42, tuning(take)
    flame = air(rng, length, tune * glide(length, 260, 800, 380), 1) * swell(length, 0.3)
    return mix(0.7 * tar(rng, take), flame, 0.35 * bubbles(rng, 0.3, 6, 230 * tune),
               delay(0.1, 0.15 * crackle(rng, 0.3, 110, 2000)))


def wisp(rng: Rng, take: int) -> Signal:
    return _ghost(rng, 0.24, notes("D5 F#5 E5")[take])


def host(rng: Rng, take: int) -> Signal:
    """Three wisps, one after another."""
    chord = notes(("A4 D5 F#5", "B4 E5 A5", "D5 A4 E5")[take])
    return sequence(0.04, (_ghost(rng, 0.26, pitch) for pitch in chord))


def beacon(rng: Rng, take: int) -> Signal:
    return _beam(rng, 0.34, ("D4 A4", "E4 B4")[take])


def lighthouse(rng: Rng, take: int) -> Signal:
    return mix(_beam(rng, 0.55, ("D3 A3 D4 F#4", "A2 A3 E4 A4")[take]),
               0.2 * struck(GLASS, 0.4, notes("D6 E6")[take]))


def swivel(rng: Rng, take: int) -> Signal:
    return _gun(rng, 0.17, 230 * tuning(take))


def broadside(rng: Rng, take: int) -> Signal:
    """Three guns, raggedly together."""
    tune = tuning(take)
    return mix(*(delay(when, level * _gun(rng, 0.28, hertz * tune))
                 for when, level, hertz in ((0, 1, 180), (0.06, 0.75, 205), (0.135, 0.65, 160))))


def rime(rng: Rng, take: int) -> Signal:
    """Frost creeping over glass."""
    length = 0.26
    breath = air(rng, length, glide(length, 2200, 3800), 2) * swell(length, 0.15)
    pair = notes(("E6 B6", "D6 A6", "F#6 B6")[take])
    ice = sequence(0.04, (struck(GLASS, 0.2, pitch) for pitch in pair))
    return mix(0.6 * breath, 0.5 * ice, 0.5 * crackle(rng, length, 260, 3600))


def net(rng: Rng, take: int) -> Signal:
    """Rope fluttering open, and its weights coming down."""
    length, tune = 0.22, tuning(take)
    cast = _heave(rng, length, 1300 * tune) * (0.6 + 0.4 * sine(length, glide(length, 48, 26)))
    weights = sequence(0.03, (struck(WOOD, 0.04, hertz * tune) for hertz in (330, 410, 290)))
    return mix(cast, delay(0.17, 0.3 * weights))


def foghorn(rng: Rng, take: int) -> Signal:
    """A reedy fifth that sags as its air runs out."""
    length = 0.6
    pitch = notes("D2 A2")[take] * glide(length, 0.93, 1, 1, 1, 1, 0.94)
    reeds = mix(saw(length, pitch), 0.6 * saw(length, 1.503 * pitch))
    mouth = lowpass(saturate(reeds, 2), glide(length, 350, 750, 600, 280), 2)
    return mouth * gate(length, 0.05, 0.3)


def urchin(rng: Rng, take: int) -> Signal:
    """A prickly ball dropped in the wet."""
    tune = tuning(take)
    return mix(bubble(0.08, 260 * tune), delay(0.03, 0.7 * crackle(rng, 0.11, 320, 2300 * tune)))


def spines(rng: Rng, take: int) -> Signal:
    """The urchin bursts into needles."""
    tune = tuning(take)
    needles = sequence(0.018, (level * _flick(rng, 0.05, tune * rng.uniform(2200, 3600))
                               for level in (1, 0.8, 0.65, 0.45, 0.3)))
    return mix(0.6 * bubble(0.04, 420 * tune), needles)


def hearthstar(rng: Rng, take: int) -> Signal:
    """A warm flare with a small sun ringing inside it."""
    length, pitch = 0.38, notes("D4 A3 F#4")[take]
    flame = air(rng, length, glide(length, 350, 1000, 400), 1) * swell(length, 0.15)
    return mix(flame, 0.5 * struck(CHIME, length, pitch), 0.2 * struck(CHIME, 0.3, 3 * pitch),
               0.12 * crackle(rng, length, 80, 2200))


def harvest(rng: Rng, take: int) -> Signal:
    """A scythe's whole circle, which leaves the blade singing."""
    tune = tuning(take)
    return mix(_heave(rng, 0.27, 1900 * tune), 0.6 * _heave(rng, 0.3, 650 * tune),
               delay(0.08, 0.12 * struck(BELL, 0.26, notes("D5 A4 E5")[take])))


def saltwheel(rng: Rng, take: int) -> Signal:
    """A gritty wheel spinning up."""
    length, tune = 0.45, tuning(take)
    spokes = 0.55 + 0.45 * sine(length, glide(length, 10, 26))
    grind = mix(air(rng, length, tune * glide(length, 400, 1100), 2),
                0.7 * crackle(rng, length, 900, 2600 * tune))
    return mix(grind * spokes * gate(length, 0.02, 0.25),
               0.12 * chimes(0.07, 0.25, ("A5 D6", "F#5 B5")[take]))


def blast(rng: Rng, take: int) -> Signal:
    """A shell lands: a thud, then falling mud."""
    tune = tuning(take)
    return mix(0.7 * thump(0.24, 160 * tune, 52), rumble(rng, 0.4, 1700 * tune, 190),
               delay(0.06, 0.2 * crackle(rng, 0.3, 130, 1400)))


CUES = (
    Cue("knives", knives, peak_db=-19, takes=3),
    Cue("squall", squall, peak_db=-18, takes=3),
    Cue("anchor", anchor, peak_db=-16, takes=2),
    Cue("dreadnought", dreadnought, peak_db=-15, takes=2),
    Cue("stone", stone, peak_db=-17, takes=3),
    Cue("comet", comet, peak_db=-17, takes=3),
    Cue("tar", tar, peak_db=-17, takes=3),
    Cue("pitchsea", pitchsea, peak_db=-16, takes=2),
    Cue("wisp", wisp, peak_db=-21, takes=3),
    Cue("host", host, peak_db=-20, takes=3),
    Cue("beacon", beacon, peak_db=-22, takes=2),
    Cue("lighthouse", lighthouse, peak_db=-18, takes=2),
    Cue("swivel", swivel, peak_db=-17, takes=3),
    Cue("broadside", broadside, peak_db=-15, takes=2),
    Cue("rime", rime, peak_db=-20, takes=3),
    Cue("net", net, peak_db=-17, takes=2),
    Cue("foghorn", foghorn, peak_db=-18, takes=2),
    Cue("urchin", urchin, peak_db=-18, takes=3),
    Cue("spines", spines, peak_db=-19, takes=3),
    Cue("hearthstar", hearthstar, peak_db=-18, takes=3),
    Cue("harvest", harvest, peak_db=-17, takes=3),
    Cue("saltwheel", saltwheel, peak_db=-15, takes=2),
    Cue("blast", blast, peak_db=-14, takes=3),
)
