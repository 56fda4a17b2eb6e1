"""Menu sounds: small wooden notes that rise to accept and fall to go back."""

from .core import Rng, Signal, delay, mix, note, notes, sequence
from .cue import Cue
from .instruments import CHIME, METAL, WOOD, ping, struck, thump
from .reverb import reverb


def move(rng: Rng, take: int) -> Signal:
    return struck(WOOD, 0.07, note("A5"))


def confirm(rng: Rng, take: int) -> Signal:
    rising = sequence(0.06, (struck(CHIME, 0.22, pitch) for pitch in notes("A5 D6")))
    return reverb(rng, rising, 0.3, 0.15)


def back(rng: Rng, take: int) -> Signal:
    falling = sequence(0.06, (struck(WOOD, 0.14, pitch) for pitch in notes("D5 A4")))
    return reverb(rng, falling, 0.2, 0.1)


def _coins(names: str) -> Signal:
    return sequence(0.05, (struck(METAL, 0.2, pitch) for pitch in notes(names)))


def buy(rng: Rng, take: int) -> Signal:
    """Coins counted onto wood, and a chime."""
    paid = mix(0.7 * struck(WOOD, 0.12, note("D4")), 0.5 * _coins("D6 F#6 A6"),
               delay(0.15, struck(CHIME, 0.4, note("D6"))))
    return reverb(rng, paid, 0.4, 0.2)


def refund(rng: Rng, take: int) -> Signal:
    """The same coins, sliding back."""
    repaid = mix(0.6 * _coins("A6 F#6 D6 A5"), delay(0.2, struck(WOOD, 0.16, note("A4"))))
    return reverb(rng, repaid, 0.3, 0.15)


def denied(rng: Rng, take: int) -> Signal:
    """Two low knocks, each a clash of semitones."""
    knock = mix(*(struck(WOOD, 0.13, pitch) for pitch in notes("D4 Eb4 A3")))
    return sequence(0.11, (knock, 0.8 * knock))


def count(rng: Rng, take: int) -> Signal:
    """A countdown's beep, half wood and half FM. Its A is in the key of both games."""
    return mix(ping(0.22, note("A4"), 2, 1), 0.6 * struck(WOOD, 0.12, note("A4")))


def count_go(rng: Rng, take: int) -> Signal:
    """The same beep an octave up and held, over an open fifth and a drum."""
    whole = mix(ping(0.7, note("A5"), 2, 1), 0.4 * struck(CHIME, 0.6, note("E6")),
                0.5 * ping(0.6, note("A4"), 2, 1), 0.5 * thump(0.2, 200, note("A2")))
    return reverb(rng, whole, 0.5, 0.2)


CUES = (
    Cue("ui-move", move, peak_db=-18),
    Cue("ui-confirm", confirm, peak_db=-13),
    Cue("ui-back", back, peak_db=-14),
    Cue("ui-buy", buy, peak_db=-11),
    Cue("ui-refund", refund, peak_db=-13),
    Cue("ui-denied", denied, peak_db=-13),
    Cue("count", count, peak_db=-12),
    Cue("count-go", count_go, peak_db=-8),
)
