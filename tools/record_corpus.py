"""Records the replays of tests/corpus that are not there yet. One that is there is never touched.

Usage: record_corpus.py PROGRAM
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

CORPUS = Path("tests/corpus")

Patch = dict[str, Any]


def armed(weapons: list[str], tables: Patch) -> Patch:
    """A hero who holds these from the start, in waves that come eight times as early."""
    waves = {
        name: {"from": wave["from"] / 8, "until": wave["until"] / 8}
        for name, wave in tables["waves"].items()
    }
    sites = {name: {"from": 2, "every": 15, "distance": 150} for name in tables["sites"]}
    hero = {"health": 20000, "extra_weapons": {weapon: 3 for weapon in weapons}}
    return {
        "rules": {"max_alive": 250, "weapon_slots": 12},
        "stages": {stage: {"seconds": 90} for stage in tables["stages"]},
        "heroes": {name: hero for name in tables["heroes"]},
        "foes": {"skitter": {"rank": "elite"}},
        "waves": waves,
        "sites": sites,
    }


def plan(tables: Patch) -> dict[str, tuple[list[str], Patch]]:
    """Each replay's arguments and mod."""
    tide = tables["tide"]
    evolved = {row["into"] for row in tide["evolutions"].values()}
    held = sorted(name for name, row in tide["weapons"].items() if row["weight"] or name in evolved)
    heroes = sorted(tide["heroes"])
    runs: dict[str, tuple[list[str], Patch]] = {
        "tide-plain": (["tide", "--seconds", "150", "--seed", "18446744073709551615"], {}),
        "tide-idle": (["tide", "--idle", "--hero", "smuggler", "--danger", "5"], {}),
        "tide-slow-ticks": (["tide", "--seconds", "60"], {"tide": {"rules": {"tick_hz": 7}}}),
        "storm-party": (["storm", "--players", "4", "--seconds", "45"], {}),
        "storm-late-waves": (["storm", "--mode", "waves", "--wave", "12"], {}),
    }
    for place, stage in enumerate(sorted(tide["stages"])):
        party = ",".join(heroes[2 * place:2 * place + 2])
        arguments = ["tide", "--stage", stage, "--players", "2", "--hero", party, "--endless"]
        runs[f"tide-{stage}"] = (
            [*arguments, "--shop", "full", "--seconds", "130"],
            {"tide": armed(held[place::len(tide["stages"])], tide)},
        )
    for mode in tables["storm"]["modes"]:
        runs[f"storm-{mode}"] = (["storm", "--mode", mode, "--seconds", "180"], {})
    return runs


def main(program: str) -> None:
    tables = json.loads(subprocess.run([program, "dump"], check=True, capture_output=True).stdout)
    with tempfile.TemporaryDirectory() as folder:
        mod = Path(folder) / "mod.json"
        for name, (arguments, patch) in plan(tables).items():
            replay = CORPUS / f"{name}.replay"
            if replay.exists():
                continue
            mod.write_text(json.dumps(patch), "utf-8")
            command = [program, "sim", *arguments, "--mod", str(mod), "--record", str(replay)]
            subprocess.run([*command, "--json"], check=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
