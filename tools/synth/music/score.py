"""Reads a score file: its tempo, layers, parts, phrases and sections."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from . import harmony, notation
from .notation import Line
from .voices import VOICES, Voice

BASE = "base"
PART_DEFAULTS = {"level": "0", "pan": "0", "width": "0", "reverb": "0.3", "echo": "0", "duck": "0",
                 "hold": "1", "loose": "0", "octave": "0", "low": "C3", "voices": "3",
                 "layer": BASE}
# All but the first three are the game's own settings, which docs/art.md describes.
LAYER_DEFAULTS = {"level": "0", "quality": "-1", "mono": "false", "intensity": "", "boss": "",
                  "enter": "", "hold": "", "fade": "", "base_volume": ""}
SETTINGS = ("tempo", "beats", "room", "echo", "quality", "headroom")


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
    layers: tuple[str, ...]


@dataclass(frozen=True)
class Layer:
    level_db: float
    quality: float  # Of the Vorbis encoding.
    mono: bool
    settings: dict[str, float | bool | str]


@dataclass
class Section:
    chords: Line = Line(0, ())
    lines: dict[str, Line] = field(default_factory=dict)
    next: list[str] = field(default_factory=list)  # The sections that the game may go on to.


@dataclass
class Score:
    name: str
    settings: dict[str, float] = field(default_factory=lambda: {
        "tempo": 120, "beats": 4, "room": 2, "echo": 0.75, "quality": 2.5, "headroom": 0})
    layers: dict[str, Layer] = field(default_factory=dict)  # The base is not among them.
    parts: dict[str, Part] = field(default_factory=dict)
    phrases: dict[str, str] = field(default_factory=dict)
    usual_lines: dict[str, Line] = field(default_factory=dict)  # Each section begins with these.
    sections: dict[str, Section] = field(default_factory=dict)  # In the order of the file.

    @property
    def beat_seconds(self) -> float:
        return 60 / self.settings["tempo"]

    @property
    def bar_seconds(self) -> float:
        return self.settings["beats"] * self.beat_seconds

    @property
    def bars(self) -> int:
        return sum(section.chords.bars for section in self.sections.values())

    @property
    def wanders(self) -> bool:
        """Whether the game chooses the order of the sections. Otherwise the piece is one loop."""
        return any(section.next for section in self.sections.values())


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Each statement with its line number. A line that starts with a bar line continues one."""
    text = re.sub(r"(?m)^ *#.*", "", text)
    for found in re.finditer(r"\S.*(?:\n *\|.*)*", text):
        yield text.count("\n", 0, found.start()) + 1, " ".join(found[0].split())


def _options(options: list[str], defaults: dict[str, str]) -> dict[str, str]:
    given = defaults.copy()
    for key, _, value in (option.partition("=") for option in options):
        if key not in given:
            raise ValueError(f"'{key}' is not an option; choose from {', '.join(given)}")
        given[key] = value
    return given


def _layer(options: list[str]) -> Layer:
    given = _options(options, LAYER_DEFAULTS)
    level_db, quality = float(given.pop("level")), float(given.pop("quality"))
    mono = given.pop("mono")
    if mono not in ("true", "false"):
        raise ValueError("mono must be true or false")
    if given["boss"] not in ("", "true", "false") or given["enter"] not in ("", "bar", "beat"):
        raise ValueError("boss must be true or false, and enter must be bar or beat")
    return Layer(level_db, quality, mono == "true",
                 {key: value if key == "enter" else json.loads(value)
                  for key, value in given.items() if value})


def _part(score: Score, voice: str, options: list[str]) -> Part:
    if voice not in VOICES:
        raise ValueError(f"'{voice}' is not a voice; choose from {', '.join(VOICES)}")
    given = _options(options, PART_DEFAULTS)
    layers = tuple(given["layer"].split("+"))
    for layer in layers:
        if layer != BASE and layer not in score.layers:
            raise ValueError(f"no layer above is named '{layer}'")
    if given["voices"] not in ("3", "4"):
        raise ValueError("voices must be 3 or 4")
    return Part(VOICES[voice], level_db=float(given["level"]), pan=float(given["pan"]),
                width=float(given["width"]), reverb=float(given["reverb"]),
                echo=float(given["echo"]), duck=float(given["duck"]), hold=float(given["hold"]),
                loose_seconds=float(given["loose"]) / 1000, octave=int(given["octave"]),
                low=harmony.pitch(given["low"]), voices=int(given["voices"]), layers=layers)


def _expand(score: Score, words: list[str]) -> str:
    for word in words:
        if word.startswith("$") and word[1:] not in score.phrases:
            raise ValueError(f"no phrase above is named '{word[1:]}'")
    return " ".join(score.phrases[word[1:]] if word.startswith("$") else word for word in words)


def _check_length(section: Section, name: str) -> None:
    bars = section.lines[name].bars
    if section.chords.bars == 0 or section.chords.bars % bars:
        raise ValueError(f"{bars} bars of {name} do not divide the {section.chords.bars} of chords")


def _add_line(score: Score, name: str, text: str) -> None:
    section, beats = next(reversed(score.sections.values()), None), int(score.settings["beats"])
    if section and name == "chords":
        section.chords = notation.read(text, beats)
        for event in section.chords.events:
            harmony.chord(event.symbol)
        for part in score.usual_lines:
            _check_length(section, part)
    elif name not in score.parts:
        raise ValueError(f"no part above is named '{name}'")
    elif section:
        section.lines[name] = notation.read_notes(text, beats)
        _check_length(section, name)
    else:
        score.usual_lines[name] = notation.read_notes(text, beats)


def _obey(score: Score, statement: str) -> None:
    match statement.split():
        case [key, value] if key in SETTINGS:
            score.settings[key] = float(value)
        case ["layer", name, *options] if name != BASE:
            score.layers[name] = _layer(options)
        case ["part", name, voice, *options]:
            score.parts[name] = _part(score, voice, options)
        case ["phrase", name, *words]:
            score.phrases[name] = _expand(score, words)
        case ["section", name] if name not in score.sections:
            score.sections[name] = Section(lines=dict(score.usual_lines))
        case ["section", name, "like", model] if (name not in score.sections
                                                  and model in score.sections):
            earlier = score.sections[model]
            score.sections[name] = Section(earlier.chords, dict(earlier.lines))
        case ["section", *_]:
            raise ValueError("write 'section NEW-NAME' or 'section NEW-NAME like EARLIER-NAME'")
        case ["next", *names] if score.sections:
            next(reversed(score.sections.values())).next = names
        case [name, *words]:
            _add_line(score, name, _expand(score, words))


def _check_routes(score: Score) -> None:
    """Every section must lead to every other in the end, or the game would leave some unheard."""
    for name, section in score.sections.items():
        if not section.next:
            raise ValueError(f"section {name} needs a 'next' line, since others have one")
        for other in section.next:
            if other not in score.sections:
                raise ValueError(f"no section is named '{other}', which is next after {name}")
    for name in score.sections:
        reached = [name]
        for each in reached:
            reached += [other for other in score.sections[each].next if other not in reached]
        for other in score.sections:
            if other not in reached:
                raise ValueError(f"section {name} never leads to {other}")


def load(path: Path) -> Score:
    score = Score(path.stem)
    for number, statement in _statements(path.read_text(encoding="utf-8")):
        try:
            _obey(score, statement)
        except ValueError as error:
            raise ValueError(f"{path.name}:{number}: {error}") from None
    if score.bars == 0:
        raise ValueError(f"{path.name}: there is no section with chords")
    for layer in (BASE, *score.layers):
        if not any(layer in part.layers for part in score.parts.values()):
            raise ValueError(f"{path.name}: no part plays in the layer '{layer}'")
    try:
        if score.wanders:
            _check_routes(score)
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from None
    return score
