#!/usr/bin/env python3
"""Rasterise assets/art/*.svg into assets/sprites/*.png with rsvg-convert.

NAME.svg becomes NAME.png. Its elements with id="glow" or class="glow" also
become NAME.glow.png, on the same canvas, so that the game can redraw eyes and
lanterns over the light map. A second walking pose, NAME.step.svg, shares the
glow of NAME.svg. A puppet (see rig.py) becomes a sheet of poses, with its
settings in NAME.json. With no names given, every source is rendered, and
files without a source are removed.
"""

import argparse
import copy
import json
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import rig

ASSETS = Path(__file__).resolve().parent.parent / "assets"
ART = ASSETS / "art"
SPRITES = ASSETS / "sprites"

# Menus draw these much larger than their canvas, so they get 4x, not 2x.
ENLARGED = ("icon-", "hero", "pickup-", "gem-", "coin", "storm-mode-",
            "stand-in-icon", "stand-in-hero", "stand-in-neon-icon")


def isolate_glow(element: ElementTree.Element) -> bool:
    """Drop all that is drawn outside the glow; return whether any is inside.

    Ancestors stay for their transforms and inherited styles.
    """
    if "glow" in (element.get("id"), element.get("class")):
        return True
    found = False
    for child in list(element):
        if isolate_glow(child):
            found = True
        else:
            element.remove(child)
    return found


def glow_layer(picture: ElementTree.Element) -> ElementTree.Element | None:
    """Return an SVG that draws only the glow, or None if there is none."""
    root = copy.deepcopy(picture)
    if not isolate_glow(root):
        return None
    # Never drawn, but <use> and url(#...) inside the glow still resolve.
    ElementTree.SubElement(root, rig.SVG + "defs").extend(picture)
    return root


def write_if_changed(target: Path, content: bytes) -> Path:
    if not target.exists() or target.read_bytes() != content:
        target.write_bytes(content)
    return target


def render(picture: ElementTree.Element, zoom: float, name: str) -> Path:
    png = subprocess.run(
        ["rsvg-convert", "--zoom", str(zoom)],
        input=ElementTree.tostring(picture), stdout=subprocess.PIPE, check=True).stdout
    return write_if_changed(SPRITES / f"{name}.png", png)


def rasterise_puppet(root: ElementTree.Element, name: str, zoom: float) -> list[Path]:
    frames = rig.poses_of(root)
    grid = rig.grid_of(len(frames), float(root.attrib["width"]), zoom)
    settings = json.dumps(rig.settings_of(root, *grid)) + "\n"
    made = [write_if_changed(SPRITES / f"{name}.json", settings.encode()),
            render(rig.sheet_of(frames, *grid), zoom, name)]
    glows = [glow for glow in map(glow_layer, frames) if glow is not None]
    if glows:
        made.append(render(rig.sheet_of(glows, *grid), zoom, f"{name}.glow"))
    return made


def rasterise(source: Path) -> list[Path]:
    """Render one SVG and return the files that belong to it."""
    name = source.stem
    root = ElementTree.parse(source).getroot()
    zoom = 4 if name.startswith(ENLARGED) else 2
    if rig.actions_of(root):
        # A boss's sheet would take 12 MB of memory at 2x.
        return rasterise_puppet(root, name, 1.5 if name.startswith("boss-") else zoom)
    glow = None if name.endswith(".step") else glow_layer(root)
    made = [render(root, zoom, name)]
    return made if glow is None else made + [render(glow, zoom, f"{name}.glow")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="sources to render, as in foe-sodden")
    names = parser.parse_args().names
    if shutil.which("rsvg-convert") is None:
        sys.exit("rasterise: rsvg-convert not found (Debian: librsvg2-bin)")
    sources = [ART / f"{name}.svg" for name in names] or sorted(ART.glob("*.svg"))
    if not sources:
        sys.exit(f"rasterise: no SVG files in {ART}")

    SPRITES.mkdir(exist_ok=True)
    current: set[Path] = set()
    for source in sources:
        try:
            current.update(rasterise(source))
        except (OSError, ValueError, ElementTree.ParseError,
                subprocess.CalledProcessError) as error:
            sys.exit(f"rasterise: {source}: {error}")

    stale = set() if names else set(SPRITES.iterdir()) - current
    for path in stale:
        path.unlink()
    print(f"{len(current)} files up to date, {len(stale)} stale removed")


if __name__ == "__main__":
    main()
