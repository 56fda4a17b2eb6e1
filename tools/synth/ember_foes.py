"""What Ember Tide's foes do. They keep to A flat and E flat, which clash with the hero's D."""

from .core import Rng, Signal, delay, mix, normalise, note, notes, sequence
from .cue import Cue
from .ember_phrases import chimes, horns, tuning
from .envelopes import gate, glide, strike, swell
from .filters import bandpass, lowpass, saturate
from .instruments import BELL, WOOD, air, bubble, bubbles, choir, crackle, rumble, struck, thump
from .noise import wander
from .oscillators import fm, saw, sine
from .reverb import reverb


def _growl(rng: Rng, seconds: float, hertz: Signal, jaw: Signal) -> Signal:
    """A rough throat with no envelope. `jaw` is its first formant."""
    pitch = hertz * wander(rng, seconds, 45, 0.06)
    throat = saturate(mix(saw(seconds, pitch), air(rng, seconds, 800, 0.6))
                      * (1 + 0.6 * sine(seconds, 31)), 4)
    return normalise(lowpass(mix(bandpass(throat, jaw, 3), 0.7 * bandpass(throat, 2.3 * jaw, 4),
                                 0.3 * lowpass(throat, 220)), 3500))


def windup(rng: Rng, take: int) -> Signal:
    """A tick, then a reedy tone that climbs and trembles ever faster. No weapon sounds like it."""
    length = 0.42
    pitch = glide(length, note("Ab4"), note("Eb6")) * tuning(take)
    tremble = 0.6 + 0.4 * sine(length, glide(length, 13, 32))
    climb = fm(length, pitch, 2, glide(length, 1.5, 0.9)) * tremble * glide(length, 0.6, 1)
    return mix(0.6 * struck(WOOD, 0.05, note("Ab5")), climb * gate(length, 0.01, 0.04))


def shot(rng: Rng, take: int) -> Signal:
    """Something spat."""
    length, tune = 0.15, tuning(take)
    spit = air(rng, length, tune * glide(length, 700, 2100, 1300), 3) * strike(length, 0.006, 16)
    gob = fm(length, tune * glide(length, 620, 260), 1.41, 1.2) * strike(length, fall_db=26)
    return mix(spit * wander(rng, length, 120, 0.7), 0.5 * gob)


def slam(rng: Rng, take: int) -> Signal:
    """A great weight comes down in shallow water."""
    tune = tuning(take)
    splash = air(rng, 0.4, tune * glide(0.4, 2200, 800), 0.9) * strike(0.4, 0.02, 24)
    return saturate(mix(thump(0.4, 135 * tune, 42), 0.8 * rumble(rng, 0.6, 1000, 130),
                        0.5 * struck(WOOD, 0.1, 155 * tune), delay(0.03, 0.5 * splash),
                        delay(0.12, 0.12 * bubbles(rng, 0.35, 7, 450))), 1.5)


def charge(rng: Rng, take: int) -> Signal:
    """A snarl, and feet through the surf."""
    length, tune = 0.42, tuning(take)
    snarl = _growl(rng, length, tune * glide(length, 85, 140, 120), glide(length, 420, 900, 600))
    rush = air(rng, length, glide(length, 400, 1600), 1.2)
    feet = sequence(0.085, (level * thump(0.08, 170, 80) for level in (1, 0.7, 0.8, 0.5)))
    return mix(mix(snarl, 0.6 * rush) * gate(length, 0.02, 0.25), 0.35 * feet)


def summon(rng: Rng, take: int) -> Signal:
    """Drowned voices, and the water boiling."""
    length = 0.75
    voices = choir(rng, length, notes(("Ab3 D4 Eb4", "Eb3 A3 Ab4")[take]), 0.55)
    well = air(rng, length, glide(length, 200, 900), 3) * swell(length, 0.7)
    return reverb(rng, mix(voices, 0.5 * well, 0.3 * bubbles(rng, length, 14, 330)), 0.6, 0.3)


def phase(rng: Rng, take: int) -> Signal:
    """A gasp, then a bell and horns that lurch up a semitone."""
    rise = 0.3
    gasp = air(rng, rise, glide(rise, 400, 2400), 1.5) * gate(rise, 0.2, 0.02)
    roar = _growl(rng, 1.1, glide(1.1, 70, 110, 104, 75), glide(1.1, 450, 900, 400))
    turn = mix(0.7 * thump(0.6, 150, 45), 0.6 * struck(BELL, 1.8, note("Ab3")),
               0.6 * horns(rng, 0.36, "D2 D3 Ab3"), delay(0.3, horns(rng, 1.0, "Eb2 Eb3 A3 Eb4")),
               0.6 * roar * swell(1.1, 0.3))
    return reverb(rng, mix(0.5 * gasp, delay(rise, saturate(turn, 1.6))), 1.4, 0.35)


def boss_fall(rng: Rng, take: int) -> Signal:
    """A last groan sinks, the body bursts as the view shows it to, and the air clears to D."""
    burst = 1.5
    groan = _growl(rng, 2.0, glide(2.0, 125, 100, 70, 38), glide(2.0, 900, 600, 220))
    cracks = crackle(rng, burst, 200, 1500)[::-1]
    wave = air(rng, 1.4, glide(1.4, 2600, 600), 0.8) * strike(1.4, 0.04, 24)
    crash = mix(thump(1.0, 130, 37), 0.9 * rumble(rng, 1.9, 1800, 120), 0.6 * wave)
    fall = mix(0.7 * thump(0.4, 180, 55), 0.8 * groan * gate(2.0, 0.03, 0.9), 0.4 * cracks,
               delay(burst, crash))
    after = mix(delay(0.25, 0.1 * bubbles(rng, 1.6, 24, 380)),
                delay(0.65, 0.25 * chimes(0.13, 1.1, "D5 A5 D6 F#6")))
    return reverb(rng, mix(saturate(fall, 1.7), delay(burst, after)), 1.8, 0.35)


def barrel(rng: Rng, take: int) -> Signal:
    """Staves crack and clatter."""
    tune = tuning(take)
    crack = air(rng, 0.06, 1900 * tune, 0.8) * strike(0.06, fall_db=22)
    staves = mix(*(delay(0.2 * when, (1 - 0.8 * when) * struck(WOOD, 0.06, rng.uniform(300, 850)))
                   for when in rng.random(7)))
    return mix(1.3 * crack, 0.7 * struck(WOOD, 0.13, 170 * tune), delay(0.02, 0.45 * staves),
               0.6 * crackle(rng, 0.16, 450, 1700), delay(0.05, 0.15 * bubble(0.05, 300)))


def roar_deep(rng: Rng, take: int) -> Signal:
    """Something the size of a ship: a slow bellow, whose separate pulses can be counted."""
    length, tune = 1.7, tuning(take)
    pitch = tune * glide(length, 44, 69, 78, 74, 62, 40)
    jaw = glide(length, 240, 520, 600, 480, 200)
    throats = mix(_growl(rng, length, pitch, jaw),
                  0.6 * _growl(rng, length, 1.5 * pitch, 1.4 * jaw))
    chest = fm(length, pitch, 1, 1.6) * (0.7 + 0.3 * sine(length, glide(length, 19, 11)))
    bellow = saturate(mix(throats, 0.45 * chest), 1.8) * gate(length, 0.12, 0.8)
    return reverb(rng, mix(bellow, delay(0.5, 0.08 * bubbles(rng, 1.2, 14, 240))), 1.4, 0.35)


def roar_shrill(rng: Rng, take: int) -> Signal:
    """A shriek from two throats a tritone apart, which cracks at the top and falls away."""
    length, tune = 1.0, tuning(take)
    pitch = tune * glide(length, 420, 830, 880, 800, 690, 380) * wander(rng, length, 70, 0.035)
    throats = mix(saw(length, pitch), 0.7 * saw(length, 1.414 * pitch),
                  air(rng, length, 3 * pitch, 2))
    rasp = saturate(throats * (1 + 0.7 * sine(length, glide(length, 95, 55))), 3)
    jaw = glide(length, 1000, 1900, 1700, 800)
    shriek = normalise(lowpass(mix(bandpass(rasp, jaw, 2.5), 0.6 * bandpass(rasp, 1.8 * jaw, 4)),
                               5000))
    return reverb(rng, shriek * gate(length, 0.04, 0.5), 1.2, 0.35)


CUES = (
    Cue("windup", windup, peak_db=-16, takes=2),
    Cue("foe-shot", shot, peak_db=-16, takes=3),
    Cue("foe-slam", slam, peak_db=-10, takes=2),
    Cue("charge", charge, peak_db=-13, takes=2),
    Cue("summon", summon, peak_db=-12, takes=2),
    Cue("phase", phase, peak_db=-5),
    Cue("boss-fall", boss_fall, peak_db=-4.5),
    Cue("break", barrel, peak_db=-10, takes=3),
    Cue("roar-deep", roar_deep, peak_db=-7, takes=2),
    Cue("roar-shrill", roar_shrill, peak_db=-9, takes=2),
)
