"""Turn an SVG puppet into the frames of a sprite sheet.

The root lists its actions, each with a number of poses, and any element says
how it moves in an action, with one transform for each pose:

    <svg data-actions="walk:4 windup:2 strike:2" ...>
      <g data-pivot="150 160" data-windup="rotate(-20); rotate(-45)">

A transform acts about the element's pivot, after the element's own. The last
one repeats for any further poses. The words "show" and "hide" may stand beside
a transform or in its place.

The root may also give actions their poses a second, as data-rates="strike:14",
and the sheet's scale, as data-scale="1.2". That keeps a figure's size when its
canvas is widened to give a weapon room.
"""

import copy
import math
import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

SVG = "{http://www.w3.org/2000/svg}"
MAX_SHEET_PIXELS = 4096
ACTIONS = ("walk", "idle", "windup", "strike", "charge", "ability", "enter", "death")


def actions_of(root: Element) -> dict[str, int]:
    """Return the number of poses of each action, which is {} for a still."""
    actions = {}
    for word in root.get("data-actions", "").split():
        name, _, count = word.partition(":")
        if name not in ACTIONS:
            raise ValueError(f"{name} is not an action; use {', '.join(ACTIONS)}")
        if not count.isdigit() or int(count) < 1:
            raise ValueError(f"{word} needs a number of poses, such as walk:4")
        actions[name] = int(count)
    return actions


def rates_of(root: Element) -> dict[str, int]:
    """Return the poses a second of the actions that set their own."""
    rates = {}
    for word in root.get("data-rates", "").split():
        name, _, rate = word.partition(":")
        if name not in actions_of(root) or not rate.isdigit() or int(rate) < 1:
            raise ValueError(f"{word} needs one of data-actions and a rate, such as walk:12")
        rates[name] = int(rate)
    return rates


def move(element: Element, step: str) -> None:
    for word, display in (("show", "inline"), ("hide", "none")):
        if word in step:
            element.set("display", display)
            step = step.replace(word, "")
    if step.strip():
        x, y = map(float, element.get("data-pivot", "0 0").split())
        element.set("transform", f"translate({x} {y}) {step} translate({-x} {-y}) "
                    + element.get("transform", ""))


def pose(root: Element, action: str, number: int) -> Element:
    """Return a copy of the puppet in one pose of an action."""
    posed = copy.deepcopy(root)
    for element in posed.iter():
        steps = element.get(f"data-{action}", "").split(";")
        move(element, steps[min(number, len(steps) - 1)])
    return posed


def poses_of(root: Element) -> list[Element]:
    return [pose(root, action, number)
            for action, count in actions_of(root).items() for number in range(count)]


def with_own_ids(frame: Element, suffix: str) -> Element:
    """Rename a frame's ids, so that frames in one document do not share any."""
    ids = {element.get("id") for element in frame.iter()}
    text = re.sub(r'(id="|href="#|url\(#)([\w.-]+)',
                  lambda found: found[0] + (suffix if found[2] in ids else ""),
                  ElementTree.tostring(frame, encoding="unicode"))
    return ElementTree.fromstring(text)


def grid_of(count: int, width: float, zoom: float) -> tuple[int, int]:
    """Return the columns and rows that leave the fewest cells empty."""
    widest = min(count, int(MAX_SHEET_PIXELS / (width * zoom)))
    columns = min(range(math.isqrt(count), widest + 1), key=lambda n: -count % n)
    return columns, math.ceil(count / columns)


def sheet_of(frames: list[Element], columns: int, rows: int) -> Element:
    """Return one SVG with the frames laid out row by row."""
    width, height = (float(frames[0].attrib[side]) for side in ("width", "height"))
    sheet = Element(SVG + "svg", width=str(width * columns), height=str(height * rows))
    for number, frame in enumerate(frames):
        cell = with_own_ids(frame, f"-pose-{number}")
        cell.set("x", str(width * (number % columns)))
        cell.set("y", str(height * (number // columns)))
        sheet.append(cell)
    return sheet


def settings_of(root: Element, columns: int, rows: int) -> dict[str, object]:
    """Return the sheet's settings, as docs/art.md describes them."""
    ranges, first = {}, 0
    for action, count in actions_of(root).items():
        ranges[action] = {"from": first, "to": first + count - 1}
        first += count
    for action, rate in rates_of(root).items():
        ranges[action]["rate"] = rate
    settings = {"columns": columns, "rows": rows, "frames": first, "actions": ranges}
    if "data-scale" in root.attrib:
        settings["scale"] = float(root.attrib["data-scale"])
    return settings
