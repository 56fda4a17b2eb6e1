"""Holds the source to the layering and the loop rules of docs/architecture.md.

Reads the includes and calls in src/, and the symbols of the compiled objects. A line is excused by
a comment that begins `core-loop-reason:` on that line or just above it.
"""

import argparse
import graphlib
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

GAMES = ("tide", "storm")

# What each layer may include, besides base and whatever those may. A layer has its sub-folders too.
LAYERS: dict[str, set[str]] = {
    "base": set(),
    "tables": {"cJSON.h"},
    "sim": {"tables"},
    "mechanics": {"sim"},
    "sight": {"mechanics"},
    **{game: {"sight"} for game in GAMES},
    "driver": {"sim", "zlib.h"},
    "platform": {"SDL.h", "system", "sodium.h"},
    "content": {"tables", "platform", "zip.h", "zlib.h", "png.h", "vorbis", "utf8proc.h"},
    "profile": {"driver", "content"},
    "progress/shared": {"profile"},
    **{f"progress/{game}": {"progress/shared", f"{game} as seen"} for game in GAMES},
    "net": {"driver", "platform", "miniupnpc"},
    "render": {"content", "stb", "linebreak.h"},
    "audio": {"content"},
    "ui": {"render", "audio"},
    "views/shared": {"ui", "mechanics as seen", "sight/shapes.h", "sim/events.h", "sim/snapshot.h"},
    **{f"views/{game}": {"views/shared", f"{game} as seen"} for game in GAMES},
    "app": {"ui", "profile", "net"},
    "session": {"app"},
    "video": {"app"},
    "screens": {"session", "video", "views/shared"},
    **{
        f"screens/{game}": {"screens", f"views/{game}", f"progress/{game}", f"{game}/{game}.h"}
        for game in GAMES
    },
    "bench": {f"screens/{game}" for game in GAMES},
    "page": {"screens"},
    "cli": {"screens", "bench/bench.h"},
}
REGISTRY = Path("screens/registry.c")

STANDARD_HEADER = re.compile(
    r"(assert|errno|inttypes|limits|math|std(arg|atomic|bool|def|int|io|lib)|string"
    r"|[ie]mmintrin|arm_neon|wasm_simd128)\.h"
)

# The code that decides a run may call these and its own layers, and nothing else. So it has no
# clock, files, rand or qsort, and of libm only what is exactly rounded.
DETERMINISTIC = ("base", "tables", "sim", "mechanics", "sight", "driver", *GAMES)
HARMLESS = re.compile(
    r"mem(cpy|move|set|cmp)|bcmp|str(len|n?cmp|r?chr|c?spn|pbrk|ncpy|tod|tol)|bsearch|v?snprintf"
    r"|(sqrt|floor|ceil|fabs|copysign)f?|cJSON_\w+|crc32|u?n?compress\w*"
    r"|_GLOBAL_OFFSET_TABLE_|__(assert_fail|stack_chk_\w+|cpu_\w+|(mem|str|v?snprintf)\w*_chk)"
)
# Not these in a game or the engine's core, whose memory comes from the run's arena.
HEAP = re.compile(r"malloc|calloc|realloc|free|memory_\w+|sort_stable")


@dataclass(frozen=True)
class CallRule:
    pattern: str
    allowed_in: tuple[str, ...]
    complaint: str


CALL_RULES = (
    CallRule(r"\brun_step\(|->step\(", ("driver",), "only the driver steps a run"),
    CallRule(
        r"\b(SDL_Delay|SDL_Wait\w+|u?sleep|fopen|SDL_RWFromFile|file_(read|write))\(",
        ("platform", "content", "profile", "cli"),
        "a frame must not wait for the disk or sleep",
    ),
    CallRule(r"\budp_resolve\(", ("net", "cli"), "a frame must not wait for a name; use a Lookup"),
    CallRule(
        r"->drive\b",
        ("driver", "net", "session", "video", "bench", "cli"),
        "a screen uses a session's functions, and does not reach through its drive",
    ),
    CallRule(r"ticks\s*%", ("sim",), "give the system a period, and write no throttle by hand"),
)


def layer_of(path: Path) -> str:
    """The nearest folder around the file that is a layer, or else the file's own folder."""
    folders = [folder.as_posix() for folder in path.parents]
    return next((folder for folder in folders if folder in LAYERS), folders[0])


@dataclass(frozen=True)
class Source:
    path: Path  # within src/
    lines: list[str]

    @property
    def layer(self) -> str:
        return layer_of(self.path)

    def is_excused(self, number: int) -> bool:
        """Looks at the line, and at the comment that ends just above it."""
        first = number - 1
        while first > 0 and self.lines[first - 1].lstrip().startswith(("/*", "*")):
            first -= 1
        return any(re.search(r"core-loop-reason: *\w", line) for line in self.lines[first:number])

    def find(self, pattern: str) -> Iterator[tuple[int, re.Match[str]]]:
        for number, line in enumerate(self.lines, 1):
            match = re.search(pattern, re.sub(r"/\*.*|^\s*\* .*", "", line))
            if match:
                yield number, match


def read_sources(root: Path) -> dict[Path, Source]:
    return {
        path.relative_to(root): Source(path.relative_to(root), path.read_text("utf-8").splitlines())
        for path in sorted(root.rglob("*.[ch]"))
    }


def reachable(layer: str) -> set[str]:
    return {"base", layer}.union(*(reachable(name) for name in LAYERS.get(layer, ())))


def included_from(header: Path, sources: dict[Path, Source]) -> set[Path]:
    found, waiting = set(), [header]
    while waiting:
        path = waiting.pop()
        if path in sources and path not in found:
            found.add(path)
            waiting += [Path(match[1]) for _, match in sources[path].find(r'#\s*include "(.+)"')]
    return found


def library_of(header: str) -> str:
    if STANDARD_HEADER.fullmatch(header):
        return "base"
    if header.startswith("stb_"):
        return "stb"
    if header.startswith(("ogg/", "vorbis/")):
        return "vorbis"
    if header.startswith("miniupnpc/"):
        return "miniupnpc"
    if header.startswith("SDL"):
        return "SDL.h"
    is_library = re.match(r"cJSON|zlib|zip|png|utf8proc|linebreak|sodium", header)
    return header if is_library else "system"


def may_include(source: Source, header: str, sources: dict[Path, Source]) -> bool:
    allowed = reachable(source.layer)
    seen = (
        Path(rules, "snapshot.h")
        for rules in ("mechanics", *GAMES)
        if f"{rules} as seen" in allowed
    )
    return (
        source.path == REGISTRY
        or layer_of(Path(header)) in allowed
        or header in allowed
        or any(Path(header) in included_from(snapshot, sources) for snapshot in seen)
    )


def check_text(source: Source, sources: dict[Path, Source]) -> Iterator[tuple[int, str]]:
    if source.layer not in LAYERS:
        yield 1, f"the folder {source.layer} is not one of the layers"
        return
    for number, match in source.find(r'#\s*include\s*(?:"(.+)"|<(.+)>)'):
        ours, theirs = match[1], match[2]
        if not (
            may_include(source, ours, sources)
            if ours
            else library_of(theirs) in reachable(source.layer)
        ):
            yield number, f"{source.layer} may not include {ours or theirs}"
    for rule in CALL_RULES:
        if source.layer not in rule.allowed_in:
            yield from ((number, rule.complaint) for number, _ in source.find(rule.pattern))


def read_symbols(object_file: Path) -> list[tuple[str, str]]:
    """Each symbol's name and section. One that is only used has the section *UND*.

    A function that other files can call has "exported function" in place of its section.
    """
    listing = subprocess.run(
        ["nm", "--format=sysv", str(object_file)], check=True, capture_output=True, text=True
    )
    rows = [line.split("|") for line in listing.stdout.splitlines() if line.count("|") == 6]
    return [
        (row[0].strip(), "exported function" if row[2].strip() == "T" else row[6].strip())
        for row in rows
    ]


def check_symbols(
    source: Source, symbols: list[tuple[str, str]], ours: set[str]
) -> Iterator[tuple[int, str]]:
    for name, section in symbols:
        if re.match(r"\.t?(bss|data)(?!\.rel\.ro)|\*COM\*", section):
            complaint = f"{name} is a mutable global"
        elif section != "*UND*" or source.layer not in DETERMINISTIC:
            continue
        elif HEAP.fullmatch(name):
            if source.layer not in ("sim", "mechanics", *GAMES):
                continue
            complaint = f"the rules may not use {name}: a tick allocates nothing"
        elif name in ours or HARMLESS.fullmatch(name):
            continue
        else:
            complaint = f"deterministic code may not use {name}"
        uses = [number for number, _ in source.find(rf"\b{re.escape(name.split('.')[0])}\b")]
        yield from ((number, complaint) for number in uses or [1])


def find_calls(symbols: dict[Path, list[tuple[str, str]]]) -> dict[Path, dict[Path, str]]:
    """For each file, the other files whose functions it uses, each with one such function.

    Constant data does not count, so that screens can name each other's descriptors.
    """
    homes = {
        name: path
        for path, listed in symbols.items()
        for name, section in listed
        if section == "exported function"
    }
    return {
        path: {homes[name]: name for name, kind in listed if kind == "*UND*" and name in homes}
        for path, listed in symbols.items()
    }


def check_circles(calls: dict[Path, dict[Path, str]]) -> Iterator[tuple[Path, str]]:
    """Names one circle if there are any, with the call that makes each of its links."""
    try:
        graphlib.TopologicalSorter(calls).prepare()
    except graphlib.CycleError as error:
        circle: list[Path] = error.args[1][::-1]
        links = (f"{a} calls {calls[a][b]} in {b}" for a, b in zip(circle, circle[1:]))
        yield circle[0], f"files call each other in a circle: {'; '.join(links)}"


def check(root: Path, objects: Path) -> list[str]:
    sources = read_sources(root)
    symbols = {
        path: read_symbols(objects / path.with_suffix(".o"))
        for path in sources
        if path.suffix == ".c"
    }
    ours = {
        name
        for path, listed in symbols.items()
        for name, section in listed
        if section != "*UND*" and sources[path].layer in DETERMINISTIC
    }
    return [
        f"{root / path}:{number}: {complaint}"
        for path, source in sources.items()
        for number, complaint in (
            *check_text(source, sources),
            *check_symbols(source, symbols.get(path, []), ours),
        )
        if not source.is_excused(number)
    ] + [f"{root / path}:1: {complaint}" for path, complaint in check_circles(find_calls(symbols))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--objects", type=Path, required=True, help="the build folder")
    complaints = check(Path("src"), parser.parse_args().objects / "src")
    print("\n".join(complaints) or "The layers and the loop rules hold.")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
