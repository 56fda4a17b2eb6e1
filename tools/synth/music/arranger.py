"""Works out the notes that a part plays: lines repeat, and chord tones become pitches."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from . import harmony
from .harmony import Chord, Voicing
from .notation import Event
from .score import Part, Score, Section


@dataclass(frozen=True)
class Note:
    start: float  # In seconds.
    seconds: float
    pitch: int
    decibels: float


def _repeated(section: Section, name: str) -> Iterator[Event]:
    if line := section.lines.get(name):
        for bar in range(0, section.chords.bars, line.bars):
            for event in line.events:
                yield replace(event, start=event.start + bar, end=event.end + bar)


def _under(change: Event, event: Event) -> Event | None:
    """What is played of an event under one chord. A held chord tone moves when the chord does."""
    if event.symbol[0] in "ABCDEFGx":
        return event if change.start <= event.start < change.end else None
    start, end = max(change.start, event.start), min(change.end, event.end)
    return replace(event, start=start, end=end) if start < end else None


def _pitches(symbol: str, part: Part, chord: Chord, voicing: Voicing) -> list[int]:
    tone = symbol.rstrip("',")
    if tone == "*":
        pitches = list(voicing)
    elif tone == "x":
        pitches = [part.low]
    elif tone == "0":
        pitches = [harmony.lowest(chord.bass, part.low)]
    elif tone in "135":
        pitches = [harmony.lowest(chord.root, part.low) + chord.intervals["135".index(tone)]]
    elif tone in "abcd":
        pitches = [(*voicing, voicing[0] + 12)["abcd".index(tone)]]
    else:
        pitches = [harmony.pitch(tone)]
    octaves = part.octave + symbol.count("'") - symbol.count(",")
    return [pitch + 12 * octaves for pitch in pitches]


def arrange(score: Score, name: str) -> Iterator[Note]:
    part, first_bar = score.parts[name], 0
    voicing: Voicing = ()
    for section in score.sections.values():
        events = list(_repeated(section, name))
        for change in section.chords.events:
            chord = harmony.chord(change.symbol)
            voicing = harmony.lead(voicing, chord, part.low, part.voices)
            for event in filter(None, (_under(change, event) for event in events)):
                start = float(first_bar + event.start) * score.bar_seconds
                seconds = float(event.end - event.start) * score.bar_seconds * part.hold
                for pitch in _pitches(event.symbol, part, chord, voicing):
                    yield Note(start, seconds, pitch, event.decibels)
        first_bar += section.chords.bars
