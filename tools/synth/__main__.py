"""Render assets/sounds and assets/music, and remove the files there that nothing makes."""

import argparse
import subprocess
import sys
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[1]
sys.path[0] = str(TOOLS)  # Run as a directory, Python looks inside the package, not beside it.

from synth import writer  # noqa: E402
from synth.catalogue import CUES  # noqa: E402
from synth.music import mixer, score  # noqa: E402

SOUNDS = TOOLS.parent / "assets" / "sounds"
MUSIC = TOOLS.parent / "assets" / "music"
SCORES = {f"music/{path.stem}": path for path in sorted(TOOLS.glob("synth/scores/*.score"))}


def render(names: set[str]) -> None:
    scores = {name: score.load(path) for name, path in SCORES.items()}
    writer.write_cues((cue for cue in CUES if cue.name in names), SOUNDS)
    for name in sorted(names & set(scores)):
        writer.write_music(scores[name], mixer.render(scores[name]), MUSIC)
    writer.prune(SOUNDS, (f"{cue.stem(take)}.ogg" for cue in CUES for take in range(cue.takes)))
    writer.prune(MUSIC, (file for each in scores.values() for file in writer.music_files(each)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/synth", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help="render only these, such as chest or music/marsh")
    known = {cue.name for cue in CUES} | set(SCORES)
    names = set(parser.parse_args().names) or known
    if names - known:
        parser.error(f"no cue or score is named {', '.join(sorted(names - known))}")
    try:
        render(names)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"synth: {error}")


if __name__ == "__main__":
    main()
