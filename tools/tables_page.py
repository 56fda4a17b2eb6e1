"""Writes docs/tables.md from `tidestorm schema`.

With --check it writes nothing. It fails if the page is stale, or if the shipped tables, their dump,
an example mod or a recipe of the cookbook do not fit the schema.
"""

import argparse
import importlib
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PAGE = Path("docs/tables.md")
COOKBOOK = Path("docs/cookbook.md")
INTRODUCTION = """# Tables

Every field of every table. `make docs` writes this page from the field descriptors.
[modding.md](modding.md) says how to change the tables, and [rules.md](rules.md) how formulas,
triggers and effects work. A part that several tables have, such as `stats`, is given once, under
[Shared parts](#shared-parts).

A field in *italics* is only seen or heard, and does not change `tables_hash`. Where the values end
in "or a formula", the number may be a formula in quotes, made of these [names](#names-in-formulas).

Some fields have an effect only under the conditions in the last column, and `check` warns if a mod
sets one when they do not hold. A field is *set* if it differs from its default. What a number
*can be* counts the weapon's levels and the heroes' stats. A hero *can fire* a weapon by holding it,
or through a trigger or another weapon's `burst`.
"""
NAMES_INTRODUCTION = """## Names in formulas

A name is written alone, or after what it describes, as in `foe.health`. `self` (the holder) and
`target` (what an effect is acting on) take the names of whatever they are. Prism Storm says `ship`
for `hero`, and accepts both. `stat.NAME` is the player's total of a [stat](#stats). Angles are in
degrees, anticlockwise from the right. A test gives 1 or 0, which may be written `true` and `false`.
"""

HEADER = ["Field", "Values", "Default", "Meaning", "Applies only when"]
GAMES = {"tide": "Ember Tide", "storm": "Prism Storm"}
# The heading of the shared part that a field with each name holds.
PARTS = {
    "stats": "Stats",
    "lend": "Stats",
    "triggers": "Triggers",
    "do": "Effects",
    "geometry": "Shapes",
    "shape": "Shapes",
    "resists": "Resistances",
}
# The games have too little of these parts in common to share one table.
PARTS_BY_GAME = ("Stats",)
# A range that reaches this far from 0 is only there to keep numbers finite.
UNLIMITED = 1e15
# These keys say how a patch is applied, and are not fields.
DIRECTIVES = ("like", "only_if_present", "since")
# The schema must accept each of these patches on the tide's foes, and refuse each of the others.
GOOD_PATCHES: list[dict[str, Any]] = [
    {"*": {"health": {"times": 2, "add": -1}, "split_count": {"times": 1.5}}},
    {"cairn": {"only_if_present": True, "drops": {"*": {"times": 2}, "coin": {"add": 0.1}}}},
    {"cairn": {"attacks": {"*": {"cooldown": {"add": 1}}, "2": {"only_if_present": True}}}},
    {"cairn": {"tags": ["stone", "slow"]}, "fry": {"tags": "fish"}, "*": {"tags": {"old": None}}},
    {"cairn": {"triggers": {"mend": {"on": "hurt", "if": "self.health < 9", "do": {"1": None}}}}},
    {"cairn": {"triggers": {"*": {"chance": {"times": "1 + time"}, "if": False}}}},
    {"cairn": {"triggers": {"a": {"do": {"b": {"effect": "heal", "amount": "0.1 * time"}}}}}},
]
BAD_PATCHES: list[dict[str, Any]] = [
    {"cairn": {"helth": 1}},
    {"cairn": {"health": 0}},
    {"cairn": {"health": {"tims": 2}}},
    {"cairn": {"name": {"add": 1}}},
    {"cairn": {"health": "2 * time"}},
    {"cairn": {"tags": [1]}},
    {"cairn": {"triggers": {"a b": {"on": "hurt"}}}},
    {"cairn": {"triggers": {"a": {"do": {"1": {"effect": "hael"}}}}}},
]

Node = dict[str, Any]
Cells = list[str]
# The game that a shared part is in, and the name of the field that holds it.
Place = tuple[str, str]


def number(value: float) -> str:
    return f"{value:,.0f}" if value == int(value) else f"{value:g}"


def members(node: Node) -> Node:
    """The node that describes what a keyed object holds, or else the node itself."""
    inner = node.get("additionalProperties")
    return inner if isinstance(inner, dict) else node


def expanded(node: Any, definitions: Node) -> Any:
    """A copy of the node in which each "$ref" is replaced by its definition."""
    if not isinstance(node, dict):
        return node
    whole = node | definitions[node["$ref"].rpartition("/")[2]] if "$ref" in node else node
    return {key: expanded(value, definitions) for key, value in whole.items() if key != "$ref"}


def part_name(name: str, node: Node) -> str:
    """The heading of the shared part that a field holds, or "" if it holds none."""
    return PARTS.get(name.rpartition(".")[2], "") if "properties" in members(node) else ""


def link(heading: str) -> str:
    return f"[{heading}](#{heading.replace('.', '').lower()})"


def is_named_list(node: Node) -> bool:
    return "A-Z" in node.get("propertyNames", {}).get("pattern", "")


def values(path: str, node: Node) -> str:
    inner = members(node)
    if "enum" in node:
        return ", ".join(choice for choice in node["enum"] if choice)
    if "items" in node:
        return "a list of words"
    if path == "if":
        return "a test, as a formula"
    if "minimum" in inner:
        span = f"{number(inner['minimum'])} to {number(inner['maximum'])} {node.get('x-unit', '')}"
        span = "any number" if inner["minimum"] <= -UNLIMITED else span
        span = span.strip() + (", or a formula" if inner.get("x-formula") else "")
        whole = "whole, " if "integer" in inner["type"] else ""
        return (f"by row of {node['x-names']}: " if inner is not node else whole) + span
    if "x-names" in node:
        return f"a name in {node['x-names']}"
    if "properties" in inner:
        fields = link(part_name(path, node)) if part_name(path, node) else "fields"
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
        if not part_name(name, field):
            yield from fields_in(field, f"{prefix}{name}.{key}")


def cells_of(path: str, field: Node) -> Cells:
    label = f"*`{path}`*" if field.get("x-presentation") else f"`{path}`"
    when = field.get("x-applies-when", "")
    meaning = field["description"].removesuffix(f" Applies only when {when}.")
    if "x-events" in field:
        meaning += f" It hears only these events: {', '.join(field['x-events'])}."
    return [label, values(path, field), default(field), meaning, when]


def rows_of(node: Node) -> list[Cells]:
    return [cells_of(*field) for field in fields_in(node)]


def table(header: Cells, rows: list[Cells]) -> list[str]:
    lines = [f"| {' | '.join(cells)} |" for cells in [header, *rows]]
    return [lines[0], "|" + "---|" * len(header), *lines[1:], ""]


def describe_places(some: list[Place], every: list[Place]) -> str:
    """Words such as "in Ember Tide" that tell some of a part's places from the others."""
    games, fields = ({place[i] for place in some} for i in range(2))
    if len(games) < len({game for game, _ in every}):
        return "in " + " and ".join(GAMES[game] for game in sorted(games))
    return "under " + " or ".join(f"`{field}`" for field in sorted(fields))


def merged_row(variants: dict[Place, Cells], every: list[Place]) -> Cells:
    """One row for a field of a shared part, which says how the part's places differ."""
    cells = []
    for column in range(len(HEADER)):
        texts: dict[str, list[Place]] = {}
        for place, row in variants.items():
            texts.setdefault(row[column], []).append(place)
        cells.append("<br>".join(
            text if len(texts) == 1 else f"{describe_places(places, every)}: {text}"
            for text, places in texts.items() if text))
    if len(variants) < len(every):
        only = f"it is {describe_places(list(variants), every)}"
        cells[-1] = "; and ".join(filter(None, [only, cells[-1]]))
    return cells


def merged_rows(nodes: dict[Place, Node]) -> list[Cells]:
    """The rows of all the places of a part. A field that only some have follows its neighbour."""
    order: list[str] = []
    variants: dict[str, dict[Place, Cells]] = {}
    for place, node in nodes.items():
        at = 0
        for row in rows_of(node):
            if row[0] not in order:
                order.insert(at, row[0])
            at = order.index(row[0]) + 1
            variants.setdefault(row[0], {})[place] = row
    return [merged_row(variants[label], list(nodes)) for label in order]


def find_parts(game: str, owner: str, node: Node) -> Iterator[tuple[str, str, Place, Node]]:
    """Each use of a shared part at any depth: its heading, its owner, its place and its node."""
    for path, field in fields_in(node):
        if heading := part_name(path, field):
            yield heading, owner, (game, path), field
            yield from find_parts(game, heading, field)


def parts_section(tables: dict[str, Node]) -> list[str]:
    nodes: dict[str, dict[Place, Node]] = {}
    owners: dict[str, dict[str, dict[str, None]]] = {}
    for name, node in tables.items():
        for heading, owner, place, field in find_parts(name.partition(".")[0], name, node):
            nodes.setdefault(heading, {})[place] = field
            owners.setdefault(heading, {}).setdefault(place[1], {})[link(owner)] = None
    lines = ["## Shared parts\n"]
    for heading, places in nodes.items():
        uses = (f"`{path}` in {', '.join(links)}" for path, links in owners[heading].items())
        lines += [f"### {heading}\n", f"The fields of {'; and of '.join(uses)}.\n"]
        if heading not in PARTS_BY_GAME:
            lines += table(HEADER, merged_rows(places))
            continue
        for game in dict.fromkeys(game for game, _ in places):
            own = {place: node for place, node in places.items() if place[0] == game}
            lines += [f"In {GAMES[game]}:\n", *table(HEADER, merged_rows(own))]
    return lines


def name_cells(name: Node) -> Cells:
    after = ", ".join(f"`{role}`" for role in name["after"])
    forms = ["alone"] * name["alone"] + [f"after {after}"] * bool(after)
    return [f"`{name['name']}`", " or ".join(forms), name["description"]]


def names_section(schema: Node, games: dict[str, Node]) -> list[str]:
    names = {game: [name_cells(n) for n in node["x-formula-names"]] for game, node in games.items()}
    shared = [row for row in next(iter(names.values())) if all(row in n for n in names.values())]
    header = ["Name", "Written", "Meaning"]
    lines = [NAMES_INTRODUCTION, "### Names in both games\n", *table(header, shared)]
    for game, rows in names.items():
        own = [row for row in rows if row not in shared]
        if game == "storm":
            own = [[name, where.replace("`hero`", "`ship`"), text] for name, where, text in own]
        lines += [f"### Names in {GAMES[game]}\n", *table(header, own)]
    functions = [[f"`{call}`", text] for call, text in schema["x-formula-functions"].items()]
    return [*lines, "### Functions\n", *table(["Function", "Result"], functions)]


def page(schema: Node) -> str:
    games = {
        game: expanded(node, schema["definitions"])
        for game, node in schema["properties"].items()
        if game in GAMES
    }
    tables = {
        f"{game}.{name}": node for game in games for name, node in games[game]["properties"].items()
    }
    lines = [INTRODUCTION]
    first_with_rows: dict[str, str] = {}
    for name, node in tables.items():
        first = first_with_rows.setdefault(str(rows_of(node)), name)
        lines += [f"## {name}\n", f"{node['description']}\n"]
        if first == name:
            lines += table(HEADER, rows_of(node))
        else:
            lines.append(f"It has the same fields as {link(first)}.\n")
    return "\n".join(lines + parts_section(tables) + names_section(schema, games))


def recipes() -> Iterator[tuple[Path, Node]]:
    """Each mod in the cookbook."""
    for block in re.findall(r"```json\n(.*?)```", COOKBOOK.read_text("utf-8"), re.DOTALL):
        yield COOKBOOK, json.loads(block)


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
    for path, mod in [*mods, *recipes()]:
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
