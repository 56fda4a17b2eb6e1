"""Encodes cues and music as Ogg Vorbis, and keeps their folders in step with the sources."""

import json
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from .core import RATE, Signal
from .cue import Cue
from .music.score import BASE, Score

# The stream's serial number is random unless given, and would change every file on every run.
OGGENC = ("oggenc", "--quiet", "--serial=1", "--raw", "--raw-bits=16", f"--raw-rate={RATE}")
CUE_QUALITY = 6


def encode(sound: Signal, quality: float) -> bytes:
    """The sound is mono, or has a row for each channel."""
    channels = np.atleast_2d(sound)
    pcm: bytes = np.round(np.clip(channels.T, -1, 1) * 32767).astype("<i2").tobytes()
    command = (*OGGENC, f"--quality={quality}", f"--raw-chan={len(channels)}", "-")
    return subprocess.run(command, input=pcm, stdout=subprocess.PIPE, check=True).stdout


def _store(path: Path, data: bytes) -> None:
    if not path.exists() or path.read_bytes() != data:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        print(f"wrote {path.parent.name}/{path.name}")


def _has_settings(score: Score) -> bool:
    return bool(score.layers) or score.wanders


def music_files(score: Score) -> list[str]:
    layers = [f"{score.name}.{layer}.ogg" for layer in score.layers]
    return [f"{score.name}.ogg", *layers, *([f"{score.name}.json"] if _has_settings(score) else [])]


def _sections(score: Score) -> Iterator[tuple[str, object]]:
    bars = 0
    for name, section in score.sections.items():
        yield name, {"from": bars + 1, "to": bars + section.chords.bars, "next": section.next}
        bars += section.chords.bars


def _table(name: str, rows: Iterable[tuple[str, object]]) -> str:
    lines = ",\n".join(f'    "{key}": {json.dumps(row)}' for key, row in rows)
    return f'  "{name}": {{\n{lines}\n  }}'


def settings(score: Score) -> str:
    """The text of the piece's JSON file."""
    parts = [f'  "tempo": {score.settings["tempo"]:g}, "beats": {score.settings["beats"]:g}']
    if score.layers:
        parts.append(_table("layers", ((key, each.settings) for key, each in score.layers.items())))
    if score.wanders:
        parts.append(_table("sections", _sections(score)))
    return "{\n" + ",\n".join(parts) + "\n}\n"


def write_music(score: Score, stems: dict[str, Signal], folder: Path) -> None:
    _store(folder / f"{score.name}.ogg", encode(stems[BASE], score.settings["quality"]))
    for name, layer in score.layers.items():
        stem = stems[name][0] if layer.mono else stems[name]
        _store(folder / f"{score.name}.{name}.ogg", encode(stem, layer.quality))
    if _has_settings(score):
        _store(folder / f"{score.name}.json", settings(score).encode())


def write_cues(cues: Iterable[Cue], folder: Path) -> None:
    """Nothing in the folder is touched until every take has been encoded."""
    files: dict[Path, bytes] = {}
    for cue in cues:
        for take in range(cue.takes):
            path = folder / f"{cue.stem(take)}.ogg"
            if path in files:
                raise ValueError(f"two cues make {path.name}")
            files[path] = encode(cue.render(take), CUE_QUALITY)
    for path, data in files.items():
        _store(path, data)


def prune(folder: Path, names: Iterable[str]) -> None:
    """Remove every .ogg and .json file but those named."""
    found = {*folder.glob("*.ogg"), *folder.glob("*.json")}
    for path in sorted(found - {folder / name for name in names}):
        path.unlink()
        print(f"removed {path.name}")
