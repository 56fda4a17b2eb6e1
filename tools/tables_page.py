"""Writes docs/tables.md from `tidestorm schema`.

With --check it writes nothing. It fails if the page is stale, or if the shipped tables, their dump
or an example mod do not fit the schema.
"""

import argparse
import importlib
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PAGE = Path("docs/tables.md")
INTRODUCTION = """# Tables

Every field of every table. `make docs` writes this page from the field descriptors, and
[modding.md](modding.md) says how to change them. A field in *italics* is only seen or heard, and
does not change `tables_hash`. A part that several tables have, such as `stats`, is given once, under
[Shared parts](#shared-parts).

Some fields have an effect only under the conditions in the last column, and `check` warns if a mod
sets one when they do not hold. A field is *set* if it differs from its default. What a number
*can be* counts the weapon's levels and the heroes' stats. A hero *can fire* a weapon by holding it,
or through a trigger or another weapon's `burst`.
"""

HEADER = ["| Field | Values | Default | Meaning | Applies only when |", "|---|---|---|---|---|"]
# These keys say how a patch is applied, and are not fields.
DIRECTIVES = ("like", "only_if_present", "since")
# The schema must accept each of these patches on the tide's foes, and refuse each of the others.
GOOD_PATCHES: list[dict[str, Any]] = [
    {"*": {"health": {"times": 2, "add": -1}, "split_count": {"times": 1.5}}},
    {"cairn": {"only_if_present": True, "drops": {"*": {"times": 2}, "coin": {"add": 0.1}}}},
    {"cairn": {"attacks": {"*": {"cooldown": {"add": 1}}, "2": {"only_if_present": True}}}},
]
BAD_PATCHES: list[dict[str, Any]] = [
    {"cairn": {"helth": 1}},
    {"cairn": {"health": 0}},
    {"cairn": {"health": {"tims": 2}}},
    {"cairn": {"name": {"add": 1}}},
]

Node = dict[str, Any]


def number(value: float) -> str:
    return f"{value:,.0f}" if value == int(value) else f"{value:g}"


def members(node: Node) -> Node:
    """The node that describes what a keyed object holds, or else the node itself."""
    inner = node.get("additionalProperties")
    return inner if isinstance(inner, dict) else node


def part_name(node: Node) -> str:
    """The name of the shared part that a field holds, or "" if it holds none."""
    return str(members(node).get("$ref", "")).rpartition("/")[2]


def link(heading: str) -> str:
    return f"[{heading}](#{heading.replace('.', '')})"


def is_named_list(node: Node) -> bool:
    return "A-Z" in node.get("propertyNames", {}).get("pattern", "")


def values(node: Node) -> str:
    inner = members(node)
    if "enum" in node:
        return ", ".join(choice for choice in node["enum"] if choice)
    if "items" in node:
        return "a list of words"
    if "minimum" in inner:
        span = f"{number(inner['minimum'])} to {number(inner['maximum'])} {node.get('x-unit', '')}"
        span = span.strip() + (", or a formula" if inner.get("x-formula") else "")
        whole = "whole, " if "integer" in inner["type"] else ""
        return (f"by row of {node['x-names']}: " if inner is not node else whole) + span
    if "x-names" in node:
        return f"a name in {node['x-names']}"
    if "properties" in inner or part_name(node):
        fields = link(part_name(node)) if part_name(node) else "fields"
        keys = "name" if is_named_list(node) else "number"
        return fields if inner is node else f"{fields}, by {keys}"
    return "true or false" if "boolean" in node["type"] else "text"


def default(node: Node) -> str:
    if node.get("x-required"):
        return "required"
    value = node.get("default", "")
    return str(value).lower() if isinstance(value, (bool, str)) else number(value)


def fields_in(node: Node, prefix: str = "") -> Iterator[tuple[str, Node]]:
    """Each field at any depth, with its path. It does not enter shared parts."""
    for name, field in members(node).get("properties", {}).items():
        if name in DIRECTIVES:
            continue
        yield prefix + name, field
        key = "" if members(field) is field else "NAME." if is_named_list(field) else "N."
        yield from fields_in(field, f"{prefix}{name}.{key}")


def row(path: str, field: Node) -> str:
    label = f"*`{path}`*" if field.get("x-presentation") else f"`{path}`"
    when = field.get("x-applies-when", "")
    meaning = field["description"].removesuffix(f" Applies only when {when}.")
    return f"| {label} | {values(field)} | {default(field)} | {meaning} | {when} |"


def section(heading: str, summary: str, node: Node) -> list[str]:
    return [f"{heading}\n", f"{summary}\n", *HEADER, *(row(*f) for f in fields_in(node)), ""]


def page(schema: Node) -> str:
    tables = {
        f"{game}.{name}": table
        for game, node in schema["properties"].items()
        for name, table in node.get("properties", {}).items()
    }
    uses: dict[str, list[str]] = {}
    for owner, node in (tables | schema["definitions"]).items():
        for path, field in fields_in(node):
            if part_name(field):
                uses.setdefault(part_name(field), []).append(f"`{path}` of {link(owner)}")
    lines = [INTRODUCTION]
    for name, table in tables.items():
        lines += section(f"## {name}", table["description"], table)
    lines.append("## Shared parts\n")
    for name, places in uses.items():
        summary = f"The fields of {', '.join(places)}."
        lines += section(f"### {name}", summary, schema["definitions"][name])
    return "\n".join(lines)


def as_mods(folder: Path) -> Iterator[tuple[Path, Node]]:
    """Each JSON file of a mod or of data/, as a patch on the whole document."""
    for path in sorted(folder.rglob("*.json")):
        content = json.loads(path.read_text("utf-8"))
        if path.parent.name in ("tide", "storm"):
            yield path, {path.parent.name: {path.stem: content}}
        elif path.parent.name != "sprites":
            yield path, content


def complaints(schema: Node, dump: Node) -> Iterator[str]:
    # Loaded here because only the check needs it, and by name because its stubs are optional.
    draft = importlib.import_module("jsonschema").Draft7Validator
    if not PAGE.exists() or PAGE.read_text("utf-8") != page(schema):
        yield f"{PAGE} is stale; run 'make docs'"
    draft.check_schema(schema)
    validator = draft(schema)
    mods = [(Path("dump"), dump), *as_mods(Path("data")), *as_mods(Path("docs/examples"))]
    for path, mod in mods:
        for error in validator.iter_errors(mod):
            yield f"{path}: {'.'.join(map(str, error.path))}: {error.message}"
    for patch in GOOD_PATCHES + BAD_PATCHES:
        if validator.is_valid({"tide": {"foes": patch}}) != (patch in GOOD_PATCHES):
            yield f"the schema is wrong about {json.dumps(patch)}"
    if validator.is_valid({"tide": {"heroes": {"warden": {"stats": {"mite": 1}}}}}):
        yield "the schema lets a misspelt field of a shared part through"


def ask(program: Path, command: str) -> Node:
    answer: Node = json.loads(subprocess.check_output([program.resolve(), command]))
    return answer


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("program", type=Path, help="the built game")
    arguments = parser.parse_args()
    schema = ask(arguments.program, "schema")
    if not arguments.check:
        PAGE.write_text(page(schema), "utf-8")
        return 0
    found = list(complaints(schema, ask(arguments.program, "dump")))
    print("\n".join(found) or "The tables fit their schema, and their page is current.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
