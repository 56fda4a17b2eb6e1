"""The set pieces of Ember Tide's stages: bells, ice, sluices, guns and chains."""

from .core import Rng, Signal, delay, mix, normalise, notes, sequence
from .cue import Cue
from .ember_phrases import tuning
from .envelopes import gate, glide, strike, swell
from .filters import bandpass, saturate
from .instruments import (BELL, GLASS, METAL, WOOD, Modes, air, bubbles, crackle, rumble, struck,
                          thump)
from .noise import wander
from .oscillators import saw, sine
from .reverb import reverb


def _clatter(rng: Rng, body: Modes, seconds: float, count: int, hertz: float) -> Signal:
    """Pieces of many sizes that strike one another, the later ones fainter."""
    return normalise(mix(*(
        delay(seconds * when, (1 - 0.8 * when) * struck(body, rng.uniform(0.05, 0.16),
                                                        hertz * 2 ** rng.uniform(-0.6, 0.6)))
        for when in rng.random(count) ** 1.4
    )))


def _fracture(rng: Rng, hertz: float) -> Signal:
    """A snap, and the falling chirp of a sheet of ice, which carries high notes the fastest."""
    snap = air(rng, 0.025, hertz, 0.7) * strike(0.025, 0.001, 25)
    chirp = sine(0.2, hertz * (0.1 + glide(0.2, 1, 0.01))) * strike(0.2, fall_db=28)
    return mix(snap, 0.4 * chirp)


def bell(rng: Rng, take: int) -> Signal:
    """A great bronze bell in the open air, and the shock of its clapper."""
    ring, pitch = 3.6, notes("B3 E4")[take]
    clapper = air(rng, 0.04, 2400, 0.8) * strike(0.04, 0.001, 25)
    toll = mix(struck(BELL, ring, pitch), 0.45 * struck(BELL, ring, 1.005 * pitch),
               0.5 * clapper, 0.45 * thump(0.45, 140, 50))
    return reverb(rng, saturate(toll, 1.3), 2.2, 0.35)


def ice_crack(rng: Rng, take: int) -> Signal:
    """A crack runs away in three jumps, over a groan."""
    tune = tuning(take)
    jumps = mix(*(delay(when * rng.uniform(0.8, 1.2), level * _fracture(rng, hertz * tune))
                  for when, level, hertz in ((0, 1, 3300), (0.08, 0.6, 2600), (0.2, 0.45, 3900))))
    groan = bandpass(saw(0.4, glide(0.4, 75, 42) * wander(rng, 0.4, 60, 0.2)), 420 * tune, 5)
    return reverb(rng, mix(jumps, 0.4 * crackle(rng, 0.35, 300, 3000),
                           0.3 * normalise(groan) * swell(0.4, 0.3)), 0.5, 0.25)


def ice_break(rng: Rng, take: int) -> Signal:
    """The sheet gives way, its shards skitter, and the water takes them."""
    tune = tuning(take)
    plunge = air(rng, 0.9, tune * glide(0.9, 700, 2000, 900), 0.8) * strike(0.9, 0.08, 24)
    whole = mix(_fracture(rng, 3000 * tune), delay(0.05, 0.8 * _fracture(rng, 2100 * tune)),
                delay(0.05, 0.7 * thump(0.45, 150 * tune, 46)), 0.5 * rumble(rng, 0.7, 3000, 200),
                delay(0.06, 0.55 * _clatter(rng, GLASS, 0.7, 36, 2300 * tune)),
                delay(0.22, 0.7 * plunge), delay(0.45, 0.15 * bubbles(rng, 0.7, 14, 380)))
    return reverb(rng, saturate(whole, 1.5), 0.8, 0.25)


def sluice(rng: Rng, take: int) -> Signal:
    """A ratchet winds, the gate bangs open, and the water roars through."""
    length = 2.0
    pawl = sequence(0.075, (mix(struck(METAL, 0.06, 640 + 25 * tooth), struck(WOOD, 0.05, 210))
                            for tooth in range(6)))
    gate_stop = mix(thump(0.4, 140, 50), 0.6 * struck(WOOD, 0.2, 120),
                    0.4 * struck(METAL, 0.6, 196))
    race = mix(air(rng, length, glide(length, 300, 900, 750, 500), 0.6),
               0.35 * air(rng, length, 2800, 0.7), 0.4 * air(rng, length, 140, 1))
    water = race * wander(rng, length, 24, 0.35) * gate(length, 0.2, 1.3)
    return reverb(rng, mix(0.25 * pawl, delay(0.46, 0.6 * gate_stop), delay(0.48, 0.8 * water),
                           delay(0.7, 0.13 * bubbles(rng, 1.5, 34, 480))), 0.9, 0.25)


def cannon(rng: Rng, take: int) -> Signal:
    """A long gun, and its report coming back across the water."""
    tune = tuning(take)
    crack = air(rng, 0.06, 1700 * tune, 0.5) * strike(0.06, 0.001, 22)
    report = saturate(mix(1.2 * crack, thump(0.4, 170 * tune, 44),
                          rumble(rng, 0.7, 2600 * tune, 150)), 2.2)
    return reverb(rng, mix(report, delay(0.3, 0.2 * rumble(rng, 0.7, 600, 140))), 0.9, 0.22)


def chain_rattle(rng: Rng, take: int) -> Signal:
    """Heavy links run over a hawse, and snap taut."""
    length, tune = 0.45, tuning(take)
    drag = air(rng, length, 2600 * tune, 1.2) * wander(rng, length, 70, 1) * swell(length, 0.3)
    taut = mix(struck(METAL, 0.28, 415 * tune), 0.6 * struck(METAL, 0.18, 1130 * tune))
    return mix(_clatter(rng, METAL, length, 26, 1500 * tune), 0.2 * drag,
               0.4 * _clatter(rng, METAL, length, 7, 560 * tune), delay(0.42, 0.4 * taut))


CUES = (
    Cue("bell", bell, peak_db=-6, takes=2),
    Cue("ice-crack", ice_crack, peak_db=-11, takes=3),
    Cue("ice-break", ice_break, peak_db=-8, takes=2),
    Cue("sluice", sluice, peak_db=-7),
    Cue("cannon", cannon, peak_db=-10, takes=3),
    Cue("chain-rattle", chain_rattle, peak_db=-13, takes=2),
)
