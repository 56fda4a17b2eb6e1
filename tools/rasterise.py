#!/usr/bin/env python3
"""Rasterise assets/art/*.svg into assets/sprites/*.png with rsvg-convert.

NAME.svg becomes NAME.png. If it has an element with id="glow", that element
alone also becomes NAME.glow.png, on the same canvas, so that the game can
redraw eyes and lanterns over the light map. A second walking pose,
NAME.step.svg, shares the glow of NAME.svg. PNGs without a source are removed.
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ASSETS = Path(__file__).resolve().parent.parent / "assets"
ART = ASSETS / "art"
SPRITES = ASSETS / "sprites"

SVG = "{http://www.w3.org/2000/svg}"
# Menus draw these much larger than their canvas, so they get 4x, not 2x.
ENLARGED = ("icon-", "hero", "pickup-", "gem-", "coin", "storm-mode-",
            "stand-in-icon", "stand-in-hero", "stand-in-neon-icon")


def isolate_glow(element: ElementTree.Element) -> bool:
    """Drop all that is drawn outside #glow; return whether #glow is inside.

    Ancestors stay for their transforms and inherited styles, and definitions
    stay because the glow may refer to them.
    """
    if element.get("id") == "glow":
        return True
    found = False
    for child in list(element):
        if isolate_glow(child):
            found = True
        else:
            element.remove(child)
    return found


def glow_layer(document: bytes) -> bytes | None:
    """Return an SVG that draws only #glow, or None if there is none."""
    root = ElementTree.fromstring(document)
    definitions = ElementTree.Element(SVG + "defs")
    # Never drawn, but <use> and url(#...) inside the glow still resolve.
    definitions.extend(ElementTree.fromstring(document))
    if not isolate_glow(root):
        return None
    root.append(definitions)
    return bytes(ElementTree.tostring(root))


def render(document: bytes, zoom: int, target: Path) -> None:
    """Write the PNG, leaving the file untouched if it would not change."""
    png = subprocess.run(
        ["rsvg-convert", "--zoom", str(zoom)],
        input=document, stdout=subprocess.PIPE, check=True).stdout
    if not target.exists() or target.read_bytes() != png:
        target.write_bytes(png)


def rasterise(source: Path) -> list[Path]:
    """Render one SVG and return the PNGs that belong to it."""
    name = source.stem
    document = source.read_bytes()
    layers = {SPRITES / f"{name}.png": document}
    glow = None if name.endswith(".step") else glow_layer(document)
    if glow is not None:
        layers[SPRITES / f"{name}.glow.png"] = glow
    for target, layer in layers.items():
        render(layer, 4 if name.startswith(ENLARGED) else 2, target)
    return list(layers)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if shutil.which("rsvg-convert") is None:
        sys.exit("rasterise: rsvg-convert not found (Debian: librsvg2-bin)")
    sources = sorted(ART.glob("*.svg"))
    if not sources:
        sys.exit(f"rasterise: no SVG files in {ART}")

    SPRITES.mkdir(exist_ok=True)
    current: set[Path] = set()
    for source in sources:
        try:
            current.update(rasterise(source))
        except (OSError, ElementTree.ParseError,
                subprocess.CalledProcessError) as error:
            sys.exit(f"rasterise: {source}: {error}")

    stale = set(SPRITES.glob("*.png")) - current
    for path in stale:
        path.unlink()
    print(f"{len(current)} sprites up to date, {len(stale)} stale removed")


if __name__ == "__main__":
    main()
