"""Gathers the interface's phrases from the source into assets/text/phrases.txt.

A phrase is a string with a capital letter or a {placeholder} in the code that draws; ids and the
names of sprites have neither. `tidestorm phrases` gives the list to translators.

With --check it writes nothing. It fails if the list is stale. Either way it fails on wording in a
printf format, which could not be translated.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

LIST = Path("assets/text/phrases.txt")
SOURCES = (
    "screens/**/*.c",
    "app/*.c",
    "session/*.c",
    "profile/settings.c",
    "ui/*.c",
    "views/*/*.c",
    "net/disconnect.c",
    "net/port_mapping.c",
    "platform/bindings.c",
    "platform/key_names.c",
    "*/practice.c",
)
# A caption stands third in each line of the lists of stats, weapon numbers and shapes.
CAPTION_SOURCES = ("tide/tables/stats.h", "tide/tables/power.h", "tide/tables/arsenal.h")
CAPTION = re.compile(r'X\(\w+, \w+,[\s\\]+"([^"]+)"')
GAME_NAME = re.compile(r'\.name = "([^"]+)"')

STRING = r'"(?:[^"\\\n]|\\.)*"'
TOKEN = re.compile(
    r"/\*.*?\*/|#include[^\n]*|\bstatic_assert\([^;]*;"
    r"|'(?:[^'\\]|\\.)'|(?P<failure>\bfail\([^,]+,\s*)?"
    rf"(?P<strings>{STRING}(?:\s*{STRING})*)",
    re.DOTALL,
)
CONVERSION = re.compile(r"%[-+.*\d]*[a-z%]")
PLACEHOLDER = re.compile(r"\{[a-z_]+\}")


def is_phrase(text: str) -> bool:
    wording = PLACEHOLDER.sub("", text)
    if wording != text:
        return re.search(r"[A-Za-z]|[,:] ", wording) is not None
    return re.search(r"[A-Z][a-z]|[A-Z]{3}|[A-Z] [A-Za-z]|[a-z] [a-z]|\d [a-z]", text) is not None


def phrases_in(source: str) -> Iterator[str]:
    """Raises ValueError on wording in a format. Failures are diagnostics, and may have one."""
    for token in TOKEN.finditer(source):
        if not token["strings"]:
            continue
        text = "".join(part[1:-1] for part in re.findall(STRING, token["strings"]))
        if not CONVERSION.search(text):
            if is_phrase(text) and not (token["failure"] and text[0].islower()):
                yield text
        elif not token["failure"] and is_phrase(CONVERSION.sub("0", text)):
            raise ValueError(f'"{text}" cannot be translated; use say() and a {{placeholder}}')


def gather(root: Path) -> list[str]:
    """Of phrases that differ only in letter case, the one with the fewest capitals is listed."""
    found: list[str] = []
    for game in ("tide", "storm"):
        found += GAME_NAME.findall((root / game / f"{game}.c").read_text("utf-8"))
    for name in CAPTION_SOURCES:
        found += CAPTION.findall((root / name).read_text("utf-8"))
    for pattern in SOURCES:
        for path in sorted(set(root.glob(pattern)) - {root / "screens/gallery.c"}):
            try:
                found += phrases_in(path.read_text("utf-8"))
            except ValueError as error:
                sys.exit(f"{path}: {error}")
    unique: dict[str, str] = {}
    for phrase in found:
        unique[phrase.lower()] = max(phrase, unique.get(phrase.lower(), ""))
    return list(unique.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    text = "".join(f"{phrase}\n" for phrase in gather(Path("src")))
    if not parser.parse_args().check:
        LIST.write_text(text, "utf-8")
    elif LIST.read_text("utf-8") != text:
        print(f"{LIST} is stale; run 'make docs'")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
