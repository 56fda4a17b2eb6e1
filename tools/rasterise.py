#!/usr/bin/env python3
"""Rasterise assets/art/*.svg into assets/sprites/*.png with rsvg-convert and pngquant.

NAME.svg becomes NAME.png. Its elements with id="glow" or class="glow" also
become NAME.glow.png, on the same canvas, so that the game can redraw eyes and
lanterns over the light map. A second walking pose, NAME.step.svg, shares the
glow of NAME.svg. A puppet (see rig.py) becomes a sheet of poses, with its
settings in NAME.json. With no names given, every source is rendered, and
files without a source are removed.

An image is stored with a palette if that keeps its quality above a floor.
"""

import argparse
import copy
import json
import os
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
ENLARGED = ("icon-", "gem-", "coin", "storm-mode-",
            "stand-in-icon", "stand-in-hero", "stand-in-neon-icon")
ICON_PIXELS = 256

# A hero's 12 poses then fit in the 524,288 pixels that the game decodes whole
# at its start. At 2x an Ember Tide boss would take 12 MB of memory, and
# Prism Storm's would together overflow the memory for decoding ahead.
PUPPET_ZOOMS = {"hero-": 2.375, "boss-": 1.5, "storm-boss-": 1.5}

# Gradients, and art that the game tints or adds as light, show bands soonest.
SOFT = ("zone-", "ground-", "storm-", "stand-in-neon", "logo", "title")
SOFT_PALETTE = ("--quality", "96-99", "--floyd=0.5")
FLAT_PALETTE = ("--quality", "85-93", "--nofs")
# How pngquant exits if the result would be larger, or below the floor.
DECLINED = (98, 99)

PACKAGES = {"rsvg-convert": "librsvg2-bin", "pngquant": "pngquant"}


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


def palettised(png: bytes, name: str) -> bytes:
    """Return the image with a palette, or as it is if a palette would spoil it."""
    is_soft = name.startswith(SOFT) or name.endswith(".glow")
    result = subprocess.run(
        ["pngquant", "--speed", "6", "--strip", "--skip-if-larger",
         *(SOFT_PALETTE if is_soft else FLAT_PALETTE), "-"],
        input=png, stdout=subprocess.PIPE,
        env={**os.environ, "OMP_NUM_THREADS": "1"})  # Threads would vary the bytes.
    if result.returncode in DECLINED:
        return png
    result.check_returncode()
    return result.stdout


def render(picture: ElementTree.Element, zoom: float, name: str) -> Path:
    png = subprocess.run(
        ["rsvg-convert", "--zoom", str(zoom)],
        input=ElementTree.tostring(picture), stdout=subprocess.PIPE, check=True).stdout
    return write_if_changed(SPRITES / f"{name}.png", palettised(png, name))


def rasterise_puppet(root: ElementTree.Element, name: str, zoom: float) -> list[Path]:
    frames = rig.poses_of(root)
    grid = rig.grid_of(len(frames), float(root.attrib["width"]), zoom)
    settings = json.dumps(rig.settings_of(root, *grid)) + "\n"
    made = [write_if_changed(SPRITES / f"{name}.json", settings.encode()),
            render(rig.sheet_of(frames, *grid), zoom, name)]
    glows = [glow for glow in map(glow_layer, frames) if glow is not None]
    if glows:
        # A neon boss's glow is only a highlight, but would take as much memory as its body.
        glow_zoom = 1 if name.startswith("storm-boss-") else zoom
        made.append(render(rig.sheet_of(glows, *grid), glow_zoom, f"{name}.glow"))
    return made


def zoom_of(root: ElementTree.Element, name: str) -> float:
    for prefix, zoom in PUPPET_ZOOMS.items():
        if name.startswith(prefix) and rig.actions_of(root):
            return zoom
    if name.startswith("pickup-"):
        # Menus draw a large one no bigger than an icon.
        return min(4, max(2, ICON_PIXELS / float(root.attrib["width"])))
    return 4 if name.startswith(ENLARGED) else 2


def rasterise(source: Path) -> list[Path]:
    """Render one SVG and return the files that belong to it."""
    name = source.stem
    root = ElementTree.parse(source).getroot()
    zoom = zoom_of(root, name)
    if rig.actions_of(root):
        return rasterise_puppet(root, name, zoom)
    glow = None if name.endswith(".step") else glow_layer(root)
    made = [render(root, zoom, name)]
    return made if glow is None else made + [render(glow, zoom, f"{name}.glow")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="sources to render, as in foe-sodden")
    names = parser.parse_args().names
    for program, package in PACKAGES.items():
        if shutil.which(program) is None:
            sys.exit(f"rasterise: {program} not found (Debian: {package})")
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
