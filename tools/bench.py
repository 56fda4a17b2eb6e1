"""Runs the benchmarks, and prints their figures as Markdown tables.

Usage: bench.py BUILD_FOLDER

A tick of the game is compared with the baseline's tick for as many foes. The two programs take
turns, so that a drift in the machine's speed reaches both, and each takes its best of three. Work
that the baseline does not do is given as a plain cost, and as a share of a frame.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

ROUNDS = 3
FRAME_MS = 1000 / 60
# The recorded runs on 1.0.0's tables. The path is relative, since commands are split at spaces.
FROZEN = Path(os.path.relpath(Path(__file__).parent.parent / "assets" / "bench"))

Figures = dict[str, Any]


def figures_of(command: list[str], simd: str = "") -> Figures:
    """What the command prints, with its time in all as `wall_ms` and its peak memory."""
    began = time.perf_counter()
    environment = {**os.environ, "TIDESTORM_SIMD": simd}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as child:
        assert child.stdout
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    bytes_a_unit = 1 if sys.platform == "darwin" else 1024
    return {
        **json.loads(output),
        "wall_ms": 1000 * (time.perf_counter() - began),
        "peak_megabytes": usage.ru_maxrss * bytes_a_unit / 2**20,
    }


@dataclass(frozen=True)
class Target:
    """The sum of the figures `keys` must be `ratio` times as fast as the baseline's tick."""

    title: str
    arguments: str
    keys: str
    ratio: float
    note: Callable[[Figures], str] = lambda figures: ""
    simd: str = ""

    def time(self, figures: Figures) -> float:
        return float(sum(figures[key] for key in self.keys.split()))


def crowd_note(figures: Figures) -> str:
    spread = figures["spread"] / math.sqrt(figures["foes"])
    hits = f", {figures['hits_per_tick']:.0f} hits" if "hits_per_tick" in figures else ""
    return f"spread {spread:.2f}·√N, motion {figures['motion']:.2f}{hits}"


def draw_note(figures: Figures) -> str:
    return f"{figures['sprites']:,} quads in {figures['draw_calls']} draw calls"


def frame_note(figures: Figures) -> str:
    return ", ".join(f"{key} {figures[f'{key}_ms']:.2f}" for key in ("tick", "build", "submit"))


def crowd(foes: int, threads: int, ratio: float, simd: str = "") -> Target:
    kind = f", {simd}-bit" if simd else ", two threads" if threads > 1 else ""
    return Target(f"`crowd`, {foes:,} foes{kind}", f"bench crowd --foes {foes} --threads {threads}",
                  "ms_per_tick", ratio, crowd_note, simd)


def targets() -> dict[int, list[Target]]:
    """The targets, by the number of foes in the baseline that they are compared with."""
    return {
        2_000: [crowd(2_000, 1, 5), crowd(2_000, 1, 4, "128")],
        20_000: [
            crowd(20_000, 1, 6),
            crowd(20_000, 1, 4, "128"),
            Target("`pile`, worst tick", "bench pile", "worst_ms", 1, crowd_note),
            Target("`giants`", "bench giants", "ms_per_tick", 3, crowd_note),
            Target("`deluge`, 99th percentile", "bench deluge", "p99_ms", 2,
                   lambda run: f"{run['ticks']:,} ticks, mean {run['ms_per_tick']:.2f} ms"),
            Target("`tempest`, to finished vertices", "bench tempest", "build_ms", 4, frame_note),
        ],
        100_000: [
            crowd(100_000, 1, 9),
            crowd(100_000, 1, 4, "128"),
            crowd(100_000, 2, 13),
            crowd(1_000_000, 2, 1),
            Target("`draw`, 100,000 foes", "bench draw --foes 100000", "tick_ms build_ms submit_ms",
                   2.5, frame_note),
            Target("`flood-run`, 99th percentile", "bench flood-run", "p99_ms", 2,
                   lambda run: f"{run['frames']:,} frames, median {run['median_ms']:.2f} ms"),
        ],
    }


def verdict(target: float, is_met: bool) -> str:
    return f"{target:g}" if is_met else f"{target:g}, **missed**"


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_head(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def print_group(foes: int, group: list[Target], game: Callable[..., Figures], build: Path) -> None:
    rounds = [
        (figures_of([str(build / "baseline"), str(foes)]),
         [game(target.arguments, target.simd) for target in group])
        for _ in range(ROUNDS)
    ]
    theirs = min(baseline["ms_per_tick"] for baseline, _ in rounds)
    for index, target in enumerate(group):
        ours = min((runs[index] for _, runs in rounds), key=target.time)
        ratio = theirs / target.time(ours)
        print_row(target.title, f"{target.time(ours):.3f}", f"{theirs:.3f}", f"{ratio:.1f}",
                  verdict(target.ratio, ratio >= target.ratio), target.note(ours))


def best_of(game: Callable[..., Figures], arguments: str, key: str) -> Figures:
    return min((game(arguments) for _ in range(ROUNDS)), key=lambda figures: float(figures[key]))


def print_frame_costs(game: Callable[..., Figures]) -> None:
    costs: list[tuple[str, str, str, Callable[[Figures], str]]] = [
        ("`draw`, 2,328 foes", "bench draw --foes 2328", "build_ms", draw_note),
        ("`draw`, 20,000 foes", "bench draw --foes 20000", "build_ms", draw_note),
        ("`storm`", "bench storm", "ms_per_frame", lambda figures: ""),
        ("`restore`", "bench restore", "ms", lambda figures: f"{figures['bytes'] / 1000:.0f} kB"),
    ]
    print_head("Benchmark", "ms", "Share of a 60 Hz frame", "")
    for title, arguments, key, note in costs:
        figures = best_of(game, arguments, key)
        print_row(title, f"{figures[key]:.3f}", f"{figures[key] / FRAME_MS:.2%}", note(figures))


def print_rule_costs(game: Callable[..., Figures]) -> None:
    run = best_of(game, "bench rules", "ms_per_tick")
    plain, ruled = run["plain_ms_per_tick"], run["ms_per_tick"]
    print(f"\nA tick of `rules` takes {ruled:.3f} ms, and one of `crowd` {plain:.3f} ms:", end=" ")
    print(f"{ruled / plain:.2f} times as long, where the target is at most 1.5.")


def print_water(game: Callable[..., Figures]) -> None:
    print_head("`water`", "ms", "Plain tick, ms", "Ratio", "At most", "")
    for threads in (1, 2):
        run = best_of(game, f"bench water --threads {threads}", "ms_per_tick")
        ratio = run["ms_per_tick"] / run["plain_ms_per_tick"]
        print_row("two threads" if threads > 1 else "one thread", f"{run['ms_per_tick']:.3f}",
                  f"{run['plain_ms_per_tick']:.3f}", f"{ratio:.2f}", verdict(1.6, ratio <= 1.6),
                  f"{run['burning']:,} burning, {run['being_crushed']:,} being crushed")
    memory = game("bench water")["peak_megabytes"]
    print(f"\nThe two runs of `water` take {memory:.0f} MB together, where one may take 150.")
    run = best_of(game, "bench massacre", "ms")
    print(f"The tick of `massacre`, with {run['deaths']:,} deaths, takes {run['ms']:.1f} ms.")


def beside_first_release(build: Path, arguments: str, key: str, more: str = "") -> list[Figures]:
    """The best run of this build, with `more` arguments, and of 1.0.0. The two take turns."""
    rounds = [(run_game(build, arguments + more), run_game(build / "1.0.0" / "build", arguments))
              for _ in range(ROUNDS)]
    return [min(runs, key=lambda figures: float(figures[key])) for runs in zip(*rounds)]


def print_against_first_release(build: Path, deluge_runs: list[Figures]) -> None:
    rows = [
        (f"whole frame, {foes:,} foes, `auto` against `high`", "frame_ms", 0.6,
         beside_first_release(build, f"bench draw --foes {foes}", "frame_ms", " --quality auto"))
        for foes in (2_328, 20_000)
    ] + [("worst frame of `deluge-run`", "worst_ms", 0.5, deluge_runs)]
    print_head("Benchmark", "Now, ms", "1.0.0, ms", "Ratio", "At most")
    for title, key, target, runs in rows:
        now, then = (run[key] for run in runs)
        print_row(title, f"{now:.1f}", f"{then:.1f}", f"{now / then:.2f}",
                  verdict(target, now / then <= target))


def print_verifying(game: Callable[..., Figures]) -> None:
    figures = best_of(game, f"verify {FROZEN / 'marsh.replay'}", "wall_ms")
    seconds = figures["wall_ms"] / 1000
    print(f"\nVerifying the marsh's {figures['ticks']:,} ticks takes {seconds:.1f} s.")


def seconds_to_check(build: Path, mods: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run([str(build / "tidestorm"), "check", *mods], check=True, capture_output=True)
    return time.perf_counter() - start


def print_mod_loading(build: Path) -> None:
    with tempfile.TemporaryDirectory(dir=build) as folder:
        mods = [str(Path(folder) / f"{mod}.json") for mod in range(300)]
        for mod, path in enumerate(mods):
            rows = {f"w{mod}_{row}": {"like": "anchor", "damage": row + 1} for row in range(10)}
            Path(path).write_text(json.dumps({"tide": {"weapons": rows}}), encoding="utf-8")
        few, many = (
            min(seconds_to_check(build, mods[:count]) for _ in range(ROUNDS)) for count in (30, 300)
        )
    print(f"\nChecking 30 mods of 10 rows takes {few:.2f} s, and 300 take {many:.2f} s:", end=" ")
    print(f"{many / few:.1f} times as long, where the target is at most 15.")


def megabytes_to_simulate(game: Callable[..., Figures], build: Path, stage: str) -> float:
    """The peak memory of `sim`, as it plays the frozen run of that stage on its own tables."""
    with tempfile.TemporaryDirectory(dir=build) as folder:
        log = Path(folder) / "inputs.txt"
        command = [str(build / "tidestorm"), "inputs", str(FROZEN / f"{stage}.replay")]
        log.write_bytes(subprocess.run(command, check=True, capture_output=True).stdout)
        return float(game(f"sim tide --inputs {log}")["peak_megabytes"])


def print_whole_runs(game: Callable[..., Figures], build: Path, deluge: Figures) -> None:
    print_head("Whole run", "Peak MB of `sim`", "Median frame ms", "99th percentile", "Worst")
    for stage, run in (("marsh", best_of(game, "bench marsh-run", "worst_ms")), ("deluge", deluge)):
        memory = megabytes_to_simulate(game, build, stage)
        frames = (f"{run[key]:.2f}" for key in ("median_ms", "p99_ms", "worst_ms"))
        print_row(stage, f"{memory:.0f}", *frames)


def print_starting(game: Callable[..., Figures]) -> None:
    rounds = [game("bench start") for _ in range(ROUNDS)]
    keys = [key for key in rounds[0] if key.endswith("_ms") and key != "wall_ms"]
    print_head(*(f"`{key}`" for key in keys))
    print_row(*(f"{min(figures[key] for figures in rounds):.0f}" for key in keys))


def print_qualities(game: Callable[..., Figures]) -> None:
    print_head("Quality", "Frame ms, 2,328 foes", "20,000 foes", "Renderer")
    for quality in ("low", "medium", "high"):
        runs = [game(f"bench draw --foes {foes} --quality {quality}") for foes in (2_328, 20_000)]
        print_row(quality, *(f"{run['frame_ms']:.1f}" for run in runs), runs[0]["renderer"])


def run_game(build: Path, arguments: str, simd: str = "") -> Figures:
    return figures_of([str(build / "tidestorm"), *arguments.split(), "--json"], simd)


def main(build: Path) -> None:
    game = partial(run_game, build)
    print_head("Benchmark", "Ours, ms", "Baseline, ms", "Ratio", "Target", "")
    for foes, group in targets().items():
        print_group(foes, group, game, build)
    print_water(game)
    deluge_runs = beside_first_release(build, "bench deluge-run", "worst_ms")
    print_against_first_release(build, deluge_runs)
    print_rule_costs(game)
    print_frame_costs(game)
    print_verifying(game)
    print_mod_loading(build)
    print_whole_runs(game, build, deluge_runs[0])
    print_starting(game)
    print_qualities(game)
    seek = game("bench seek")
    print(f"\nSeek points: {seek['megabytes']:.0f} MB, made in {seek['survey_ms'] / 1000:.1f} s.")
    print(f"A seek takes {seek['ms_per_seek']:.0f} ms, and at worst {seek['worst_ms']:.0f} ms.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
