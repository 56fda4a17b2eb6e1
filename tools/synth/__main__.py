"""Render the cues into assets/sounds, and remove the .ogg files there that no cue makes."""

import argparse
import subprocess
import sys
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[1]
sys.path[0] = str(TOOLS)  # Run as a directory, Python looks inside the package, not beside it.

from synth import writer  # noqa: E402
from synth.catalogue import CUES  # noqa: E402

SOUNDS = TOOLS.parent / "assets" / "sounds"


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/synth", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="render only these")
    known = {cue.name for cue in CUES}
    names = set(parser.parse_args().names) or known
    if names - known:
        parser.error(f"no cue is named {', '.join(sorted(names - known))}")
    try:
        writer.write((cue for cue in CUES if cue.name in names), SOUNDS)
        writer.prune(SOUNDS, (cue.stem(take) for cue in CUES for take in range(cue.takes)))
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"synth: {error}")


if __name__ == "__main__":
    main()
