"""Reads a score file: its tempo, parts, phrases and sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from . import harmony, notation
from .notation import Line
from .voices import VOICES, Voice

PART_DEFAULTS = {"level": "0", "pan": "0", "width": "0", "reverb": "0.3", "echo": "0", "duck": "0",
                 "hold": "1", "loose": "0", "octave": "0", "low": "C3", "voices": "3"}
SETTINGS = ("tempo", "beats", "room", "echo")


@dataclass(frozen=True)
class Part:
    voice: Voice
    level_db: float
    pan: float
    width: float
    reverb: float
    echo: float
    duck: float
    hold: float
    loose_seconds: float
    octave: int
    low: int
    voices: int


@dataclass
class Section:
    chords: Line = Line(0, ())
    lines: dict[str, Line] = field(default_factory=dict)


@dataclass
class Score:
    name: str
    settings: dict[str, float] = field(
        default_factory=lambda: {"tempo": 120, "beats": 4, "room": 2, "echo": 0.75})
    parts: dict[str, Part] = field(default_factory=dict)
    phrases: dict[str, str] = field(default_factory=dict)
    sections: dict[str, Section] = field(default_factory=dict)  # In the order played.

    @property
    def beat_seconds(self) -> float:
        return 60 / self.settings["tempo"]

    @property
    def bar_seconds(self) -> float:
        return self.settings["beats"] * self.beat_seconds

    @property
    def bars(self) -> int:
        return sum(section.chords.bars for section in self.sections.values())


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Each statement with its line number. A line that starts with a bar line continues one."""
    text = re.sub(r"(?m)^ *#.*", "", text)
    for found in re.finditer(r"\S.*(?:\n *\|.*)*", text):
        yield text.count("\n", 0, found.start()) + 1, " ".join(found[0].split())


def _part(voice: str, options: list[str]) -> Part:
    if voice not in VOICES:
        raise ValueError(f"'{voice}' is not a voice; choose from {', '.join(VOICES)}")
    given = PART_DEFAULTS.copy()
    for key, _, value in (option.partition("=") for option in options):
        if key not in given:
            raise ValueError(f"'{key}' is not an option; choose from {', '.join(given)}")
        given[key] = value
    if given["voices"] not in ("3", "4"):
        raise ValueError("voices must be 3 or 4")
    return Part(VOICES[voice], level_db=float(given["level"]), pan=float(given["pan"]),
                width=float(given["width"]), reverb=float(given["reverb"]),
                echo=float(given["echo"]), duck=float(given["duck"]), hold=float(given["hold"]),
                loose_seconds=float(given["loose"]) / 1000, octave=int(given["octave"]),
                low=harmony.pitch(given["low"]), voices=int(given["voices"]))


def _expand(score: Score, words: list[str]) -> str:
    for word in words:
        if word.startswith("$") and word[1:] not in score.phrases:
            raise ValueError(f"no phrase above is named '{word[1:]}'")
    return " ".join(score.phrases[word[1:]] if word.startswith("$") else word for word in words)


def _add_line(score: Score, name: str, text: str) -> None:
    if not score.sections:
        raise ValueError(f"'{name}' is not a setting, and no section has begun")
    section, beats = list(score.sections.values())[-1], int(score.settings["beats"])
    if name == "chords":
        section.chords = notation.read(text, beats)
        for event in section.chords.events:
            harmony.chord(event.symbol)
    elif name not in score.parts:
        raise ValueError(f"no part above is named '{name}'")
    else:
        line = section.lines[name] = notation.read_notes(text, beats)
        if section.chords.bars == 0 or section.chords.bars % line.bars:
            raise ValueError(f"{line.bars} bars do not divide the {section.chords.bars} of chords")


def _obey(score: Score, statement: str) -> None:
    match statement.split():
        case [key, value] if key in SETTINGS:
            score.settings[key] = float(value)
        case ["part", name, voice, *options]:
            score.parts[name] = _part(voice, options)
        case ["phrase", name, *words]:
            score.phrases[name] = _expand(score, words)
        case ["section", name] if name not in score.sections:
            score.sections[name] = Section()
        case ["section", name, "like", model] if (name not in score.sections
                                                  and model in score.sections):
            earlier = score.sections[model]
            score.sections[name] = Section(earlier.chords, dict(earlier.lines))
        case ["section", *_]:
            raise ValueError("write 'section NEW-NAME' or 'section NEW-NAME like EARLIER-NAME'")
        case [name, *words]:
            _add_line(score, name, _expand(score, words))


def load(path: Path) -> Score:
    score = Score(path.stem)
    for number, statement in _statements(path.read_text(encoding="utf-8")):
        try:
            _obey(score, statement)
        except ValueError as error:
            raise ValueError(f"{path.name}:{number}: {error}") from None
    if score.bars == 0:
        raise ValueError(f"{path.name}: there is no section with chords")
    return score
