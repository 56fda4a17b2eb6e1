"""Saves a screenshot of every screen, stage and mode, at each of three window sizes.

Usage: gallery.py PROGRAM FOLDER [NAME...]

With names, only the shots whose names hold one of them are taken.
"""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SIZES = ("1280x720", "1024x768", "3440x1440")

# A run is shown this far into its length, where the crowd is near its thickest.
SHARE = 0.88


def output_of(command: list[str]) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def list_shots(program: str) -> dict[str, list[str]]:
    """Each shot's name, with the arguments that show it."""
    screens = output_of([program, "--screen", "list"]).split()
    shots = {screen: ["--screen", screen] for screen in screens}
    tables = json.loads(output_of([program, "dump"]))
    for stage, row in tables["tide"]["stages"].items():
        moment = str(round(row["seconds"] * SHARE))
        shots[f"stage-{stage}"] = ["play", "tide", "--pilot", "--shop", "full"]
        shots[f"stage-{stage}"] += ["--stage", stage, "--at", moment]
    for mode in tables["storm"]["modes"]:
        run = json.loads(output_of([program, "sim", "storm", "--mode", mode, "--json"]))
        moment = str(round(run["seconds"] * SHARE))
        shots[f"mode-{mode}"] = ["play", "storm", "--pilot", "--mode", mode, "--at", moment]
    party = ["--pilot", "--players", "4", "--at"]
    shots["party-tide"] = ["play", "tide", *party, "600"]
    shots["party-storm"] = ["play", "storm", *party, "90"]
    return shots


def main(program: str, folder: Path, wanted: list[str]) -> None:
    if "DISPLAY" not in os.environ and sys.platform == "linux":
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    commands = []
    for size in SIZES:
        (folder / size).mkdir(parents=True, exist_ok=True)
        for name, arguments in list_shots(program).items():
            if not wanted or any(part in name for part in wanted):
                file = str(folder / size / f"{name}.png")
                commands.append([program, *arguments, "--size", size, "--screenshot", file])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for command, _ in zip(commands, pool.map(output_of, commands)):
            print(command[-1], flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:])
