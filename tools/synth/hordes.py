"""The sound of a whole crowd, for each game. These are even loops, which a game pans and fades."""

from .core import Rng, Signal, delay, mix, normalise, notes, samples
from .cue import LOOP_OVERLAP, Cue
from .envelopes import glide, swell
from .filters import bandpass, lowpass, saturate
from .instruments import air, bubble, ping
from .noise import dust, wander
from .oscillators import fm, saw, sine
from .prism_palette import SHARD_SCALE, throb

LENGTH = 7 + LOOP_OVERLAP
VOWELS = ((330, 750), (450, 850), (620, 1050))  # The first two formants of "oo", "oh" and "ah".


def _spread(rng: Rng, sounds: list[Signal]) -> Signal:
    """Each sound starts somewhere in a slot of its own, so that there are no gaps or clumps."""
    lead = max(len(sound) for sound in sounds) / samples(1)
    slot = (LENGTH + lead) / len(sounds)
    whole = mix(*(delay(slot * (index + rng.random()), sound)
                  for index, sound in enumerate(sounds)))
    return normalise(whole[samples(lead):][:samples(LENGTH)])


def _groan(rng: Rng) -> Signal:
    """A throat full of water, whose pitch lifts a little and then sags."""
    length, pitch = rng.uniform(1.0, 1.9), 65 * 2 ** rng.uniform(0, 1.4)
    sag = glide(length, 0.94, 1.04, 0.97, 0.8) * wander(rng, length, 30, 0.03)
    return saw(length, pitch * sag) * wander(rng, length, 24, 0.5) * swell(length, 0.35)


def _groans(rng: Rng, formants: tuple[int, int]) -> Signal:
    throats = _spread(rng, [_groan(rng) for _ in range(24)])
    return mix(bandpass(throats, formants[0], 4), 0.5 * bandpass(throats, formants[1], 5))


def crowd_roar(rng: Rng, take: int) -> Signal:
    """Surf, groans and wet feet."""
    voices = normalise(lowpass(mix(*(_groans(rng, vowel) for vowel in VOWELS)), 1800))
    surf = mix(0.6 * air(rng, LENGTH, 130, 0.7) * wander(rng, LENGTH, 9, 0.3),
               0.45 * air(rng, LENGTH, 650 * wander(rng, LENGTH, 0.9, 0.35), 0.5))
    feet = air(rng, LENGTH, 1900, 0.9) * wander(rng, LENGTH, 17, 0.9) ** 2
    treads = normalise(bandpass(dust(rng, LENGTH, 60), 170, 2))
    froth = _spread(rng, [bubble(0.06, 380 * 2 ** rng.uniform(-0.6, 1.2)) for _ in range(90)])
    return saturate(mix(voices, surf, 0.09 * feet, 0.3 * treads, 0.07 * froth), 1.3)


def swarm_roar(rng: Rng, take: int) -> Signal:
    """A hum on A and E, a cloud of small wings, and a hiss that glitters in key."""
    hum = normalise(mix(*(fm(LENGTH, pitch * wander(rng, LENGTH, 5, 0.006), 1, 2.2)
                          * wander(rng, LENGTH, 7, 0.4) for pitch in notes("A1 A2 E3 A3"))))
    wings = normalise(mix(*(fm(LENGTH, pitch * wander(rng, LENGTH, 11, 0.025), 1, 3)
                            for pitch in notes("A3 E4 A4") * 4)))
    shimmer = normalise(mix(*(sine(LENGTH, pitch * wander(rng, LENGTH, 40, 0.004))
                              * wander(rng, LENGTH, 13, 1) for pitch in SHARD_SCALE)))
    hiss = air(rng, LENGTH, 4200 * wander(rng, LENGTH, 1.5, 0.25), 1.5) * throb(LENGTH, 55, 0.6)
    sparks = _spread(rng, [ping(0.05, rng.choice(SHARD_SCALE), 3.5, 0.6) for _ in range(140)])
    return saturate(mix(0.7 * hum, 0.5 * wings, 0.16 * shimmer, 0.5 * hiss, 0.1 * sparks), 1.2)


CUES = (
    Cue("crowd-roar", crowd_roar, peak_db=-12, loops=True),
    Cue("swarm-roar", swarm_roar, peak_db=-14, loops=True),
)
