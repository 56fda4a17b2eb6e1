"""Encodes cues as mono Ogg Vorbis files, and keeps their folder in step with the recipes."""

import subprocess
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from .core import RATE, Signal
from .cue import Cue

# The stream's serial number is random unless given, and would change every file on every run.
OGGENC = ("oggenc", "--quiet", "--serial=1", "--quality=6",
          "--raw", "--raw-bits=16", "--raw-chan=1", f"--raw-rate={RATE}", "-")


def encode(sound: Signal) -> bytes:
    pcm: bytes = np.round(np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes()
    return subprocess.run(OGGENC, input=pcm, stdout=subprocess.PIPE, check=True).stdout


def write(cues: Iterable[Cue], folder: Path) -> None:
    """Nothing in the folder is touched until every take has been encoded."""
    files: dict[Path, bytes] = {}
    for cue in cues:
        for take in range(cue.takes):
            path = folder / f"{cue.stem(take)}.ogg"
            if path in files:
                raise ValueError(f"two cues make {path.name}")
            files[path] = encode(cue.render(take))

    folder.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        if not path.exists() or path.read_bytes() != data:
            path.write_bytes(data)
            print(f"wrote {path.name}")


def prune(folder: Path, stems: Iterable[str]) -> None:
    """Remove every .ogg file but those named."""
    for path in sorted(set(folder.glob("*.ogg")) - {folder / f"{stem}.ogg" for stem in stems}):
        path.unlink()
        print(f"removed {path.name}")
