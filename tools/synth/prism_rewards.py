"""Prism Storm's power-ups, chains and medals.

Every power-up opens with the same glint, which says that it is good, and then acts out its effect.
"""

from .core import Rng, Signal, delay, mix, normalise, note, notes, sequence
from .cue import Cue
from .envelopes import gate, glide, stairs, strike, swell
from .filters import lowpass, saturate
from .instruments import air, crackle, horn, neon, ping, thump
from .noise import wander
from .oscillators import fm
from .prism_palette import drop, echo, pings, shards, stab, throb, tick
from .reverb import reverb


def _power_up(rng: Rng, effect: Signal) -> Signal:
    whole = mix(0.55 * pings(0.03, 0.14, "E6 A6"), delay(0.05, normalise(effect)))
    return reverb(rng, whole, 0.6, 0.25)


def drone(rng: Rng, take: int) -> Signal:
    """A little machine chirrups, and a second answers from above."""
    length = 0.16

    def chirrup(names: str) -> Signal:
        return fm(length, stairs(length, *notes(names)), 2, 1.2) * gate(length, 0.005, 0.03)

    together = mix(*(ping(0.35, pitch, 2, 1.2) for pitch in notes("C5 G5")))
    return _power_up(rng, sequence(0.19, (0.7 * chirrup("C5 G4 C5 E5"),
                                          0.7 * chirrup("G5 E5 G5 C6"), 0.5 * together)))


def homing(rng: Rng, take: int) -> Signal:
    """A sight's pips come ever faster, and it locks a fourth higher."""
    pips = mix(*(delay(when, ping(0.06, note("E6"), 1, 0.7))
                 for when in (0.06, 0.19, 0.28, 0.34, 0.385)))
    lock = fm(0.28, note("A6"), 0.5, 0.7) * strike(0.28, 0.005, 12)
    return _power_up(rng, mix(pips, delay(0.43, 0.8 * lock)))


def shield(rng: Rng, take: int) -> Signal:
    """A dome rises, and is sealed with a stroke on glass."""
    rise = 0.24
    dome = neon(rise, notes("C3 G3 C4"), glide(rise, 250, 3500)) * gate(rise, 0.1, 0.02)
    seal = mix(*(ping(0.8, detune * pitch, 3.5, 1.2)
                 for pitch in notes("C5 G5 E6") for detune in (1, 1.006)))
    return _power_up(rng, mix(0.8 * dome, delay(rise, normalise(seal))))


def overdrive(rng: Rng, take: int) -> Signal:
    """An engine revs, changes gear and revs higher."""
    def rev(seconds: float, start: str, end: str) -> Signal:
        pitch = drop(seconds, note(start), note(end))
        engine = saturate(neon(seconds, [pitch, 1.5 * pitch], 8 * pitch), 4)
        return engine * throb(seconds, pitch / 8, 0.5) * gate(seconds, 0.01, seconds / 2)

    return _power_up(rng, lowpass(sequence(0.2, (0.8 * rev(0.22, "A2", "E3"),
                                                 rev(0.5, "C3", "A3"))), 5000))


def magnet(rng: Rng, take: int) -> Signal:
    """Two tones are drawn together from above and below, and snap shut."""
    pull, pitch = 0.42, note("D5")
    apart = glide(pull, 2, 1.8, 1.45, 1)
    poles = mix(*(fm(pull, pitch * apart ** side, 1, 1.2) for side in (-1, 1)))
    field = 0.4 * poles * throb(pull, glide(pull, 12, 40), 0.6) * gate(pull, 0.08, 0.01)
    snap = mix(0.5 * tick(rng, 3000), ping(0.25, pitch, 1, 2), 0.3 * shards(rng, 0.12, 5))
    return _power_up(rng, mix(field, delay(pull, 0.8 * snap)))


def stasis(rng: Rng, take: int) -> Signal:
    """A clock runs down, and leaves one cold interval hanging."""
    clock = mix(*(delay(when, ping(0.06 + when / 3, pitch, 3.5, 1.5)) for when, pitch
                  in zip((0.03, 0.08, 0.16, 0.29, 0.5), notes("A5 G5 E5 D5 A4"))))
    frost = mix(*(fm(1.0, pitch, 2, 0.2) for pitch in notes("B6 E7")),
                air(rng, 1.0, glide(1.0, 6000, 4500), 6))
    return _power_up(rng, mix(clock, 0.16 * frost * swell(1.0, 0.6)))


def chain(rng: Rng, take: int) -> Signal:
    """Flame runs up a fuse, and throws off ever higher sparks."""
    length = 0.55
    flame = air(rng, length, glide(length, 400, 4500), 1.5) * wander(rng, length, 45, 0.7)
    run = ("A4 C5 D5 E5 G5 A5 C6 D6 E6 A6", "C5 D5 E5 G5 A5 C6 D6 E6 G6 C7")[take]
    sparks = sequence(0.042, (mix(ping(0.2, pitch, 1, 1.5), ping(0.2, 1.012 * pitch, 1, 1.5))
                              for pitch in notes(run)))
    whole = mix(0.9 * flame * swell(length, 0.65), 0.5 * normalise(sparks),
                delay(0.2, 0.4 * crackle(rng, 0.5, 160, 3500)))
    return reverb(rng, whole, 0.6, 0.25)


def medal(rng: Rng, take: int) -> Signal:
    """A bugle's triplet leaps to a held chord of C major, and the metal glints."""
    call = sequence(0.1, (horn(rng, 0.1, pitch) for pitch in notes("G4 C5 E5")))
    held = mix(0.7 * horn(rng, 0.65, note("G5")), 0.5 * stab(0.65, "C4 G4 C5 E5"),
               0.35 * thump(0.3, 180, note("C2")),
               delay(0.12, 0.3 * echo(0.16, pings(0.04, 0.3, "G6 C7"))))
    return reverb(rng, mix(0.8 * call, delay(0.3, held)), 0.7, 0.3)


CUES = (
    Cue("power-drone", drone, peak_db=-13.5),
    Cue("power-homing", homing, peak_db=-11),
    Cue("power-shield", shield, peak_db=-8),
    Cue("power-overdrive", overdrive, peak_db=-10),
    Cue("power-magnet", magnet, peak_db=-9),
    Cue("power-stasis", stasis, peak_db=-9),
    Cue("storm-chain", chain, peak_db=-10, takes=2),
    Cue("storm-medal", medal, peak_db=-7),
)
