"""Note names, chord symbols, and the smoothest way from one chord to the next."""

import math
import re
from dataclasses import dataclass
from itertools import combinations, pairwise

from ..core import note

NOTE_NAME = r"[A-G][#b]?"
VOICING_SPAN = 16  # Semitones above a part's lowest note.

# Semitones above the root: the root, the third or what stands for it, the fifth, and any colour.
QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "dim": (0, 3, 6), "sus4": (0, 5, 7),
    "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
    "add9": (0, 4, 7, 14), "madd9": (0, 3, 7, 14),
}

Voicing = tuple[int, ...]


@dataclass(frozen=True)
class Chord:
    root: int  # Pitch classes, with C as 0.
    bass: int
    intervals: tuple[int, ...]


def pitch(name: str) -> int:
    if not re.fullmatch(NOTE_NAME + r"\d", name):
        raise ValueError(f"'{name}' is not a note, such as F#4")
    return round(69 + 12 * math.log2(note(name) / 440))


def hertz(number: int) -> float:
    return 440 * 2 ** ((number - 69) / 12)


def chord(symbol: str) -> Chord:
    found = re.fullmatch(f"({NOTE_NAME})([^/]*)(?:/({NOTE_NAME}))?", symbol)
    if not found or found[2] not in QUALITIES:
        raise ValueError(f"'{symbol}' is not a chord, such as Bb, F#m7 or G/B")
    root, bass = (pitch(name + "4") % 12 for name in (found[1], found[3] or found[1]))
    return Chord(root, bass, QUALITIES[found[2]])


def lowest(pitch_class: int, low: int) -> int:
    """The first such note at or above `low`."""
    return low + (pitch_class - low) % 12


def lead(previous: Voicing, target: Chord, low: int, count: int) -> Voicing:
    """The `count` notes that best spell the chord while moving least from the previous ones."""
    tones = [(target.root + interval) % 12 for interval in target.intervals]
    # The third and the colour matter most: the bass has the root, and the ear supplies the fifth.
    worth = dict(zip(tones, (20, 60, 16, 40)))

    def cost(voicing: Voicing) -> float:
        classes = [number % 12 for number in voicing]
        gaps = [upper - lower for lower, upper in pairwise(voicing)]
        return (sum(value for tone, value in worth.items() if tone not in classes)
                + 4 * classes.count(tones[1])
                + sum(30 if gap == 1 else 12 for gap in gaps if gap == 1 or gap > 9)
                + sum(abs(now - before) for now, before in zip(voicing, previous))
                + 0.5 * abs(sum(voicing) / count - low - VOICING_SPAN / 2))

    within = [number for number in range(low, low + VOICING_SPAN + 1) if number % 12 in tones]
    return min(combinations(within, count), key=cost)
