"""Lays out the static site: the page, the program, and the game's files in packs.

    lay_out.py BUILD SITE

The title screen waits only for the program and the pack `title`. The pack `play` follows it, and
music and the large font are fetched when they are needed.
"""

import hashlib
import json
import shutil
import sys
from collections import defaultdict
from pathlib import Path

SHIPPED = ("data", "assets/lang", "assets/music", "assets/sounds", "assets/sprites", "assets/text")
PAGE = ("index.html", "page.js", "packs.js", "storage.js")
# The title shows Prism Storm being played, and a scene of Ember Tide's.
TITLE_SPRITES = (
    "app-icon", "logo", "title-", "storm-", "stand-in-", "mark-", "icon-", "hero-warden",
    "boss-bellmother", "foe-bloat", "foe-cairn", "foe-gloam", "foe-gulper", "foe-skitter",
    "foe-sodden", "foe-winkle", "ground-marsh", "decal-", "prop-", "wall-stone",
)  # fmt: skip


def pack_of(file: Path) -> str:
    folder = file.parent.name
    if folder == "music" and file.suffix == ".ogg":
        return "music-" + file.name.split(".")[0]
    if folder == "fonts":
        return "title" if file.name.startswith("Inter") else "fonts"
    if folder == "sounds" or (folder == "sprites" and not file.name.startswith(TITLE_SPRITES)):
        return "play"
    return "title"


def publish(site: Path, name: str, suffix: str, contents: bytes) -> str:
    """The file's name holds a hash of it, so that no cache can mix two versions."""
    url = f"{name}-{hashlib.sha256(contents).hexdigest()[:10]}{suffix}"
    (site / url).write_bytes(contents)
    return url


def main() -> None:
    build, site = Path(sys.argv[1]), Path(sys.argv[2])
    files = {f"/{file}": file for folder in SHIPPED for file in Path(folder).rglob("*.*")}
    files |= {f"/fonts/{file.name}": file for file in (build / "fonts").iterdir()}
    packs: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path, file in sorted(files.items()):
        packs[pack_of(file)][path] = file.read_bytes()

    program = (build / "tidestorm.wasm").read_bytes()
    listing = {
        "program": {"url": publish(site, "tidestorm", ".wasm", program), "size": len(program)},
        "packs": {
            name: {
                "url": publish(site, name, ".pack", b"".join(pack.values())),
                "files": [[path, len(contents)] for path, contents in pack.items()],
            }
            for name, pack in packs.items()
        },
    }
    (site / "packs.json").write_text(json.dumps(listing, separators=(",", ":")))
    for name in PAGE:
        shutil.copyfile(Path("tools/web", name), site / name)
    shutil.copyfile(build / "tidestorm.js", site / "tidestorm.js")
    shutil.copyfile("assets/sprites/app-icon.png", site / "icon.png")


if __name__ == "__main__":
    main()
