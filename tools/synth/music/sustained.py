"""Voices that are bowed, blown or sung. Each holds for `seconds`, and its release comes after."""

from ..core import Rng, Signal, mix
from ..envelopes import fall, gate, glide, swell
from ..noise import wander
from ..oscillators import sine
from .spectra import (Response, above, below, colour, drawbars, hiss, pulse, resonances, sawtooth,
                      unit, vibrato, wave)

VIOLIN = resonances(0.25, (290, 120, 0.9), (480, 200, 1), (1050, 400, 0.55), (2500, 1200, 0.8))
NASAL = resonances(0.3, (480, 260, 0.8), (1250, 500, 1))
AH = resonances(0.01, (260, 260, 0.35), (720, 190, 1), (1120, 200, 0.75), (2850, 420, 0.5))
OO = resonances(0.003, (340, 220, 1), (760, 180, 0.4), (2600, 350, 0.06))


def _players(rng: Rng, seconds: float, hertz: float, count: int, spread: float) -> Signal:
    """Saws that disagree a little about the pitch. One leads, so that they never cancel."""
    return mix(*(
        wave(rng, seconds, hertz * (1 + spread * (player - count // 2) / count)
             * vibrato(rng, seconds, 0.005), sawtooth) * (1.6 if player == count // 2 else 1)
        for player in range(count)
    ))


def strings(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A section playing softly, for chords."""
    length = seconds + 0.5
    section = colour(_players(rng, length, hertz, 3, 0.011), VIOLIN, below(2800))
    return section * gate(length, 0.22, 0.6)


def violins(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A section playing out, for a tune."""
    length = seconds + 0.18
    section = colour(_players(rng, length, hertz, 5, 0.009), VIOLIN, below(4800))
    return section * gate(length, 0.06, 0.22) * (0.8 + 0.2 * swell(length, 0.5))


def spiccato(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Bows bouncing off the string."""
    length = seconds + 0.09
    bite = 1100 + 2 * hertz + 2600 * fall(length, 0.05)
    bows = mix(*(level * wave(rng, length, hertz * detune, sawtooth, bite)
                 for detune, level in ((1, 1), (0.995, 0.4), (1.006, 0.4))))
    rosin = 0.12 * hiss(rng, length, 1200, 4500) * fall(length, 0.03)
    return (colour(bows, VIOLIN) + rosin) * fall(length, 0.14) * gate(length, 0.008, 0.09)


def tremolo(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Bows that scrub near the bridge, and grow louder through the note."""
    length = seconds + 0.1
    bows = mix(*(wave(rng, length, hertz * detune, sawtooth)
                 * (0.6 + 0.4 * sine(length, rng.uniform(12, 15) * wander(rng, length, 5, 0.1)))
                 for detune in (1, 1.005)))
    return colour(bows, VIOLIN, below(5200)) * glide(length, 0.6, 1) * gate(length, 0.02, 0.1)


def gurdy(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A hurdy-gurdy: a wheel that never lifts from the string, and a loose bridge that buzzes."""
    length = seconds + 0.04
    string = wave(rng, length, hertz * wander(rng, length, 4, 0.002), pulse(0.14))
    buzz = hiss(rng, length, 1400, 4500) * abs(string) * (0.08 + 0.5 * fall(length, 0.05))
    return (colour(string, NASAL, below(4800)) + buzz) * gate(length, 0.01, 0.05)


def fiddle(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = seconds + 0.07
    pitch = hertz * vibrato(rng, length, 0.008) * (1 - 0.012 * fall(length, 0.025))
    string = colour(wave(rng, length, pitch, sawtooth), VIOLIN, below(5000))
    rosin = hiss(rng, length, 1800, 5000) * (0.025 + 0.1 * fall(length, 0.04))
    bow = wander(rng, length, 11, 0.1) * (0.8 + 0.25 * fall(length, 0.12))
    return (string + rosin) * bow * gate(length, 0.025, 0.08)


def squeezebox(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Reeds tuned a few hertz apart, which makes them shimmer."""
    length = seconds + 0.05
    reeds = mix(*(level * wave(rng, length, hertz + beat, pulse(0.28))
                  for beat, level in ((0, 1), (2.3, 0.45), (-1.7, 0.3))))
    box = resonances(0.5, (1300, 900, 0.7))
    return colour(reeds, box, below(3600)) * gate(length, 0.022, 0.06)


def flute(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = seconds + 0.1
    pitch = hertz * vibrato(rng, length, 0.006) * (1 - 0.01 * fall(length, 0.03))
    tone = wave(rng, length, pitch, drawbars(1, 0.3, 0.18, 0.05, 0.03))
    breath = hiss(rng, length, hertz, 4 * hertz) * (0.045 + 0.2 * fall(length, 0.035))
    return (tone * wander(rng, length, 8, 0.1) + breath) * gate(length, 0.035, 0.12)


def reed(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A broad double reed, as on a duduk. It leans up into each note."""
    length = seconds + 0.16
    pitch = hertz * vibrato(rng, length, 0.011, 0.7) * (1 - 0.05 * fall(length, 0.06))
    tone = colour(wave(rng, length, pitch, pulse(0.42)), NASAL, below(1700))
    breath = 0.05 * hiss(rng, length, 700, 3000)
    shape: Signal = 0.7 + 0.3 * swell(length, 0.5)
    return mix(tone, breath) * shape * gate(length, 0.07, 0.2)


def _lips(rng: Rng, seconds: float, hertz: float, blare: float) -> Signal:
    """Brass scoops up to its note, and is brighter the harder it is blown."""
    length = seconds + 0.16
    breath = gate(length, 0.06, 0.2) * (0.75 + 0.25 * fall(length, 0.18))
    cutoff = hertz + (0.8 * hertz + blare) * breath * (0.8 + 0.3 * swell(length, 0.6))
    scoop = hertz * (1 - 0.018 * fall(length, 0.03))
    players = mix(*(
        level * wave(rng, length, detune * scoop * vibrato(rng, length, 0.002), sawtooth, cutoff, 1)
        for detune, level in ((1, 1), (0.997, 0.4), (1.004, 0.35))
    ))
    return unit(players) * gate(length, 0.03, 0.18)


def horn(rng: Rng, seconds: float, hertz: float) -> Signal:
    return _lips(rng, seconds, hertz, 950)


def brass(rng: Rng, seconds: float, hertz: float) -> Signal:
    return _lips(rng, seconds, hertz, 2700)


def _singers(rng: Rng, seconds: float, hertz: float, vowel: Response) -> Signal:
    throats = _players(rng, seconds, hertz, 5, 0.014) + 0.12 * hiss(rng, seconds, 500, 5000)
    return colour(throats, vowel, below(4200), above(0.5 * hertz))


def choir(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = seconds + 0.22
    return _singers(rng, length, hertz, AH) * gate(length, 0.08, 0.28)


def hum(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = seconds + 0.5
    return _singers(rng, length, hertz, OO) * gate(length, 0.3, 0.6)


def throat(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Overtone singing: a low drone, with a whistle that wanders among its harmonics."""
    length = seconds + 0.4
    whistle = glide(length, *rng.uniform(550, 1500, 4))
    drone = wave(rng, length, hertz * wander(rng, length, 7, 0.004), sawtooth, whistle, 9)
    return drone * wander(rng, length, 30, 0.15) * gate(length, 0.25, 0.5)


def shout(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A crew's "hah!"."""
    length = seconds + 0.1
    breath = colour(hiss(rng, length, 400, 4000), AH) * fall(length, 0.04)
    voices = _singers(rng, length, hertz, AH) * gate(length, 0.04, 0.12) * fall(length, 0.4)
    return voices + 0.6 * breath * gate(length, 0.008, 0.1)


def _pipes(rng: Rng, seconds: float, hertz: float, *ranks: tuple[int, float]) -> Signal:
    """Each rank is a harmonic and a level, and is a hair out of tune with the rest."""
    length = seconds + 0.08
    pipe = drawbars(1, 0.35, 0.2, 0.08, 0.05, 0.02)
    tone = mix(*(level * wave(rng, length, harmonic * hertz * rng.uniform(0.999, 1.001), pipe, 5000)
                 for harmonic, level in ranks if harmonic * hertz < 7000))
    chiff = 0.18 * hiss(rng, length, 2 * hertz, 5 * hertz) * fall(length, 0.025)
    return (unit(tone) + chiff) * gate(length, 0.015, 0.09)


def organ(rng: Rng, seconds: float, hertz: float) -> Signal:
    """The full chorus, with its mixtures."""
    return _pipes(rng, seconds, hertz, (1, 1), (2, 0.75), (3, 0.3), (4, 0.45), (6, 0.2), (8, 0.22))


def positive(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A small organ's flute stops."""
    return _pipes(rng, seconds, hertz, (1, 1), (4, 0.25))


def bowed_glass(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A wet finger on a rim, whose two modes beat slowly."""
    length = seconds + 0.35
    rim = drawbars(1, 0.08, 0.2, 0, 0.05, 0, 0.02)
    tone = wave(rng, length, hertz, rim) + 0.25 * wave(rng, length, hertz + 3.1, rim)
    return tone * gate(length, 0.05, 0.4)
