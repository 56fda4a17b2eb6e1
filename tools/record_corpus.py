"""Adds to tests/corpus what is not there yet, and lists its checksum. Nothing there is changed.

Usage: record_corpus.py PROGRAM
"""

import hashlib
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

CORPUS = Path("tests/corpus")
SUMS = CORPUS / "SHA256SUMS"

Patch = dict[str, Any]

# The corpus is verified fifteen times, also unoptimised and emulated, so its runs must be cheap.
SMALL_CROWD: Patch = {"stages": {"marsh": {"max_alive": 900}}}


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
        "stages": {stage: {"seconds": 90, "max_alive": 250} for stage in tables["stages"]},
        "heroes": {name: hero for name in tables["heroes"]},
        "foes": {"skitter": {"rank": "elite"}},
        "waves": waves,
        "sites": sites,
    }


def under_rules_2() -> Patch:
    """Reaches what rules version 2 changed: rescues, triggers of fired weapons, full ground."""
    expiry = {"1": {"on": "expiry", "fire": "tar_pot"}}
    return {
        **SMALL_CROWD,
        "rules": {"max_gems": 8},
        "heroes": {
            "warden": {"health": 20000, "extra_weapons": {"sea_urchin": 8}, "triggers": expiry},
            "diver": {"health": 1, "speed": 0},
        },
        "weapons": {"tar_pot": {"triggers": {"1": {"on": "kill", "lend": {"might": 1},
                                                   "seconds": 2}}}},
    }


def whole_build() -> Patch:
    """Levels come so fast that the hand fills, evolves, pairs and goes on to perks."""
    return {
        "stages": {"marsh": {"max_alive": 400, "seconds": 90}},
        "rules": {"xp_first": 1, "xp_step": 0.02, "xp_curve": 0, "max_level": 110},
        "heroes": {"warden": {"health": 5000}},
    }


def merged(base: Patch, patch: Patch) -> Patch:
    both = {key: merged(base[key], value) for key, value in patch.items()
            if isinstance(value, dict) and isinstance(base.get(key), dict)}
    return {**base, **patch, **both}


def recipes(*sections: str) -> Patch:
    """All the cookbook's recipes under these headings, as one mod."""
    mod: Patch = {}
    for section in Path("docs/cookbook.md").read_text("utf-8").split("\n## "):
        if section.split("\n")[0] in sections:
            for recipe in re.findall(r"```json\n(.*?)```", section, re.DOTALL):
                mod = merged(mod, json.loads(recipe))
    return mod


def holding(mod: Patch, weapons: slice, charms: slice) -> Patch:
    """A sturdy warden who starts with those of the mod's weapons and charms."""
    rows = mod["tide"]
    named = [name for name, row in rows.get("weapons", {}).items() if "name" in row]
    hero = {"health": 5000, "extra_weapons": dict.fromkeys(named[weapons], 1),
            "charms": dict.fromkeys(list(rows.get("charms", {}))[charms], 1)}
    return merged(mod, {"tide": {"heroes": {"warden": hero}, **SMALL_CROWD}})


def on(event: str, *effects: Patch, **more: object) -> Patch:
    return {"on": event, "do": {str(n): effect for n, effect in enumerate(effects, 1)}, **more}


def beyond_the_cookbook() -> Patch:
    """The parts of the rule language that no recipe uses."""
    ice = {"effect": "status", "status": "ice"}
    return {"tide": {
        "statuses": {"ice": {"solid": True, "spread": {"generations": 2, "reach": 60}}},
        "weapons": {"ember_bolt": {"walls": "bounce", "edge": "stop", "critical": 0.5},
                    "fillet_knives": {"walls": "stop"}},
        "stages": {"marsh": {"triggers": {"end": on("timer", {"effect": "win"}, at=100)}}},
        "heroes": {"warden": {"extra_weapons": {"fillet_knives": 1}, "triggers": {
            "ice": on("critical", ice, chance=0.3),
            "fence": on("timer", {"effect": "wall", "seconds": 3, "distance": 80,
                                  "shape": {"height": "100 + 30 * age", "radius": 8}},
                        {"effect": "dash", "amount": 90}, every=5),
            "wake": on("dash", {"effect": "buff", "seconds": 1, "stats": {"might": "random()"}}),
            "toll": on("enter", {"effect": "drop", "pickup": "coin"}, delay=0.5),
            "banish": on("fire", {"effect": "remove", "to": "foes", "limit": 1}, cooldown=7),
            "greet": on("spawn", {"effect": "push", "to": "foe", "amount": 20}),
            "chill": on("status", {"effect": "score"}),
            "study": on("gain", {"effect": "score"}),
            "rest": on("still", {"effect": "heal"}, after=0),
            "breathe": on("release", {"effect": "score"}),
            "sums": on("level_up", {"effect": "score",
                                    "amount": "pow(time, 1.3) + log(time) + angle(hero.x, 1)"}),
        }}},
    }}


def language_plan() -> dict[str, tuple[list[str], Patch]]:
    start = ["tide", "--no-relics", "--seconds", "120"]
    tide = [*start, "--hero", "warden"]
    party = [*start, "--players", "4", "--hero", "warden,runner,fencer,bosun"]
    arsenal = recipes("Weapons", "Shots", "Items")
    storm = merged(recipes("Prism Storm"), {"storm": {
        "foes": {"seeker": {"drops": {"overdrive": 0.5}}},
        "modes": {"evolved": {"lives": 0, "triggers": {
            "blast": on("bomb", {"effect": "grant", "resource": "bombs"}, times=3),
            "end": on("timer", {"effect": "lose"}, at=90),
        }}},
    }})
    # This ship is too slow to get away, so the pilot has to use its bombs.
    slow_carrier = {"storm": {"rules": {"ship_speed": 40},
                              "modes": {"evolved": {"ship": "carrier", "arena": "dish"}}}}
    world = merged(recipes("Items", "Heroes", "Foes", "Stages"), beyond_the_cookbook())
    return {
        "tide-language-weapons": (tide, holding(arsenal, slice(0, 6), slice(8))),
        "tide-language-shots": (tide, holding(arsenal, slice(12, None), slice(8, 16))),
        "tide-language-items": (tide, holding(arsenal, slice(6, 12), slice(16, None))),
        "tide-language-world": (party, holding(world, slice(0), slice(12))),
        "storm-language": (["storm", "--players", "2"], storm),
        "storm-language-drones": (["storm"], merged(storm, slow_carrier)),
    }


def crowd_of(foes: int) -> Patch:
    """Every mechanic of the crowd, all at work within two seconds."""
    light = {"effect": "status", "to": "foes", "radius": 40, "y": 130}
    return merged(recipes("The crowd"), {"tide": {
        "rules": {"max_alive": foes + 8000, "straggler_margin": 100000},
        "heroes": {"warden": {"health": 1e6, "extra_weapons": {"torch": 3, "whirlpool": 1}}},
        "formations": {"sea": {"layout": "around", "count": foes, "size": 10 * foes ** 0.5}},
        "waves": {"sea": {"stage": "marsh", "formation": "sea", "foes": {"fry": 1}, "rate": 0,
                          "toughness": 10}},
        "stages": {"marsh": {"seconds": 0.5, "triggers": {
            "surge": {"at": 0.2},
            "fire": on("timer", {**light, "status": "wildfire", "y": -600}, at=0.1),
            "shock": on("timer", {**light, "status": "shock"}, at=1),
            "blast": on("timer", {"effect": "push", "to": "foes", "amount": 90}, at=1.2),
        }, "geometry": {"gyre": {"kind": "zone", "affects": "foes", "outside": True,
                                 "radius": 1500, "swirl": 80}}}},
    }})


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
        "tide-rescues": (
            ["tide", "--players", "3", "--hero", "warden,diver,salter", "--seconds", "150"],
            {"tide": {"heroes": {"diver": {"health": 1, "speed": 0, "weapon": ""}}}},
        ),
        "tide-rules-2": (
            ["tide", "--players", "2", "--hero", "warden,diver", "--seconds", "120"],
            {"tide": under_rules_2()},
        ),
        "tide-build": (["tide", "--family", "fire", "--seconds", "90"], {"tide": whole_build()}),
        "tide-challenge": (["tide", "--challenge", "hoarder", "--seconds", "40"], {}),
        "storm-rules-2": (["storm", "--players", "2", "--seconds", "60"], {}),
        "storm-party": (["storm", "--players", "4", "--seconds", "45"], {}),
        "storm-late-waves": (["storm", "--mode", "waves", "--wave", "12"], {}),
        "storm-ships": (["storm", "--level", "29", "--players", "4", "--ship",
                         "dart,lance,manta,wraith", "--seconds", "60"], {}),
        **{f"storm-level-{level}": (["storm", "--level", level, "--seconds", "40"], {})
           for level in ("9", "17", "20", "25")},
        "tide-crowd": (["tide", "--hero", "warden", "--seconds", "2"], crowd_of(50000)),
        **language_plan(),
    }
    for place, stage in enumerate(sorted(tide["stages"])):
        party = ",".join(heroes[(2 * place + seat) % len(heroes)] for seat in (0, 1))
        arguments = ["tide", "--stage", stage, "--players", "2", "--hero", party, "--endless"]
        runs[f"tide-{stage}"] = (
            [*arguments, "--shop", "full", "--seconds", "100"],
            {"tide": armed(held[place::len(tide["stages"])], tide)},
        )
    for mode in tables["storm"]["modes"]:
        seconds = "20" if mode == "tempest" else "180"
        runs[f"storm-{mode}"] = (["storm", "--mode", mode, "--seconds", seconds], {})
    return runs


def output_of(*command: object) -> bytes:
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE).stdout


def record(program: str, replay: Path, *arguments: object) -> None:
    if not replay.exists():
        print(replay, output_of(program, "sim", *arguments, "--record", replay, "--json").decode())


def record_rules(program: str) -> None:
    tables = json.loads(output_of(program, "dump"))
    with tempfile.TemporaryDirectory() as folder:
        mod = Path(folder) / "mod.json"
        for name, (arguments, patch) in plan(tables).items():
            mod.write_text(json.dumps(patch), "utf-8")
            record(program, CORPUS / f"{name}.replay", *arguments, "--mod", mod)


def record_release(program: str) -> None:
    """Fills this version's folder, once someone has made it and put its mods there."""
    folder = CORPUS / output_of(program, "--version").decode().split()[-1]
    if not folder.exists():
        return
    mods = ["--mod", folder / "mods/every-file.zip", "--mod", folder / "mods/every-field.json"]
    for game in ("tide", "storm"):
        options = ["--players", "2", "--shop", "full"] if game == "tide" else []
        record(program, folder / f"{game}.replay", game, *options, *mods)
        record(program, folder / f"{game}-standard.replay", game, "--seconds", 30)
    printed: dict[str, list[object]] = {
        "help.txt": ["--help"],
        "phrases.json": ["phrases"],
        "schema.json": ["schema", "--json"],
        "tide.txt": ["inputs", folder / "tide.replay"],
        "tide.json": ["sim", "tide", "--inputs", folder / "tide.txt", "--json"],
    }
    for name, arguments in printed.items():
        if not (folder / name).exists():
            (folder / name).write_bytes(output_of(program, *arguments))


def list_checksums() -> None:
    listed = SUMS.read_text("utf-8").split() if SUMS.exists() else []
    with SUMS.open("a", encoding="utf-8", newline="\n") as sums:
        for file in sorted(CORPUS.rglob("*")):
            if file.is_file() and file != SUMS and file.suffix != ".c":
                if file.as_posix() not in listed:
                    print(hashlib.sha256(file.read_bytes()).hexdigest(), "", file.as_posix(),
                          file=sums)


def main(program: str) -> None:
    record_rules(program)
    record_release(program)
    list_checksums()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
