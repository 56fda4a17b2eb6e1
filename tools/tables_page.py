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
does not change `tables_hash`.

Some fields have an effect only under the conditions in the last column, and `check` warns if a mod
sets one when they do not hold. A field is *set* if it differs from its default. What a number
*can be* counts the weapon's levels and the heroes' stats. A hero *can fire* a weapon by holding it,
or through a trigger or another weapon's `burst`.
"""

Node = dict[str, Any]


def number(value: float) -> str:
    return f"{value:,.0f}" if value == int(value) else f"{value:g}"


def members(node: Node) -> Node:
    """The node that describes what a keyed object holds, or else the node itself."""
    inner = node.get("additionalProperties")
    return inner if isinstance(inner, dict) else node


def values(node: Node) -> str:
    inner = members(node)
    if "enum" in node:
        return ", ".join(choice for choice in node["enum"] if choice)
    if "minimum" in inner:
        span = f"{number(inner['minimum'])} to {number(inner['maximum'])} {node.get('x-unit', '')}"
        whole = "whole, " if "integer" in inner["type"] else ""
        return (f"by row of {node['x-names']}: " if inner is not node else whole) + span.strip()
    if "x-names" in node:
        return f"a name in {node['x-names']}"
    if "properties" in inner:
        return "fields, by number" if inner is not node else "fields"
    return "true or false" if "boolean" in node["type"] else "text"


def default(node: Node) -> str:
    if node.get("x-required"):
        return "required"
    value = node.get("default", "")
    return str(value).lower() if isinstance(value, (bool, str)) else number(value)


def rows(node: Node, prefix: str) -> Iterator[str]:
    for name, field in members(node).get("properties", {}).items():
        if name == "like":
            continue
        label = f"*`{prefix}{name}`*" if field.get("x-presentation") else f"`{prefix}{name}`"
        when = field.get("x-applies-when", "")
        meaning = field["description"].removesuffix(f" Applies only when {when}.")
        yield f"| {label} | {values(field)} | {default(field)} | {meaning} | {when} |"
        yield from rows(field, f"{prefix}{name}{'.' if members(field) is field else '.N.'}")


def page(schema: Node) -> str:
    lines = [INTRODUCTION]
    for game, node in schema["properties"].items():
        for name, table in node.get("properties", {}).items():
            lines += [f"## {game}.{name}\n", f"{table['description']}\n"]
            lines += ["| Field | Values | Default | Meaning | Applies only when |"]
            lines += ["|---|---|---|---|---|"]
            lines += [*rows(table, ""), ""]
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
    if validator.is_valid({"tide": {"heroes": {"warden": {"helth": 1}}}}):
        yield "the schema lets a misspelt field through"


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
