"""Print each OGG or WAV file's length, loudness, true peak and loop seam. Needs ffmpeg and oggdec.

The seam is the step from the last sample to the first, over the root mean square of the steps
within 5 ms of it, in the worse channel. Up to about 3 it is a step like any other; a click is far
above that. A file under 0.4 s is too short to have a loudness.
"""

import argparse
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 44100
NEIGHBOURS = RATE // 200
UNMEASURED_LUFS = -70


@dataclass(frozen=True)
class Figures:
    seconds: float
    lufs: float
    true_peak_db: float
    seam: float


def as_wav(path: Path) -> bytes:
    """Vorbis goes through oggdec, as ffmpeg may not trim its ends to the very sample."""
    data = path.read_bytes()
    if not data.startswith(b"OggS"):
        return data
    command = ["oggdec", "--quiet", "--output", "-", "-"]
    return subprocess.run(command, input=data, capture_output=True, check=True).stdout


def ffmpeg(wav: bytes, *output: str) -> subprocess.CompletedProcess[bytes]:
    command = ["ffmpeg", "-hide_banner", "-nostats", "-f", "wav", "-i", "-", *output, "-"]
    return subprocess.run(command, input=wav, capture_output=True, check=True)


def seam_ratio(frames: NDArray[np.float32]) -> float:
    """`frames` has a row for each moment and a column for each channel."""
    count = min(NEIGHBOURS, len(frames))
    steps = np.abs(np.diff(np.concatenate([frames[-count:], frames[:count]]), axis=0))
    usual = np.sqrt(np.mean(np.delete(steps, count - 1, axis=0) ** 2, axis=0))
    return float(np.max(steps[count - 1] / np.maximum(usual, 2 ** -15)))


def last_figure(report: str, label: str) -> float:
    found = re.findall(rf"\b{label}:\s+(-?[\d.]+|-inf)", report)
    if not found:
        raise ValueError(f"ffmpeg reported no '{label}'")
    return float(found[-1])


def measure(path: Path) -> Figures:
    wav = as_wav(path)
    pcm = ffmpeg(wav, "-ac", "2", "-ar", str(RATE), "-f", "f32le").stdout
    frames = np.frombuffer(pcm, np.dtype("<f4")).reshape(-1, 2)
    if len(frames) < 2:
        raise ValueError("it holds no sound")
    report = ffmpeg(wav, "-af", "ebur128=peak=true", "-f", "null").stderr.decode(errors="replace")
    return Figures(len(frames) / RATE, last_figure(report, "I"), last_figure(report, "Peak"),
                   seam_ratio(frames))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    paths: list[Path] = parser.parse_args().files
    width = max(len(path.name) for path in paths)
    print(f"{'':{width}} {'seconds':>8} {'LUFS':>6} {'dBTP':>6} {'seam':>6}")
    for path in paths:
        try:
            figures = measure(path)
        except subprocess.CalledProcessError:
            sys.exit(f"measure_sound: {path}: it is not a readable OGG or WAV file")
        except (OSError, ValueError) as error:
            sys.exit(f"measure_sound: {path}: {error}")
        lufs = f"{figures.lufs:.1f}" if figures.lufs > UNMEASURED_LUFS else "-"
        print(f"{path.name:{width}} {figures.seconds:8.2f} {lufs:>6} "
              f"{figures.true_peak_db:6.1f} {figures.seam:6.2f}")


if __name__ == "__main__":
    main()
