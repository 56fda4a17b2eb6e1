"""Ember Tide's chests, shrines and feats, and the ways to turn down a draft. All are in D major."""

from .core import Rng, Signal, delay, mix, normalise, note, notes, sequence
from .cue import Cue
from .ember_phrases import chimes, fanfare, horns
from .envelopes import gate, glide, strike, swell
from .filters import bandpass
from .instruments import BELL, CHIME, GLASS, METAL, WOOD, air, choir, crackle, struck, thump
from .noise import wander
from .oscillators import saw
from .reverb import reverb

RATTLE_SCALE = notes("D4 E4 F#4 A4 B4 C#5")  # It stops on the leading note, which a burst resolves.


def _card(rng: Rng, hertz: float) -> Signal:
    return normalise(air(rng, 0.04, hertz, 1.2) * strike(0.04, fall_db=22))


def trigger(rng: Rng, take: int) -> Signal:
    pitch = notes("A5 B5 F#5")[take]
    octave = mix(struck(CHIME, 0.3, pitch), 0.4 * struck(CHIME, 0.25, pitch / 2))
    return octave * gate(0.3, 0.012, 0.05)


def foe_mend(rng: Rng, take: int) -> Signal:
    """A dull glass swells, since a foe's healing is not good news."""
    length = 0.35
    glass = mix(struck(GLASS, length, note("F#4")), 0.6 * struck(GLASS, length, note("B4")))
    return glass * swell(length, 0.35)


def blink(rng: Rng, take: int) -> Signal:
    """Air rushes into the gap that a body has left, and a chime marks where it lands."""
    rush = normalise(air(rng, 0.14, glide(0.14, 600, 4200), 2.5)) * swell(0.14, 0.8)
    return reverb(rng, mix(rush, delay(0.11, 0.6 * struck(CHIME, 0.3, note("D6")))), 0.4, 0.25)


def chest(rng: Rng, take: int) -> Signal:
    """A latch, a hinge, and light climbing out."""
    latch = mix(struck(WOOD, 0.12, note("D3")), 0.5 * struck(METAL, 0.07, 1250))
    slips = saw(0.26, glide(0.26, 55, 120) * wander(rng, 0.26, 40, 0.15))
    hinge = normalise(bandpass(slips, glide(0.26, 750, 1250), 7)) * swell(0.26, 0.5)
    glow = air(rng, 0.75, glide(0.75, 900, 5000), 2.5) * swell(0.75, 0.7)
    light = mix(0.8 * chimes(0.06, 0.4, "D5 E5 F#5 A5 B5 D6 E6 F#6 A6 D7"), 0.25 * glow,
                0.3 * choir(rng, 0.85, notes("D4 A4 F#5"), 0.6))
    return reverb(rng, mix(0.7 * latch, delay(0.04, 0.35 * hinge), delay(0.17, light)), 0.5, 0.3)


def chest_rattle(rng: Rng, take: int) -> Signal:
    """The lid jumps and drops back on its latch. Each take is a step higher, and quicker."""
    pitch = RATTLE_SCALE[take]
    knock = mix(struck(WOOD, 0.11, pitch), 0.5 * struck(WOOD, 0.08, pitch / 2),
                0.35 * _card(rng, 4 * pitch))
    latch = (0.12 + 0.04 * take) * struck(METAL, 0.09, 4 * pitch)
    return mix(knock, delay(0.055 - 0.004 * take, mix(0.55 * knock, latch)))


def chest_burst(rng: Rng, take: int) -> Signal:
    """The lid flies off. The second take adds horns, and the third a choir and a great bell."""
    length = (0.6, 1.0, 1.6)[take]
    run = "D5 F#5 A5 D6 F#6 A6 D7".split()[:(4, 6, 7)[take]]
    coins = mix(*(delay(length * when, (1 - 0.8 * when)
                        * struck(METAL, 0.14, rng.choice(notes("A6 B6 D7 E7 F#7"))))
                  for when in rng.random(5 + 9 * take)))
    flash = air(rng, length, glide(length, 1500, 5000), 1.5) * strike(length, fall_db=30)
    layers = [0.6 * thump(0.25 + 0.15 * take, 220, note("D2")), 0.4 * struck(WOOD, 0.1, note("D3")),
              0.35 * flash, delay(0.02, 0.7 * chimes(0.04, length, " ".join(run))),
              delay(0.08, 0.16 * normalise(coins))]
    if take >= 1:
        layers.append(delay(0.05, (0.5 + 0.6 * take) * horns(rng, length, "D3 A3 F#4 D5")))
    if take >= 2:
        layers += [1.0 * choir(rng, 2.0, notes("D4 A4 D5 F#5"), 0.25),
                   0.3 * struck(BELL, 2.0, note("B3")),
                   delay(0.55, 0.3 * chimes(0.07, 0.8, "A5 D6 F#6 A6 D7"))]
    return reverb(rng, mix(*layers), 0.6 + 0.45 * take, 0.3)


def evolve_rise(rng: Rng, take: int) -> Signal:
    """A saw and a rush of air climb two octaves, and land on a hit 0.6 seconds in."""
    rise = 0.6
    pitch = glide(rise, note("A2"), note("A4"))
    climb = mix(normalise(bandpass(mix(saw(rise, pitch), saw(rise, 1.5 * pitch)), 4 * pitch, 1.5)),
                0.8 * air(rng, rise, glide(rise, 500, 6000), 2))
    hit = mix(0.8 * thump(0.35, 240, note("D2")), 0.6 * chimes(0.008, 0.5, "D5 A5 D6"),
              0.5 * _card(rng, 2600))
    whole = mix(0.55 * climb * glide(rise, 0.2, 1) * gate(rise, 0.004, 0.03), delay(rise, hit))
    return reverb(rng, whole, 0.5, 0.22)


def chest_item(rng: Rng, take: int) -> Signal:
    """A prize lands. The takes climb a triad, so that a row of prizes makes a tune."""
    pitch = notes("D5 F#5 A5")[take]
    ring = mix(struck(CHIME, 0.4, pitch), delay(0.03, 0.4 * struck(GLASS, 0.3, 2 * pitch)))
    return reverb(rng, mix(0.6 * thump(0.1, 260, note("D3")), ring), 0.4, 0.2)


def shrine(rng: Rng, take: int) -> Signal:
    """A singing bowl, whose two halves beat, and voices behind it."""
    bowl = mix(struck(GLASS, 1.7, note("D4")), 0.6 * struck(GLASS, 1.7, 1.008 * note("D4")))
    whole = mix(0.5 * bowl, 0.7 * choir(rng, 1.4, notes("A3 E4 F#4 A4"), 0.3),
                delay(0.25, 0.3 * chimes(0.14, 0.7, "A5 E6 F#6")))
    return reverb(rng, whole, 1.3, 0.4)


def reroll(rng: Rng, take: int) -> Signal:
    """Cards riffled, and a fresh hand."""
    riffle = sequence(0.03, (_card(rng, 1300 + 170 * index) for index in range(7)))
    return reverb(rng, mix(0.8 * riffle, delay(0.21, chimes(0.05, 0.25, "E5 A5"))), 0.3, 0.15)


def skip(rng: Rng, take: int) -> Signal:
    """Cards swept off the table."""
    sweep = air(rng, 0.2, glide(0.2, 2200, 700), 1.5) * swell(0.2, 0.2)
    steps = sequence(0.08, (struck(WOOD, 0.13, pitch) for pitch in notes("A4 E4")))
    return reverb(rng, mix(sweep, delay(0.04, 0.7 * steps)), 0.25, 0.12)


def banish(rng: Rng, take: int) -> Signal:
    """A card torn, and burnt."""
    tear = air(rng, 0.13, glide(0.13, 1400, 3000), 1) * wander(rng, 0.13, 260, 1)
    flame = air(rng, 0.5, glide(0.5, 1400, 250), 1.2) * strike(0.5, 0.03, 18)
    burn = mix(flame, 0.5 * thump(0.3, 190, note("D2")), 0.3 * crackle(rng, 0.5, 110, 2400),
               0.25 * struck(METAL, 0.45, note("D4")))
    return reverb(rng, mix(0.7 * tear * gate(0.13, 0.01, 0.02), delay(0.11, burn)), 0.5, 0.25)


def feat(rng: Rng, take: int) -> Signal:
    """Three quick notes, then G major falls home to D."""
    whole = mix(0.6 * fanfare(rng, 0.085, "A4 A4 A4"),
                delay(0.26, 0.85 * horns(rng, 0.3, "G3 D4 G4 B4")),
                delay(0.52, horns(rng, 0.85, "D3 F#4 A4 D5")),
                delay(0.52, 0.35 * thump(0.35, 150, note("D2"))),
                delay(0.56, 0.3 * chimes(0.07, 0.6, "D6 F#6 A6")))
    return reverb(rng, whole, 1.0, 0.3)


CUES = (
    Cue("trigger", trigger, peak_db=-20, takes=3),
    Cue("foe-mend", foe_mend, peak_db=-22),
    Cue("blink", blink, peak_db=-15),
    Cue("chest", chest, peak_db=-8),
    Cue("chest-rattle", chest_rattle, peak_db=-12, takes=len(RATTLE_SCALE)),
    Cue("chest-burst", chest_burst, peak_db=-5, takes=3),
    Cue("evolve-rise", evolve_rise, peak_db=-6),
    Cue("chest-item", chest_item, peak_db=-11, takes=3),
    Cue("shrine", shrine, peak_db=-8),
    Cue("reroll", reroll, peak_db=-12),
    Cue("skip", skip, peak_db=-13),
    Cue("banish", banish, peak_db=-10),
    Cue("feat", feat, peak_db=-7),
)
