"""Prism Storm's sounds: FM glass, resonant sweeps and bands of noise. Warp-ins are in prism_foes.

Whatever has a tune is in A minor, mostly its pentatonic scale, so cues that overlap agree. Shots
and hits stay low and dry, which leaves the treble to the geoms and to the foes' warnings.
"""

from .core import Rng, Signal, delay, mix, note, notes, sequence
from .cue import Cue
from .envelopes import gate, glide, stairs, strike, swell
from .filters import lowpass, saturate
from .instruments import air, crackle, neon, ping, rumble, thump, zap
from .oscillators import fm, sine
from .prism_palette import blast, drop, echo, pings, shards, stab
from .reverb import reverb

GEOM_SCALE = notes("A5 C6 D6 E6 G6 A6 C7 D7")


# The gun and what it hits


def shot(rng: Rng, take: int) -> Signal:
    """A soft "pew" that is over before the next. Takes differ in colour and share one note."""
    length = 0.07
    start, depth = ((1250, 0.7), (1100, 0.95), (1400, 0.5))[take]
    pitch = drop(length, start, note("A4"))
    tone = fm(length, pitch, 1, depth * glide(length, 1, 0.2))
    return mix(tone, 0.25 * air(rng, length, 1.5 * pitch, 2)) * strike(length, 0.005, 26)


def hit(rng: Rng, take: int) -> Signal:
    """A dead clink: the shot did nothing."""
    return mix(ping(0.06, notes("D5 E5")[take], 1.41, 2.2), 0.4 * blast(rng, 0.025, 2400, 1400))


def kill(rng: Rng, take: int) -> Signal:
    """A tube of neon popping: a knock, a fizz and a splinter or two."""
    length, pitch = 0.16, notes("A3 C4 D4 G3")[take]
    return mix(0.7 * ping(length, drop(length, 3 * pitch, pitch), 1.5, 3),
               blast(rng, 0.2, 16 * pitch, 4 * pitch),
               delay(0.02, 0.2 * shards(rng, 0.08, 3)))


def big_kill(rng: Rng, take: int) -> Signal:
    length, pitch = 0.5, notes("A2 G2")[take]
    body = mix(0.6 * thump(0.35, 220, pitch / 2),
               0.7 * ping(length, drop(length, 6 * pitch, pitch), 1.5, 5),
               1.2 * blast(rng, length, 4000, 400))
    whole = mix(saturate(body, 1.6), delay(0.03, 0.3 * shards(rng, 0.35, 10)))
    return reverb(rng, whole, 0.6, 0.2)


def boss_fall(rng: Rng, take: int) -> Signal:
    """The hull cracks three times as its engine winds down, and then bursts into glass."""
    wind, length = 0.45, 1.4
    engine = neon(wind, [glide(wind, note("A4"), note("A2"))], glide(wind, 5000, 700))
    cracks = sequence(0.14, (mix(blast(rng, 0.16, 16 * pitch, 4 * pitch),
                                 0.7 * thump(0.14, 2 * pitch, pitch / 2))
                             for pitch in notes("E4 C4 A3")))
    blow = mix(thump(0.9, 240, note("A1")), 0.9 * rumble(rng, length, 4000, 160),
               0.7 * stab(length, "A2 E3 A3 E4 B4"))
    end = mix(saturate(blow, 1.5), delay(0.05, 0.3 * shards(rng, 1.2, 30)))
    whole = mix(0.35 * engine * gate(wind, 0.005, 0.05), 0.45 * cracks, delay(wind, end))
    return reverb(rng, whole, 0.9, 0.28)


def geom(rng: Rng, take: int) -> Signal:
    """A blip that flicks up to its note from the fourth below."""
    length, pitch = 0.13, GEOM_SCALE[take]
    return ping(length, pitch * (1 - 0.25 * glide(length, 1, 1e-12)), 2, 0.6)


# The ship


def start(rng: Rng, take: int) -> Signal:
    """The grid powers up and lights."""
    rise = 0.45
    charge = neon(rise, [glide(rise, note("A2"), note("A4"))], glide(rise, 400, 5000))
    lit = mix(stab(0.8, "A3 E4 A4 C5 E5"), 0.5 * thump(0.4, 190, note("A1")),
              0.4 * echo(0.14, pings(0.04, 0.3, "A5 E6 A6")))
    return reverb(rng, mix(0.5 * charge * gate(rise, 0.06, 0.03), delay(rise, lit)), 1.0, 0.3)


def death(rng: Rng, take: int) -> Signal:
    """The ship shatters and its power drains, stuttering ever more slowly."""
    length = 1.4
    pitch = glide(length, note("A5"), note("A3"), note("E2"), note("A1"))
    drain = neon(length, [pitch, 1.414 * pitch], 5 * pitch)
    stutter = 0.6 + 0.4 * sine(length, glide(length, 30, 7))
    wreck = mix(0.7 * thump(0.7, 220, 45), blast(rng, 0.6, 5000, 700),
                0.6 * rumble(rng, 1.1, 3000, 200), drain * stutter * strike(length, fall_db=12))
    return reverb(rng, mix(saturate(wreck, 2), 0.35 * shards(rng, 0.9, 24)), 1.4, 0.3)


def respawn(rng: Rng, take: int) -> Signal:
    """A shatter played backwards, which closes on a clear fifth."""
    gather = 0.35
    pieces = mix(shards(rng, gather - 0.12, 12), air(rng, gather, glide(gather, 3500, 600), 2))
    return reverb(rng, mix(0.5 * pieces[::-1] * glide(gather, 0.3, 1) * gate(gather, 0.02, 0.02),
                           delay(gather - 0.02, pings(0.02, 0.5, "A4 E5 A5"))), 0.7, 0.3)


def bomb(rng: Rng, take: int) -> Signal:
    """A crack, a deep drop, and a ringing front that sweeps the arena."""
    length = 1.7
    sweep = glide(length, 500, 4500, 2200, 900, 300)
    front = mix(air(rng, length, sweep, 3), 0.7 * neon(length, notes("A1 A2 E3"), sweep))
    body = mix(thump(1.3, 200, note("E1")), 0.8 * rumble(rng, 1.6, 4000, 160),
               0.6 * zap(rng, 0.15, 3000, 200), front * strike(length, 0.08, 14))
    return reverb(rng, saturate(body, 1.8), 1.6, 0.3)


def hurt(rng: Rng, take: int) -> Signal:
    """The hull cracks, and an alarm sags by a tritone."""
    length = 0.35
    pitch = glide(length, note("D#5"), note("A4"), note("A3"))
    alarm = neon(length, [pitch, 1.414 * pitch], 4 * pitch) * strike(length, fall_db=18)
    whole = mix(0.7 * thump(0.25, 240, 60), blast(rng, 0.2, 4500, 800), 0.8 * alarm)
    return reverb(rng, mix(saturate(whole, 1.8), 0.25 * shards(rng, 0.2, 5)), 0.5, 0.2)


def block(rng: Rng, take: int) -> Signal:
    """A blow glances off a shield, which rings."""
    ring = mix(ping(0.3, note("E5"), 3.5, 1.8), 0.6 * ping(0.3, note("A5"), 2, 1))
    return reverb(rng, mix(ring, 0.5 * blast(rng, 0.04, 5000, 2500)), 0.4, 0.2)


def mend(rng: Rng, take: int) -> Signal:
    """A soft tone that lifts by a fourth."""
    length = 0.25
    pitch = glide(length, note("G5"), note("C6"), note("C6"))
    return fm(length, pitch, 2, 0.4) * swell(length, 0.3)


def blink(rng: Rng, take: int) -> Signal:
    """A tone is sucked away, and lands two octaves up."""
    length = 0.09
    away = mix(fm(length, glide(length, note("A3"), note("A5")), 0.5, 2),
               0.6 * air(rng, length, glide(length, 800, 5000), 3)) * gate(length, 0.02, 0.01)
    return reverb(rng, mix(0.7 * away, delay(length, ping(0.18, note("A5"), 2, 1.2))), 0.4, 0.25)


def change(rng: Rng, take: int) -> Signal:
    """A foe unfolds: a growl climbs by steps, and sets in a dark chord."""
    climb = 0.24
    pitch = stairs(climb, *notes("A2 C3 D#3 F#3"))
    unfold = fm(climb, pitch, 1.5, 5) * gate(climb, 0.01, 0.01)
    sets = mix(stab(0.5, "A2 E3 A3 C4"), 0.5 * thump(0.35, 200, note("A1")))
    return reverb(rng, mix(0.6 * unfold, delay(climb, sets)), 0.7, 0.25)


# Rewards


def pickup(rng: Rng, take: int) -> Signal:
    """A quick run up A minor, fuller than a geom and shorter than a life."""
    run = echo(0.15, pings(0.05, 0.25, "A4 E5 A5 C6"))
    return reverb(rng, mix(run, 0.35 * stab(0.3, "A3 E4 A4")), 0.5, 0.25)


def life(rng: Rng, take: int) -> Signal:
    """The longest and brightest reward: a run up C major, the relative key."""
    glow = neon(0.7, notes("C4 G4 E5"), glide(0.7, 900, 3500, 1200)) * swell(0.7, 0.4)
    run = echo(0.225, pings(0.075, 0.4, "G5 C6 E6 G6 E6 C7"))
    return reverb(rng, mix(run, 0.4 * glow), 0.9, 0.3)


def bomb_up(rng: Rng, take: int) -> Signal:
    """A charge clunks into the rack and arms with two beeps."""
    clunk = mix(0.7 * thump(0.2, 260, note("A2")), 0.7 * ping(0.2, note("A3"), 1.41, 4))
    beeps = sequence(0.12, (ping(0.35, pitch, 1, 2) for pitch in notes("D5 A5")))
    return reverb(rng, mix(0.8 * clunk, delay(0.1, beeps)), 0.6, 0.25)


def weapon(rng: Rng, take: int) -> Signal:
    """A motor ratchets up two octaves and locks."""
    climb = 0.32
    pitch = stairs(climb, *notes("A2 E3 A3 C4 E4 G4"))
    ratchet = neon(climb, [pitch], 7 * pitch) * (0.7 + 0.3 * sine(climb, 6 / climb))
    lock = mix(stab(0.45, "A4 E5 A5"), 0.4 * blast(rng, 0.06, 4000, 2000))
    return reverb(rng, mix(0.7 * ratchet * gate(climb, 0.01, 0.01), delay(climb, lock)), 0.6, 0.25)


# Black holes


def wake(rng: Rng, take: int) -> Signal:
    """A growl that rises and throbs faster."""
    length = 0.8
    growl = fm(length, glide(length, note("A1"), note("A2"), note("A2")), 1.5, glide(length, 3, 9))
    throb = 0.65 + 0.35 * sine(length, glide(length, 6, 20))
    draw = air(rng, length, glide(length, 300, 1800), 4)
    whole = mix(mix(growl, 0.6 * draw) * throb * gate(length, 0.04, 0.25),
                0.5 * thump(0.25, 180, 60))
    return reverb(rng, whole, 0.7, 0.25)


def absorb(rng: Rng, take: int) -> Signal:
    """A gulp: a tone sucked down a drain."""
    length, pitch = 0.2, notes("A2 C3")[take]
    fall = pitch * glide(length, 6, 4, 1.5, 1)
    gulp = mix(fm(length, fall, 0.5, glide(length, 0.5, 3)), 0.5 * air(rng, length, 3 * fall, 4))
    return gulp * swell(length, 0.55)


def burst(rng: Rng, take: int) -> Signal:
    """A shriek that tears upwards out of a blast, and sparks flying off."""
    length = 0.7
    shriek = fm(length, glide(length, 220, 1100, 1500, 1760), 1.41, glide(length, 5, 0.6))
    body = mix(0.8 * thump(0.6, 240, note("A1")), 0.7 * rumble(rng, 0.8, 3500, 250),
               0.6 * shriek * (0.7 + 0.3 * sine(length, 32)) * strike(length, 0.01, 16))
    sparks = crackle(rng, 0.8, 220, 4000)
    return reverb(rng, mix(saturate(body, 2), delay(0.05, 0.35 * sparks)), 1.0, 0.3)


# The modes


def gate_blast(rng: Rng, take: int) -> Signal:
    """A taut wire snaps, and rings over its blast."""
    low, high = notes(("A4 E5", "C5 G5")[take])
    wire = mix(ping(0.55, drop(0.55, 1.2 * low, low), 3.5, 2.5), 0.7 * ping(0.5, high, 2, 2))
    whole = mix(0.6 * wire, 0.6 * thump(0.3, 230, low / 8), blast(rng, 0.4, 4500, 600))
    return reverb(rng, saturate(whole, 1.4), 0.6, 0.25)


def zone(rng: Rng, take: int) -> Signal:
    """A shield closes softly overhead."""
    length = 0.45
    hum = neon(length, notes("C4 G4 D5"), glide(length, 500, 2000, 900)) * swell(length, 0.2)
    return reverb(rng, mix(hum, delay(0.04, 0.4 * ping(0.4, note("G5"), 2, 0.6))), 0.5, 0.3)


def wave(rng: Rng, take: int) -> Signal:
    """A call to arms: two short chords and a long one."""
    call = sequence(0.13, (0.7 * stab(0.12, "G3 D4 G4"), 0.7 * stab(0.12, "G3 D4 G4"),
                           mix(stab(0.6, "A3 E4 A4 E5"), 0.4 * thump(0.3, 180, note("A1")))))
    return reverb(rng, call, 0.8, 0.3)


def over(rng: Rng, take: int) -> Signal:
    """A line steps down to A minor, and the lights go out."""
    length = 2.0
    sag = glide(length, 1, 1, 1, 0.98, 0.8)
    chord = neon(length, [sag * pitch for pitch in notes("A2 E3 A3 C4")], glide(length, 3000, 200))
    whole = mix(0.7 * echo(0.33, pings(0.22, 0.6, "E5 D5 C5 A4")),
                delay(0.66, mix(chord * gate(length, 0.02, 1.2), 0.5 * thump(0.7, 150, 55))))
    return reverb(rng, whole, 1.7, 0.35)


def won(rng: Rng, take: int) -> Signal:
    """F and G climb to A major, the only time the key brightens, under a shower of glass."""
    def chord(seconds: float, names: str, run: str) -> Signal:
        return mix(stab(seconds, names), 0.4 * thump(0.35, 170, notes(names)[0] / 2),
                   0.4 * pings(0.105, 0.4, run))

    whole = sequence(0.42, (0.8 * chord(0.55, "F3 C4 F4 A4", "F5 A5 C6 F6"),
                            0.9 * chord(0.55, "G3 D4 G4 B4", "G5 B5 D6 G6"),
                            chord(2.2, "A2 A3 E4 A4 C#5 E5", "A5 C#6 E6 A6")))
    shower = echo(0.315, pings(0.105, 0.6, "E6 A6 C#7 E7"))
    return reverb(rng, mix(whole, delay(1.26, 0.25 * lowpass(shower, 7000))), 1.8, 0.35)


CUES = (
    Cue("storm-shot", shot, peak_db=-24, takes=3),
    Cue("storm-hit", hit, peak_db=-20, takes=2),
    Cue("storm-kill", kill, peak_db=-15, takes=4),
    Cue("storm-big-kill", big_kill, peak_db=-10, takes=2),
    Cue("storm-boss-fall", boss_fall, peak_db=-4.5),
    Cue("storm-geom", geom, peak_db=-20, takes=len(GEOM_SCALE)),
    Cue("storm-start", start, peak_db=-7),
    Cue("storm-death", death, peak_db=-4.5),
    Cue("storm-respawn", respawn, peak_db=-8),
    Cue("storm-bomb", bomb, peak_db=-4.5),
    Cue("storm-hurt", hurt, peak_db=-7),
    Cue("storm-block", block, peak_db=-12),
    Cue("storm-mend", mend, peak_db=-20),
    Cue("storm-blink", blink, peak_db=-14),
    Cue("storm-change", change, peak_db=-9),
    Cue("storm-pickup", pickup, peak_db=-10),
    Cue("storm-life", life, peak_db=-7.5),
    Cue("storm-bomb-up", bomb_up, peak_db=-7),
    Cue("storm-weapon", weapon, peak_db=-7),
    Cue("storm-wake", wake, peak_db=-10),
    Cue("storm-absorb", absorb, peak_db=-18, takes=2),
    Cue("storm-burst", burst, peak_db=-6),
    Cue("storm-gate", gate_blast, peak_db=-10, takes=2),
    Cue("storm-zone", zone, peak_db=-14),
    Cue("storm-wave", wave, peak_db=-8),
    Cue("storm-over", over, peak_db=-6),
    Cue("storm-won", won, peak_db=-4.5),
)
