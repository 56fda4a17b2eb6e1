"""Ember Tide's sounds. Fire is breath and crackle, the sea is bubbles, and light is chimes.

Whatever has a tune is in D, so cues that overlap agree. Frequent cues are short, dry and dull,
which leaves the treble and the reverb to the rare ones.
"""

from .core import Rng, Signal, delay, mix, normalise, note, notes, sequence
from .cue import Cue
from .ember_phrases import chimes, fanfare, horns, tuning
from .envelopes import gate, glide, strike, swell
from .filters import bandpass, lowpass, saturate
from .instruments import (BELL, GLASS, METAL, WOOD, air, bubble, bubbles, choir, crackle,
                          rumble, struck, thump, zap)
from .noise import wander
from .oscillators import fm, saw, sine
from .reverb import reverb

GEM_SCALE = notes("D5 E5 F#5 A5 B5 D6 E6 F#6")


# Weapons


def ember(rng: Rng, take: int) -> Signal:
    """A fireball: a fluttering puff with a few sparks."""
    length, tune = 0.22, tuning(take)
    flame = air(rng, length, tune * glide(length, 450, 1100, 600, 320), 1.1)
    return mix(flame * wander(rng, length, 60, 0.35) * swell(length, 0.15),
               0.25 * thump(0.1, 220 * tune, 120),
               0.12 * crackle(rng, length, 90, 2200))


def sunlance(rng: Rng, take: int) -> Signal:
    """A ray of light: a thin tone that darts up to its note."""
    length, pitch = 0.22, notes("A5 F#5 B5")[take]
    dart = pitch * (1 - 0.4 * glide(length, 1, 1e-5))
    ray = fm(length, dart, 2, glide(length, 0.9, 0.1))
    breath = air(rng, length, 2 * dart, 2.5)
    return mix(0.6 * ray, breath) * strike(length, 0.015, 28)


def sickle(rng: Rng, take: int) -> Signal:
    """One swing, rising and falling as the blade passes."""
    length, tune = 0.17, tuning(take)
    swing = air(rng, length, tune * glide(length, 800, 2300, 900), 2.2) * swell(length, 0.3)
    return mix(swing, delay(0.04, 0.07 * struck(METAL, 0.14, 1500 * tune)))


def blades(rng: Rng, take: int) -> Signal:
    """Blades spinning up: a chop that quickens."""
    length, tune = 0.4, tuning(take)
    chop = 0.55 + 0.45 * sine(length, glide(length, 14, 34))
    whirl = air(rng, length, tune * glide(length, 600, 1700), 2.5)
    return mix(whirl * chop * gate(length, 0.02, 0.25), 0.12 * struck(METAL, 0.3, 880 * tune))


def chain(rng: Rng, take: int) -> Signal:
    """Lightning that jumps once."""
    tune = tuning(take)
    return mix(zap(rng, 0.11, 1600 * tune, 600),
               delay(0.055, 0.5 * zap(rng, 0.1, 1300 * tune, 500)),
               0.4 * crackle(rng, 0.15, 500, 2400))


def skybreaker(rng: Rng, take: int) -> Signal:
    """A heavier bolt, with a short roll of thunder."""
    tune = tuning(take)
    return mix(0.8 * zap(rng, 0.12, 1800 * tune, 350),
               0.4 * crackle(rng, 0.14, 700, 2000),
               0.4 * thump(0.2, 170 * tune, 65),
               delay(0.035, 0.8 * rumble(rng, 0.5, 900 * tune, 170)))


def aura(rng: Rng, take: int) -> Signal:
    """A breath of warmth."""
    length, pitch = 0.34, notes("D3 A3")[take]
    glow = mix(fm(length, pitch, 1, 0.9), 0.6 * air(rng, length, 420, 1))
    return glow * swell(length, 0.2) * glide(length, 1, 0.3)


# Blows


def hit(rng: Rng, take: int) -> Signal:
    """A tiny wet thud."""
    length, tune = 0.05, tuning(take)
    slap = air(rng, length, tune * glide(length, 1500, 500), 1.5) * strike(length, fall_db=25)
    return mix(thump(0.07, 340 * tune, 150 * tune), 1.4 * slap,
               delay(0.01, 0.2 * bubble(0.035, 600 * tune)))


def kill(rng: Rng, take: int) -> Signal:
    """A pop, a squelch and a few drops."""
    length, tune = 0.13, tuning(take)
    squelch = air(rng, length, tune * glide(length, 600, 1700, 450), 3.5)
    return mix(bubble(0.07, 330 * tune),
               0.45 * thump(0.09, 220 * tune, 100),
               squelch * wander(rng, length, 110, 0.9) * strike(length, 0.008, 14),
               delay(0.04, 0.25 * bubbles(rng, 0.06, 3, 750 * tune)))


def hurt(rng: Rng, take: int) -> Signal:
    """A harsh falling tritone, dense at 2 to 4 kHz, where the ear is keenest and the mix thin."""
    length, tune = 0.3, tuning(take)
    pitch = tune * glide(length, 620, 400, 290)
    cry = saturate(mix(saw(length, pitch), saw(length, 1.414 * pitch)), 3)
    edge = normalise(lowpass(mix(cry, 3 * bandpass(cry, 2700, 1.5)), 5500))
    crunch = air(rng, 0.08, 2800, 1) * strike(0.08, fall_db=20)
    blow = mix(edge * strike(length, fall_db=16), 0.3 * thump(0.2, 230, 70), 0.6 * crunch)
    return saturate(blow, 2) * gate(length, 0.005, 0.02)


# Pickups


def gem(rng: Rng, take: int) -> Signal:
    return struck(GLASS, 0.22, GEM_SCALE[take])


def coin(rng: Rng, take: int) -> Signal:
    first, second = notes(("A6 D7", "F#6 B6")[take])
    return mix(0.7 * struck(METAL, 0.08, first), delay(0.05, struck(METAL, 0.26, second)))


def heal(rng: Rng, take: int) -> Signal:
    warmth = fm(0.6, note("D4"), 1, 0.6) * swell(0.6, 0.2)
    return reverb(rng, mix(chimes(0.08, 0.6, "F#4 A4 D5 F#5"), 0.25 * warmth), 0.7, 0.3)


def vacuum(rng: Rng, take: int) -> Signal:
    """A long breath in, with glass tumbling up it."""
    length = 0.8
    draw = air(rng, length, glide(length, 300, 3200), 2.5) * gate(length, 0.08, 0.15)
    glints = sequence(0.085, (struck(GLASS, 0.3, pitch) for pitch in GEM_SCALE))
    return reverb(rng, mix(draw, delay(0.12, 0.3 * glints)), 0.7, 0.3)


def flare(rng: Rng, take: int) -> Signal:
    """A blast, a front of flame rushing away, and falling sparks."""
    front = air(rng, 1.2, glide(1.2, 1200, 2600, 1200, 600), 0.8) * strike(1.2, 0.08, 25)
    blast = mix(0.9 * thump(1.0, 150, 42), rumble(rng, 1.8, 2600, 180), 0.7 * front,
                delay(0.15, 0.3 * crackle(rng, 1.5, 90, 2800)))
    return reverb(rng, saturate(blast, 1.8), 1.4, 0.3)


# The run's turning points


def level_up(rng: Rng, take: int) -> Signal:
    call = mix(0.7 * fanfare(rng, 0.07, "A4 D5 F#5"),
               delay(0.21, horns(rng, 0.42, "D5 F#5 A5")),
               delay(0.21, 0.45 * chimes(0.05, 0.5, "D6 A6 D7")))
    return reverb(rng, call, 0.7, 0.25)


def pick(rng: Rng, take: int) -> Signal:
    """A card snapped down, and a chime."""
    snap = air(rng, 0.05, 2200, 1) * strike(0.05, fall_db=25)
    card = mix(0.6 * snap, 0.6 * struck(WOOD, 0.14, note("D4")),
               delay(0.025, chimes(0.035, 0.4, "D5 A5 D6")))
    return reverb(rng, card, 0.45, 0.2)


def evolve(rng: Rng, take: int) -> Signal:
    """A rising rush, an anvil's blow, and a wide chord."""
    rise = 0.55
    rush = air(rng, rise, glide(rise, 300, 3000), 1.5) * gate(rise, 0.05, 0.04)
    arrival = mix(0.6 * thump(0.8, 160, note("D2")),
                  0.4 * struck(METAL, 1.2, note("D5")),
                  horns(rng, 1.6, "D3 A3 D4 F#4 A4"),
                  0.55 * choir(rng, 2.0, notes("D4 A4 D5 F#5"), 0.25),
                  delay(0.15, 0.3 * chimes(0.09, 0.9, "D6 F#6 A6 D7")))
    whole = mix(0.5 * rush, 0.45 * chimes(rise / 7, 0.4, "D4 F#4 A4 D5 E5 F#5 A5"),
                delay(rise, 1.4 * saturate(arrival, 1.5)))
    return reverb(rng, whole, 1.8, 0.4)


def revive(rng: Rng, take: int) -> Signal:
    """Two heartbeats, then the lantern catches again."""
    heartbeat = mix(thump(0.18, 150, 65), delay(0.15, 0.7 * thump(0.2, 175, 75)))
    flame = air(rng, 0.8, glide(0.8, 250, 1800), 1) * swell(0.8, 0.5)
    whole = mix(0.8 * sequence(0.45, [heartbeat] * 2),
                delay(0.3, 0.5 * flame),
                delay(0.35, choir(rng, 1.7, notes("D4 A4 D5 E5"), 0.35)),
                delay(0.8, 0.45 * chimes(0.11, 0.9, "A5 D6 E6 A6")))
    return reverb(rng, whole, 1.6, 0.35)


def boss(rng: Rng, take: int) -> Signal:
    """A huge bell tolls twice under water. A mistuned twin makes its partials beat."""
    ring, pitch = 4.5, note("D3")
    toll = mix(struck(BELL, ring, pitch), 0.5 * struck(BELL, ring, 1.008 * pitch),
               0.5 * thump(0.5, 130, 48), 0.3 * rumble(rng, 0.25, 1800, 300))
    length = 1.5 + ring
    tolls = mix(toll, delay(1.5, 0.8 * toll))
    water = glide(length, 1700, 500) * (1 + 0.25 * sine(length, 2.7))
    drowned = saturate(lowpass(tolls, water, 1.6), 2)
    return reverb(rng, mix(drowned, delay(0.2, 0.1 * bubbles(rng, 3.0, 26, 380))), 2.6, 0.5)


def enrage(rng: Rng, take: int) -> Signal:
    """A gargling roar: two throats a semitone apart."""
    length = 1.5
    pitch = glide(length, 62, 98, 104, 92, 60) * wander(rng, length, 45, 0.07)
    throats = mix(saw(length, pitch), saw(length, 1.06 * pitch), 1.5 * air(rng, length, 900, 0.5))
    growl = saturate(throats * (1 + 0.6 * sine(length, 29)), 4)
    jaw = glide(length, 380, 800, 850, 650, 300)
    roar = normalise(mix(bandpass(growl, jaw, 3), 0.8 * bandpass(growl, 2.3 * jaw, 4),
                         0.35 * lowpass(growl, 220)))
    whole = mix(lowpass(roar, 3500) * gate(length, 0.08, 0.6), 0.4 * thump(0.5, 130, 45),
                delay(0.3, 0.12 * bubbles(rng, 1.2, 18, 300)))
    return reverb(rng, saturate(whole, 1.6), 1.3, 0.35)


def death(rng: Rng, take: int) -> Signal:
    """The lantern hisses out, and a lament sinks to D minor."""
    steam = air(rng, 0.9, glide(0.9, 4000, 900), 1) * strike(0.9, 0.01, 25)
    whole = mix(0.6 * thump(0.8, 160, 42), 0.6 * steam,
                delay(0.25, 0.5 * fanfare(rng, 0.36, "A4 F4 E4")),
                delay(1.33, 0.8 * horns(rng, 1.7, "D2 D3 F3 A3 D4")),
                delay(1.33, 0.4 * struck(BELL, 2.2, note("D3"))),
                delay(0.3, 0.13 * bubbles(rng, 2.2, 16, 420)))
    return reverb(rng, whole, 2.0, 0.4)


def victory(rng: Rng, take: int) -> Signal:
    """Dawn: a call, then B flat and C climb to D major."""
    def chord(seconds: float, names: str) -> Signal:
        return mix(horns(rng, seconds, names), 0.4 * thump(0.45, 150, notes(names)[0] / 2))

    whole = mix(0.55 * fanfare(rng, 0.13, "A3 D4 A4"),
                delay(0.39, 0.85 * chord(0.5, "Bb2 F4 Bb4 D5")),
                delay(0.84, 0.9 * chord(0.5, "C3 G4 C5 E5")),
                delay(1.29, chord(2.0, "D3 A3 A4 D5 F#5")),
                delay(1.29, 0.5 * choir(rng, 2.4, notes("D4 F#4 A4 D5"), 0.25)),
                delay(1.4, 0.3 * chimes(0.1, 1.0, "A5 D6 F#6 A6 D7")))
    return reverb(rng, whole, 1.9, 0.35)


CUES = (
    Cue("ember", ember, peak_db=-17, takes=3),
    Cue("sunlance", sunlance, peak_db=-19, takes=3),
    Cue("sickle", sickle, peak_db=-18, takes=3),
    Cue("blades", blades, peak_db=-18, takes=2),
    Cue("chain", chain, peak_db=-18, takes=3),
    Cue("skybreaker", skybreaker, peak_db=-15, takes=3),
    Cue("aura", aura, peak_db=-20, takes=2),
    Cue("hit", hit, peak_db=-17, takes=4),
    Cue("kill", kill, peak_db=-16, takes=4),
    Cue("hurt", hurt, peak_db=-5, takes=2),
    Cue("gem", gem, peak_db=-19, takes=len(GEM_SCALE)),
    Cue("coin", coin, peak_db=-16, takes=2),
    Cue("heal", heal, peak_db=-10),
    Cue("vacuum", vacuum, peak_db=-8),
    Cue("flare", flare, peak_db=-4.5),
    Cue("level-up", level_up, peak_db=-7),
    Cue("pick", pick, peak_db=-10),
    Cue("evolve", evolve, peak_db=-4.5),
    Cue("revive", revive, peak_db=-5),
    Cue("boss", boss, peak_db=-4.5),
    Cue("enrage", enrage, peak_db=-5),
    Cue("death", death, peak_db=-5),
    Cue("victory", victory, peak_db=-4.5),
)
