"""Encodes cues and music as Ogg Vorbis, and keeps their folders in step with the sources."""

import json
import subprocess
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from .core import RATE, Signal
from .cue import Cue
from .music.score import BASE, Score

# The stream's serial number is random unless given, and would change every file on every run.
OGGENC = ("oggenc", "--quiet", "--serial=1", "--raw", "--raw-bits=16", f"--raw-rate={RATE}")
CUE_QUALITY = 6
MUSIC_QUALITY = 2.5  # Keeps a track under 1.5 MB.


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


def music_files(score: Score) -> list[str]:
    layers = [f"{score.name}.{layer}.ogg" for layer in score.layers]
    return [f"{score.name}.ogg", *layers, *([f"{score.name}.json"] if layers else [])]


def _settings(score: Score) -> str:
    layers = ",\n".join(f'    "{name}": {json.dumps(layer.settings)}'
                        for name, layer in score.layers.items())
    return (f'{{\n  "tempo": {score.settings["tempo"]:g}, "beats": {score.settings["beats"]:g},\n'
            f'  "layers": {{\n{layers}\n  }}\n}}\n')


def write_music(score: Score, stems: dict[str, Signal], folder: Path) -> None:
    _store(folder / f"{score.name}.ogg", encode(stems[BASE], MUSIC_QUALITY))
    for name, layer in score.layers.items():
        _store(folder / f"{score.name}.{name}.ogg", encode(stems[name], layer.quality))
    if score.layers:
        _store(folder / f"{score.name}.json", _settings(score).encode())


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
