"""The warp-ins of Prism Storm's specialists, which shoot, shield, build or carry.

They keep the rules of prism_foes: in A minor, dry, and under half a second. Each gesture mimics
the specialist's job.
"""

from .core import Rng, Signal, delay, mix, normalise, note, notes, sequence
from .cue import Cue
from .envelopes import gate, glide, stairs, swell
from .filters import bandpass, lowpass, saturate
from .instruments import CHIME, METAL, air, bubble, crackle, neon, ping, struck, thump, zap
from .noise import wander
from .oscillators import fm, saw, sine
from .prism_palette import blast, drop, throb, tick


def lancer(rng: Rng, take: int) -> Signal:
    """A bolt is cocked, and a hair-thin tone holds dead still."""
    length = 0.28
    sight = fm(length, note("G6"), 2, 0.35) * gate(length, 0.02, 0.06)
    return mix(0.8 * tick(rng, 1800), delay(0.06, tick(rng, 3200)), delay(0.12, 0.4 * sight))


def turret(rng: Rng, take: int) -> Signal:
    """A ratchet turns at an even pace, and the barrel drops home."""
    ratchet = sequence(0.045, (mix(tick(rng, 1300), 0.6 * ping(0.03, note("C4"), 1.41, 4))
                               for _ in range(6)))
    home = mix(ping(0.16, note("G3"), 1.41, 4), 0.5 * thump(0.1, 240, note("G2")))
    return mix(0.8 * ratchet, delay(0.3, home))


def aegis(rng: Rng, take: int) -> Signal:
    """A bronze shield swings round: a gong backwards, and then forwards."""
    def gong(seconds: float) -> Signal:
        return mix(struck(METAL, seconds, note("C5")), 0.7 * ping(seconds, note("C4"), 2.76, 2.5))

    return saturate(mix(0.8 * gong(0.28)[::-1], delay(0.275, gong(0.24))), 1.8)


def warder(rng: Rng, take: int) -> Signal:
    """An organ's bare fifth spreads in three rings, each fainter."""
    length = 0.16
    ring = mix(*(fm(length, pitch, 2, 0.9) for pitch in notes("D4 A4 D5"))) * swell(length, 0.3)
    return sequence(length, (level * ring for level in (1, 0.7, 0.45)))


def layer(rng: Rng, take: int) -> Signal:
    """A motor putters along, and drops three eggs."""
    length = 0.47
    motor = lowpass(saw(length, note("C3")), 700) * throb(length, 28, 0.9)
    eggs = sequence(0.14, (bubble(0.08, pitch) for pitch in notes("A4 G4 E4")))
    return mix(0.3 * motor * gate(length, 0.02, 0.1), delay(0.05, eggs))


def mine(rng: Rng, take: int) -> Signal:
    """A latch, and two flat pips: it is armed."""
    pip = fm(0.04, note("C6"), 3, 0.4) * gate(0.04, 0.004, 0.012)
    return mix(ping(0.04, note("E4"), 1.41, 3), delay(0.06, sequence(0.08, (0.6 * pip,) * 2)))


def mender(rng: Rng, take: int) -> Signal:
    """A soft trill stitches its way upwards."""
    length = 0.44
    thread = lowpass(stairs(length, *notes("A4 C5 A4 C5 C5 E5 C5 E5 E5 G5 E5 G5")), 120)
    return fm(length, thread, 1, 0.7) * gate(length, 0.05, 0.12)


def raider(rng: Rng, take: int) -> Signal:
    """A rasping cry that dives, as a hawk stoops."""
    length = 0.36
    pitch = glide(length, *notes("C6 E6 D6 G5 A4"))
    cry = fm(length, pitch, 0.5, 1.8) * throb(length, 65, 0.7)
    return mix(cry, 0.5 * air(rng, length, 2.5 * pitch, 3)) * gate(length, 0.015, 0.1)


def ram(rng: Rng, take: int) -> Signal:
    """A snort, and a bellow with the head lowered."""
    length = 0.34
    pitch = drop(length, note("A2"), note("E3")) * wander(rng, length, 60, 0.03)
    bellow = saturate(neon(length, [pitch], glide(length, 500, 1700, 600)), 3)
    return mix(blast(rng, 0.11, 1500, 700), delay(0.13, 0.6 * bellow * gate(length, 0.02, 0.1)))


def hive(rng: Rng, take: int) -> Signal:
    """A swarm hums behind a wall, and its cells pop open."""
    length = 0.48
    swarm = mix(*(saw(length, note("A3") * wander(rng, length, 18, 0.05)) for _ in range(5)))
    hum = normalise(lowpass(swarm, glide(length, 350, 1100), 3)) * gate(length, 0.04, 0.1)
    cells = sequence(0.04, (bubble(0.03, pitch) for pitch in notes("A5 D6 G5 E6 C6 G6")))
    return mix(hum, delay(0.2, 0.5 * cells))


def nova(rng: Rng, take: int) -> Signal:
    """A fuse spits, and a shell swells until it is taut."""
    length = 0.45
    shell = fm(length, glide(length, note("C3"), note("C4")), 1, glide(length, 0.4, 2.5))
    fuse = mix(crackle(rng, length, 260, 5000), 0.3 * air(rng, length, 7000, 2))
    return mix(fuse * gate(length, 0.004, 0.1), 0.5 * shell * swell(length, 0.85))


def courier(rng: Rng, take: int) -> Signal:
    """A doorbell in C major: the one warp-in that is good news."""
    return sequence(0.1, (struck(CHIME, seconds, pitch)
                          for seconds, pitch in zip((0.3, 0.3, 0.29), notes("E5 G5 C6"))))


def pylon(rng: Rng, take: int) -> Signal:
    """An arc strikes twice, and the line buzzes."""
    length = 0.34
    buzz = saturate(bandpass(saw(length, note("G2")), 1900, 1.2), 3)
    line = mix(buzz, 0.3 * sine(length, note("G3"))) * gate(length, 0.004, 0.03)
    return mix(zap(rng, 0.05, 3000, 1500), delay(0.08, zap(rng, 0.07, 3500, 1200)),
               delay(0.13, 0.7 * line))


CUES = (
    Cue("spawn-lancer", lancer, peak_db=-14),
    Cue("spawn-turret", turret, peak_db=-12),
    Cue("spawn-aegis", aegis, peak_db=-12),
    Cue("spawn-warder", warder, peak_db=-13),
    Cue("spawn-layer", layer, peak_db=-12),
    Cue("spawn-mine", mine, peak_db=-18),
    Cue("spawn-mender", mender, peak_db=-19),
    Cue("spawn-raider", raider, peak_db=-16),
    Cue("spawn-ram", ram, peak_db=-13),
    Cue("spawn-hive", hive, peak_db=-13),
    Cue("spawn-nova", nova, peak_db=-13),
    Cue("spawn-courier", courier, peak_db=-13),
    Cue("spawn-pylon", pylon, peak_db=-14),
)
