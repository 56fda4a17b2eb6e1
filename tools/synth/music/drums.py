"""Drums, cymbals and weather. Skins, wood and iron take their tuning from the note."""

import numpy as np

from ..core import Rng, Signal, delay, mix, sequence
from ..envelopes import fall, gate, glide, strike, swell
from ..instruments import METAL, WOOD, air, struck
from ..noise import dust, wander
from ..oscillators import fm, sine
from .spectra import above, below, colour, hiss, overdrive, unit


def _burst(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    return hiss(rng, seconds, low, high) * strike(seconds, 0.001)


def _skin(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A membrane's first modes, which go sharp while it is stretched by the blow."""
    pitch = hertz * rng.uniform(0.99, 1.01) * (1 + 0.5 * fall(seconds, 0.02))
    return mix(*(level * sine(seconds, ratio * pitch) * fall(seconds, seconds / (4 * ratio))
                 for ratio, level in ((1, 1), (1.59, 0.55), (2.14, 0.45), (2.65, 0.3), (3.6, 0.2))
                 )) * gate(seconds, 0.001, seconds / 3)


def _plate(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """Metal with too many modes to have a pitch."""
    modes = np.exp(rng.uniform(np.log(low), np.log(high), 40))
    return unit(mix(*(sine(seconds, hertz) * fall(seconds, seconds * (low / hertz) ** 0.7)
                      for hertz in modes)))


def kick(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = 0.28
    pitch = hertz + 130 * fall(length, 0.025) + 500 * fall(length, 0.003)
    body = overdrive(1.8 * sine(length, pitch) * fall(length, 0.1)) * gate(length, 0.0005, 0.1)
    return mix(body, 0.1 * _burst(rng, 0.03, 1500, 6000))


def taiko(rng: Rng, seconds: float, hertz: float) -> Signal:
    boom = mix(_skin(rng, 0.6, hertz), 0.4 * _burst(rng, 0.25, 130, 1100),
               0.18 * _burst(rng, 0.05, 900, 3500))
    return overdrive(1.2 * boom)


def tom(rng: Rng, seconds: float, hertz: float) -> Signal:
    return mix(_skin(rng, 0.36, hertz), 0.25 * _burst(rng, 0.09, 350, 3000))


def snare(rng: Rng, seconds: float, hertz: float) -> Signal:
    return overdrive(mix(0.7 * _skin(rng, 0.16, hertz), 0.55 * _burst(rng, 0.28, 900, 8000)))


def clap(rng: Rng, seconds: float, hertz: float) -> Signal:
    hands = sequence(0.009, (_burst(rng, 0.035, 800, 3500) for _ in range(2)))
    return overdrive(0.6 * mix(hands, delay(0.019, _burst(rng, 0.27, 850, 4500))))


def rim(rng: Rng, seconds: float, hertz: float) -> Signal:
    return mix(struck(WOOD, 0.07, hertz), 0.3 * _burst(rng, 0.03, 1500, 5000))


def hat(rng: Rng, seconds: float, hertz: float) -> Signal:
    return _burst(rng, 0.08, 6500, 12000)


def open_hat(rng: Rng, seconds: float, hertz: float) -> Signal:
    wash = hiss(rng, 0.26, 6000, 12000) + 0.5 * _plate(rng, 0.26, 5000, 11000)
    return wash * strike(0.26, 0.002, 24)


def shaker(rng: Rng, seconds: float, hertz: float) -> Signal:
    return hiss(rng, 0.1, 4200, 9000) * strike(0.1, 0.014, 32)


def tambourine(rng: Rng, seconds: float, hertz: float) -> Signal:
    jingles = _plate(rng, 0.22, 4800, 10500) + 0.7 * hiss(rng, 0.22, 5000, 10000)
    return jingles * wander(rng, 0.22, 130, 0.6) * strike(0.22, 0.002, 36)


def chain(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A length of chain dropped on a deck."""
    links = mix(*(delay(0.09 * when, (1 - when) * struck(METAL, 0.1, rng.uniform(1500, 3400)))
                  for when in rng.random(8) ** 2))
    return mix(0.5 * links, 0.5 * _burst(rng, 0.14, 700, 5000))


def anvil(rng: Rng, seconds: float, hertz: float) -> Signal:
    ring = struck(METAL, 0.9, hertz * rng.uniform(0.998, 1.002))
    return mix(ring, 0.25 * _plate(rng, 0.3, 1800, 7000) * strike(0.3, 0.001),
               0.4 * _burst(rng, 0.03, 1500, 7000))


def crash(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = 2.8
    wash = mix(hiss(rng, length, 2800, 9000), 0.5 * _plate(rng, length, 900, 8000),
               0.8 * _burst(rng, 0.5, 500, 11000))
    return wash * strike(length, 0.003, 42)


def gong(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A tam-tam, whose shimmer blooms after the blow."""
    length = 5.0
    bloom = _plate(rng, length, 500, 3500) + 0.4 * hiss(rng, length, 900, 3500)
    return mix(_plate(rng, length, 70, 600) * strike(length, 0.006, 35),
               0.9 * bloom * strike(length, 0.45, 40))


def riser(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Noise that climbs for as long as it is held."""
    rush = air(rng, seconds, glide(seconds, 500, 7000), 1.2)
    return rush * glide(seconds, 0.08, 1) * gate(seconds, 0.2, 0.03)


def surf(rng: Rng, seconds: float, hertz: float) -> Signal:
    """One wave, which breaks and drains away."""
    length = seconds + 1.5
    return mix(hiss(rng, length, 120, 700) * swell(length, 0.3),
               0.5 * hiss(rng, length, 800, 4500) * swell(length, 0.42) ** 2
               ) * wander(rng, length, 5, 0.25)


def wind(rng: Rng, seconds: float, hertz: float) -> Signal:
    length = seconds + 1.5
    howl = hertz * glide(length, 0.7, 1.4, 0.8) * wander(rng, length, 1.5, 0.15)
    return air(rng, length, howl, 4) * swell(length, 0.5)


def embers(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A low fire, which breathes and spits."""
    length = seconds + 1.5
    spits = overdrive(0.1 * colour(dust(rng, length, 7), above(1200), below(5000)))
    breath = 0.08 * hiss(rng, length, 90, 900) * wander(rng, length, 9, 0.5)
    return (spits + breath) * gate(length, 1.5, 1.5)


def gull(rng: Rng, seconds: float, hertz: float) -> Signal:
    """One long cry and three short ones."""
    def cry(length: float, top: float) -> Signal:
        pitch = top * glide(length, 0.75, 1, 0.93, 0.84, 0.68) * wander(rng, length, 80, 0.015)
        return fm(length, pitch, 1, 1.3) * swell(length, 0.25)

    top = hertz * rng.uniform(0.9, 1.1)
    laugh = sequence(0.21, (0.8 ** call * cry(0.15, 0.95 * top) for call in range(1, 4)))
    return mix(cry(0.42, top), delay(0.5, laugh))
