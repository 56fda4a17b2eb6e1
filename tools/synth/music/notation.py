"""Reads a line of bars. The steps written in a bar share its length equally."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from .harmony import NOTE_NAME

HOLD, REST = "-", "."
STRESS_DB = {"": 0, "!": 3, "?": -6}
STROKES = {"x": "x", "X": "x!", "o": "x?"}

_TONE = rf"(?:{NOTE_NAME}\d|[0135abcdx*])[',]*"
_STEP = re.compile(rf"({_TONE}(?:\+{_TONE})*)([!?]?)")
_MARK = re.compile(r"\(([-+]?\d+)\)")


@dataclass(frozen=True)
class Event:
    start: Fraction  # In bars.
    end: Fraction
    symbol: str
    decibels: float = 0


@dataclass(frozen=True)
class Line:
    bars: int
    events: tuple[Event, ...]


def _words(bar: str) -> list[str]:
    """A run of drum strokes is written without spaces, and is split here."""
    return [step for word in bar.split()
            for step in (word if re.fullmatch(r"[xXo.-]+", word) else [word])]


def _bars(text: str) -> list[list[str]]:
    bars: list[list[str]] = []
    for bar in text.strip(" |").split("|"):
        bars.append(bars[-1] if bars and bar.strip() == "%" else _words(bar))
    return bars


def read(text: str, beats: int) -> Line:
    """Place each symbol in time, whether it is a chord or a note."""
    events: list[Event] = []
    decibels = 0
    bars = _bars(text)
    for number, words in enumerate(bars):
        count = sum(not _MARK.fullmatch(word) for word in words)
        if count == 0 or 4 * beats % count:
            raise ValueError(f"bar {number + 1} has {count} steps, which do not divide {4 * beats}")
        now, step = Fraction(number), Fraction(1, count)
        for word in words:
            if mark := _MARK.fullmatch(word):
                decibels = int(mark[1])
                continue
            if word == HOLD and events and events[-1].end == now:
                events[-1] = replace(events[-1], end=now + step)
            elif word not in (HOLD, REST):
                events.append(Event(now, now + step, word, decibels))
            now += step
    return Line(len(bars), tuple(events))


def read_notes(text: str, beats: int) -> Line:
    """As `read`, with stresses turned into levels, and one event for each note of a stack."""
    line = read(text, beats)
    events: list[Event] = []
    for event in line.events:
        found = _STEP.fullmatch(STROKES.get(event.symbol, event.symbol))
        if not found:
            raise ValueError(f"'{event.symbol}' in bar {int(event.start) + 1} is not a note")
        events += (replace(event, symbol=tone, decibels=event.decibels + STRESS_DB[found[2]])
                   for tone in found[1].split("+"))
    return Line(line.bars, tuple(events))
