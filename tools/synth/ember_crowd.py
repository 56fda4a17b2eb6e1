"""The horde as water: its surges, and what dams, steers, wets, burns and shocks it."""

from .core import Rng, Signal, delay, mix, normalise, note, notes, sequence
from .cue import Cue
from .ember_phrases import chimes, horns, tuning
from .envelopes import fall, gate, glide, strike, swell
from .filters import bandpass, lowpass, saturate
from .instruments import (GLASS, WOOD, air, bubble, bubbles, choir, crackle, rumble, struck, thump,
                          zap)
from .noise import wander
from .oscillators import fm, saw, sine
from .reverb import reverb


def _conch(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A watchman's horn, which scoops up to its note and sags as the breath runs out."""
    pitch = hertz * (1 - 0.1 * fall(seconds, 0.05)) * glide(seconds, 1, 1, 1, 1, 1, 0.975)
    lips = mix(saw(seconds, pitch * wander(rng, seconds, 12, 0.003)),
               0.5 * saw(seconds, 0.502 * pitch), 0.25 * air(rng, seconds, 1200, 1))
    breath = gate(seconds, 0.06, 0.35 * seconds)
    bore = lowpass(saturate(lips, 2), 500 + 1500 * breath, 1.2)
    return normalise(mix(bore, 1.5 * bandpass(bore, 950, 3)) * breath)


def surge_warn(rng: Rng, take: int) -> Signal:
    """A short call and a long one a fifth higher, and the cliffs answer."""
    call = mix(0.8 * _conch(rng, 0.42, note("D3")), delay(0.4, _conch(rng, 1.35, note("A3"))))
    far_water = air(rng, 2.4, glide(2.4, 110, 330), 0.8) * swell(2.4, 0.7)
    return reverb(rng, mix(call, delay(0.62, 0.22 * lowpass(call, 900)), 0.22 * far_water), 2, 0.4)


def surge_break(rng: Rng, take: int) -> Signal:
    """A breaker rears and falls, and there are voices in its foam."""
    rise, length = 0.4, 2.6
    rear = air(rng, rise, glide(rise, 220, 1100), 0.9) * gate(rise, 0.3, 0.03)
    body = air(rng, length, glide(length, 1100, 650, 380, 260), 0.6) * strike(length, 0.04, 20)
    foam = air(rng, length, glide(length, 2200, 3800, 2800), 0.6) * strike(length, 0.35, 26)
    crash = mix(0.6 * thump(0.7, 110, 40), 0.7 * rumble(rng, 2.2, 700, 130),
                mix(body, 0.45 * foam) * wander(rng, length, 14, 0.3),
                0.22 * choir(rng, 1.8, notes("Ab2 Eb3 A3"), 0.3),
                delay(0.5, 0.1 * bubbles(rng, 1.8, 40, 520)))
    return reverb(rng, mix(0.5 * rear, delay(rise - 0.04, saturate(crash, 1.4))), 1.2, 0.25)


def great_blow(rng: Rng, take: int) -> Signal:
    """A deep drum, hundreds of pops that run together, and embers ringing upwards."""
    tune = tuning(take)
    blow = saturate(mix(thump(0.7, 150 * tune, 36), 0.7 * rumble(rng, 0.9, 2400, 140)), 2)
    sparks = chimes(0.045, 0.55, ("D5 A5 D6 F#6 A6", "A4 D5 A5 D6 E6")[take])
    whole = mix(blow, delay(0.03, 0.55 * bubbles(rng, 0.65, 110, 480 * tune)),
                delay(0.14, 0.25 * sparks))
    return reverb(rng, whole, 1.0, 0.25)


def ability_ready(rng: Rng, take: int) -> Signal:
    """A wick catches, and the lantern's glass rings a rising fourth."""
    wick = air(rng, 0.14, glide(0.14, 500, 1900), 1.5) * swell(0.14, 0.7)
    glow = fm(0.4, note("D5"), 1, 0.7) * strike(0.4, 0.02, 30)
    return reverb(rng, mix(0.5 * wick, delay(0.08, chimes(0.07, 0.35, "A5 D6")),
                           delay(0.15, 0.5 * glow)), 0.45, 0.2)


def sunrise(rng: Rng, take: int) -> Signal:
    """Light burns across the horde, and D major opens. It blooms as the victory fanfare ends."""
    length = 4.2
    front = air(rng, length, glide(length, 200, 900, 2600, 4200), 0.8) * swell(length, 0.4)
    burning = crackle(rng, length, 260, 2800) * swell(length, 0.55)
    light = mix(choir(rng, 5.0, notes("D3 A3 D4 F#4 A4 E5"), 0.35),
                delay(0.9, 0.5 * horns(rng, 3.4, "D3 A3 F#4") * gate(3.4, 0.9, 1)),
                delay(1.4, 0.3 * chimes(0.22, 1.5, "D5 F#5 A5 D6 E6 F#6 A6 D7")))
    lark = sequence(0.13, (sine(0.09, glide(0.09, *rng.uniform(2600, 4300, 3))) * swell(0.09, 0.3)
                           for _ in range(7)))
    return reverb(rng, mix(0.35 * front, 0.8 * burning, delay(1.4, light), delay(5.0, 0.07 * lark)),
                  2.4, 0.4)


def splash(rng: Rng, take: int) -> Signal:
    """A slap, the hollow that it leaves, and drops falling back."""
    length, tune = 0.38, tuning(take)
    slap = air(rng, 0.05, 1500 * tune, 0.7) * strike(0.05, fall_db=20)
    spray = air(rng, length, tune * glide(length, 1300, 3000, 2000), 0.9) * strike(length, 0.04, 26)
    return mix(0.8 * slap, 0.8 * spray * wander(rng, length, 90, 0.6),
               delay(0.03, 0.6 * bubble(0.12, 210 * tune)),
               delay(0.1, 0.3 * bubbles(rng, 0.3, 10, 900 * tune)))


def bubbling(rng: Rng, take: int) -> Signal:
    """One fat bubble wobbles up and pops among small ones."""
    length, tune = 0.16, tuning(take)
    pitch = tune * glide(length, 190, 260, 520) * (1 + 0.06 * sine(length, 34))
    pop = air(rng, 0.02, 1800 * tune, 1.5) * strike(0.02, fall_db=20)
    return mix(fm(length, pitch, 1, 0.5) * gate(length, 0.015, 0.05), delay(0.14, 0.4 * pop),
               delay(0.12, 0.45 * bubbles(rng, 0.18, 5, 620 * tune)))


def whirl(rng: Rng, take: int) -> Signal:
    """Water circles ever faster and lower, and ends in a gulp."""
    length, tune = 0.95, tuning(take)
    turn = sine(length, glide(length, 3.5, 12))
    water = air(rng, length, tune * glide(length, 1200, 420) * (1 + 0.35 * turn), 2.6)
    throat = fm(length, tune * glide(length, 130, 70), 1, 1.2)
    return mix(mix(water, 0.15 * throat) * (0.75 + 0.25 * turn) * gate(length, 0.15, 0.3),
               delay(0.2, 0.15 * bubbles(rng, 0.6, 10, 420)),
               delay(0.78, 0.3 * bubble(0.14, 150 * tune)))


def current(rng: Rng, take: int) -> Signal:
    """A stream that rushes past over stones."""
    length, tune = 0.75, tuning(take)
    rush = mix(air(rng, length, tune * glide(length, 380, 950, 620), 1.1),
               0.3 * air(rng, length, 2600 * tune, 1))
    return mix(rush * wander(rng, length, 28, 0.45) * swell(length, 0.3),
               delay(0.06, 0.3 * bubbles(rng, 0.6, 26, 700 * tune)))


def wall_rise(rng: Rng, take: int) -> Signal:
    """Stone grinds up out of the ground, and locks."""
    length, tune = 0.32, tuning(take)
    judder = 0.6 + 0.4 * sine(length, glide(length, 22, 40))
    grind = mix(air(rng, length, tune * glide(length, 170, 480), 1.6),
                0.5 * crackle(rng, length, 700, 1200 * tune)) * judder * gate(length, 0.03, 0.04)
    lock = mix(thump(0.25, 150 * tune, 55), 0.6 * struck(WOOD, 0.09, 240 * tune),
               delay(0.03, 0.3 * crackle(rng, 0.25, 110, 1900)))
    return saturate(mix(0.8 * grind, delay(0.28, lock)), 1.4)


def ignite(rng: Rng, take: int) -> Signal:
    """A spark, the thud of vapour catching, and flames running off."""
    length, tune = 0.65, tuning(take)
    spark = air(rng, 0.035, 3200, 1.5) * strike(0.035, fall_db=20)
    flame = air(rng, length, tune * glide(length, 180, 1000, 700, 420), 0.8)
    return mix(0.4 * spark, delay(0.03, 0.5 * thump(0.3, 110 * tune, 55)),
               flame * wander(rng, length, 40, 0.4) * strike(length, 0.11, 16) * 1.8,
               delay(0.12, 0.4 * crackle(rng, 0.65, 120, 2500)))


def shock(rng: Rng, take: int) -> Signal:
    """A crack, and an arc that sizzles on through water."""
    length, tune = 0.36, tuning(take)
    mains = saturate(saw(length, 110 * tune * wander(rng, length, 200, 0.15)), 3)
    sizzle = normalise(bandpass(mains, glide(length, 3000, 1100), 2)) * wander(rng, length, 75, 1)
    return mix(zap(rng, 0.07, 2400 * tune, 700), 0.7 * sizzle * strike(length, 0.01, 16),
               0.5 * crackle(rng, length, 800, 3400), 0.3 * thump(0.1, 200, 90))


def dash(rng: Rng, take: int) -> Signal:
    """A foot pushes off, and a coat whips past."""
    length, tune = 0.26, tuning(take)
    whip = air(rng, length, tune * glide(length, 600, 2800, 1500, 700), 1.6) * swell(length, 0.25)
    return mix(0.45 * thump(0.08, 200 * tune, 90), whip * (0.8 + 0.2 * sine(length, 55)),
               delay(0.05, 0.05 * struck(GLASS, 0.2, note("A6"))))


def gust(rng: Rng, take: int) -> Signal:
    """Wind that rises to a whistle and drops."""
    length, tune = 1.2, tuning(take)
    pitch = tune * glide(length, 380, 900, 1050, 520) * wander(rng, length, 7, 0.07)
    wind = mix(air(rng, length, pitch, 0.9), 0.6 * air(rng, length, pitch, 12),
               0.3 * air(rng, length, 1.6 * pitch, 14))
    return wind * wander(rng, length, 12, 0.25) * swell(length, 0.35)


CUES = (
    Cue("surge-warn", surge_warn, peak_db=-6),
    Cue("surge-break", surge_break, peak_db=-6, takes=2),
    Cue("great-blow", great_blow, peak_db=-6, takes=2),
    Cue("ability-ready", ability_ready, peak_db=-15),
    Cue("sunrise", sunrise, peak_db=-7),
    Cue("splash", splash, peak_db=-14, takes=3),
    Cue("bubble", bubbling, peak_db=-18, takes=3),
    Cue("whirl", whirl, peak_db=-13, takes=2),
    Cue("current", current, peak_db=-15, takes=2),
    Cue("wall-rise", wall_rise, peak_db=-13, takes=2),
    Cue("ignite", ignite, peak_db=-13, takes=3),
    Cue("shock", shock, peak_db=-14, takes=3),
    Cue("dash", dash, peak_db=-13, takes=2),
    Cue("gust", gust, peak_db=-13, takes=2),
)
