"""The entrance of each Prism Storm boss: two to three seconds, as loud as anything in the game."""

from .core import Rng, Signal, delay, mix, normalise, note, notes, sequence
from .cue import Cue
from .envelopes import gate, glide, strike, swell
from .filters import bandpass, lowpass, saturate
from .instruments import GLASS, METAL, air, choir, neon, ping, struck, thump
from .noise import dust, wander
from .oscillators import fm, saw, sine
from .prism_palette import blast, shards, throb
from .reverb import reverb


def keeper(rng: Rng, take: int) -> Signal:
    """A lighthouse's horn sounds high and then low, and its great lens rings."""
    def foghorn(seconds: float, pitch: float) -> Signal:
        blown = pitch * glide(seconds, 0.97, 1, 1, 1, 1, 0.98)
        reeds = neon(seconds, [blown, 2 * blown], glide(seconds, 600, 1200, 1000, 500))
        return saturate(reeds, 2.5) * gate(seconds, 0.05, seconds / 4)

    lens = sequence(0.16, (struck(GLASS, 1.3, pitch) for pitch in notes("A5 E6 A6 C7")))
    whole = mix(0.85 * foghorn(0.7, note("E3")), delay(0.72, foghorn(1.2, note("A2"))),
                delay(0.9, 0.6 * normalise(lens)), delay(1.4, 0.2 * shards(rng, 0.7, 12)))
    return reverb(rng, whole, 1.2, 0.35)


def serpent(rng: Rng, take: int) -> Signal:
    """One hiss is joined by a host of others, over rattling scales and a weaving throat."""
    length = 2.3

    def hiss(seconds: float) -> Signal:
        band = rng.uniform(2200, 6500) * wander(rng, seconds, 5, 0.25)
        return air(rng, seconds, band, 5) * swell(seconds, 0.3)

    host = mix(hiss(0.7), *(delay(when, hiss(0.6)) for when in 1.7 * rng.beta(2.5, 1.8, 22)))
    scales = normalise(bandpass(dust(rng, length, 2500), 2800, 1.5)) * throb(length, 24, 0.9)
    weave = 2 ** sine(length, glide(length, 1.5, 4))
    throat = saturate(bandpass(saw(length, note("E2") * weave ** 0.12), 600 * weave ** 0.7, 3), 2)
    body = mix(0.5 * scales, 0.35 * throat) * gate(length, 0.9, 0.6)
    return reverb(rng, mix(saturate(host, 1.5), body), 0.9, 0.3)


def twins(rng: Rng, take: int) -> Signal:
    """Two drones circle each other, one loud as the other is faint, and beat ever faster."""
    length = 2.4
    orbit = sine(length, glide(length, 1.1, 2.2, 7))
    apart = glide(length, 1.008, 1.035)

    def twin(side: int, ratio: float) -> Signal:
        near = 0.55 + 0.45 * side * orbit
        pitch = note("A2") * apart ** side * (1 + 0.015 * side * orbit)
        return near * mix(fm(length, pitch, ratio, 1 + 3.5 * near), 0.6 * sine(length, pitch / 2))

    pair = mix(twin(1, 1), twin(-1, 1.5)) * gate(length, 0.1, 0.5)
    return reverb(rng, mix(saturate(pair, 1.4), 0.5 * thump(0.5, 160, note("A1"))), 0.9, 0.25)


def foundry(rng: Rng, take: int) -> Signal:
    """Hammers work an anvil, the press comes down, and steam blows off."""
    def anvil(seconds: float, name: str) -> Signal:
        pitch = note(name)
        return normalise(mix(struck(METAL, seconds, pitch), 0.6 * ping(seconds, pitch, 2.76, 3),
                             0.7 * blast(rng, 0.03, 4500, 2500), 0.6 * thump(0.15, 220, 80)))

    def steam(seconds: float) -> Signal:
        return air(rng, seconds, glide(seconds, 5500, 3000), 1) * strike(seconds, 0.04, 12)

    hammers = mix(anvil(0.6, "A5"), delay(0.4, anvil(0.6, "A5")),
                  delay(0.6, 0.8 * anvil(0.5, "E6")), delay(0.8, anvil(0.6, "D5")))
    press = mix(anvil(1.1, "A3"), 0.7 * thump(0.8, 170, note("A1")))
    furnace = lowpass(saw(2.2, note("A1")), 400, 2) * throb(2.2, 5, 0.7) * gate(2.2, 0.2, 0.7)
    whole = mix(hammers, 0.2 * furnace, delay(0.15, 0.35 * steam(0.22)), delay(1.2, press),
                delay(1.4, 0.7 * steam(1.0)))
    return reverb(rng, saturate(whole, 2), 0.9, 0.3)


def eye(rng: Rng, take: int) -> Signal:
    """A choir opens from the basses upwards, into a ninth chord five octaves wide."""
    length = 2.2
    sections = ((0, 0.7, "A2 E3 A3"), (0.25, 0.9, "C4 E4 A4"), (0.55, 0.9, "B4 E5 B5"))
    voices = mix(*(delay(entry, level * choir(rng, length - entry, 2 * notes(names), 0.45))
                   for entry, level, names in sections))
    halo = mix(*(sine(length, pitch * wander(rng, length, 6, 0.004)) for pitch in notes("E6 B6")))
    floor = fm(length, note("A1"), 1, 1.2) * gate(length, 0.08, 0.9)
    whole = mix(normalise(voices), 0.05 * halo * swell(length, 0.7), 0.12 * floor)
    return reverb(rng, whole, 1.5, 0.55)


CUES = (
    Cue("spawn-keeper", keeper, peak_db=-5),
    Cue("spawn-serpent", serpent, peak_db=-6),
    Cue("spawn-twins", twins, peak_db=-6),
    Cue("spawn-foundry", foundry, peak_db=-5),
    Cue("spawn-eye", eye, peak_db=-4.5),
)
