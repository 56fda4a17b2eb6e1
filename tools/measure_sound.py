"""Print each OGG or WAV file's length, loudness, true peak and loop seam. Needs ffmpeg and oggdec.

The seam is the step from the last sample to the first, over the root mean square of the steps
within 5 ms of it, in the worse channel. Up to about 3 it is a step like any other; a click is far
above that. A file under 0.4 s is too short to have a loudness. With --sum, the files are measured
as one mix, as a piece of music and its layers are played.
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
WAV: tuple[str, ...] = ("-f", "wav")
RAW: tuple[str, ...] = ("-ac", "2", "-ar", str(RATE), "-f", "f32le")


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


def ffmpeg(data: bytes, *options: str) -> subprocess.CompletedProcess[bytes]:
    command = ["ffmpeg", "-hide_banner", "-nostats", *options, "-"]
    return subprocess.run(command, input=data, capture_output=True, check=True)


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


def decode(wav: bytes) -> NDArray[np.float32]:
    """Mono is copied to both sides at full level, as the game does."""
    sides = ("-af", "pan=stereo|FL=FL+FC|FR=FR+FC")
    frames = np.frombuffer(ffmpeg(wav, *WAV, "-i", "-", *sides, *RAW).stdout, np.dtype("<f4"))
    if len(frames) < 4:
        raise ValueError("it holds no sound")
    return frames.reshape(-1, 2)


def measure(paths: list[Path]) -> Figures:
    """One file is measured with its own channels and rate, and a sum as the game mixes it."""
    wavs = [as_wav(path) for path in paths]
    stems = [decode(wav) for wav in wavs]
    if len({len(stem) for stem in stems}) > 1:
        raise ValueError("their lengths differ")
    frames = np.sum(stems, axis=0)
    data, form = (wavs[0], WAV) if len(wavs) == 1 else (frames.tobytes(), RAW)
    report = ffmpeg(data, *form, "-i", "-", "-af", "ebur128=peak=true", "-f", "null"
                    ).stderr.decode(errors="replace")
    return Figures(len(frames) / RATE, last_figure(report, "I"), last_figure(report, "Peak"),
                   seam_ratio(frames))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--sum", action="store_true", help="measure the files played together")
    arguments = parser.parse_args()
    paths: list[Path] = arguments.files
    width = max(len(path.name) for path in paths)
    print(f"{'':{width}} {'seconds':>8} {'LUFS':>6} {'dBTP':>6} {'seam':>6}")
    for group in [paths] if arguments.sum else [[path] for path in paths]:
        names = ", ".join(map(str, group))
        try:
            figures = measure(group)
        except subprocess.CalledProcessError:
            sys.exit(f"measure_sound: {names}: it is not a readable OGG or WAV file")
        except (OSError, ValueError) as error:
            sys.exit(f"measure_sound: {names}: {error}")
        lufs = f"{figures.lufs:.1f}" if figures.lufs > UNMEASURED_LUFS else "-"
        print(f"{group[0].name:{width}} {figures.seconds:8.2f} {lufs:>6} "
              f"{figures.true_peak_db:6.1f} {figures.seam:6.2f}")


if __name__ == "__main__":
    main()
