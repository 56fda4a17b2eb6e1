"""How the page of tables shows shared parts, lists and formulas."""

import re
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools"))

from tables_page import page  # noqa: E402


def keyed(entry):
    return {"description": "", "propertyNames": {"pattern": "[A-Z]"}, "additionalProperties": entry}


def text(description):
    return {"description": description, "type": ["string"]}


def name(word, alone, *after):
    return {"name": word, "alone": alone, "after": after, "description": "A name."}


def game(weapon, own_name):
    effect = {"effect": text("Its kind."), weapon: text(""), "to": text(f"For a {weapon}.")}
    triggers = keyed({"properties": {"do": keyed({"properties": effect}), "lend": STATS}})
    row = {"stats": STATS, "triggers": triggers | {"x-events": ["hit"]}, "tags": TAGS, "like": LIKE}
    return {
        "properties": {"heroes": keyed({"properties": row})},
        "x-formula-names": [name("time", True), name("health", False, "hero", "foe"), own_name],
    }


STATS = {"description": "", "$ref": "#/definitions/stats"}
LIKE = {"$ref": "#/definitions/like"}
MIGHT = {"description": "", "type": ["number"], "minimum": 0, "maximum": 9, "x-formula": True}
TAGS = {"description": "", "items": {}, "additionalProperties": {"type": ["boolean"]}}
PAGE = page({
    "properties": {
        "tide": game("weapon", name("lap", True)),
        "storm": game("gun", name("lives", True, "hero")),
    },
    "definitions": {"like": {}, "stats": {"properties": {"might": MIGHT}}},
    "x-formula-functions": {"abs(a)": "No sign."},
})


class TablesPage(unittest.TestCase):
    def test_a_shared_part_is_given_once_and_linked_both_ways(self):
        self.assertEqual(PAGE.count("Its kind."), 1)
        self.assertIn("| `triggers` | [Triggers](#triggers), by name |", PAGE)
        self.assertIn("| `lend` | [Stats](#stats) |", PAGE)
        self.assertIn("[storm.heroes](#stormheroes); and of `lend` in [Triggers](#triggers).", PAGE)

    def test_each_game_has_its_own_table_of_stats(self):
        self.assertEqual(PAGE.count("`might`"), 2)

    def test_a_shared_part_says_how_the_games_differ(self):
        self.assertIn("| `gun` | text |  |  | it is in Prism Storm |", PAGE)
        self.assertIn("| in Ember Tide: For a weapon.<br>in Prism Storm: For a gun. |", PAGE)

    def test_a_table_that_repeats_another_refers_to_it(self):
        self.assertIn("It has the same fields as [tide.heroes](#tideheroes).", PAGE)

    def test_formulas_tags_and_events_are_marked(self):
        self.assertIn("| `might` | 0 to 9, or a formula |", PAGE)
        self.assertIn("| `tags` | a list of words |", PAGE)
        self.assertIn("It hears only these events: hit.", PAGE)

    def test_a_key_that_is_no_field_is_left_out(self):
        self.assertNotIn("`like`", PAGE)

    def test_a_name_is_listed_once_under_the_games_that_have_it(self):
        both, tide, storm = PAGE.split("### Names in ")[1:]
        self.assertIn("| `time` | alone |", both)
        self.assertIn("| `health` | after `hero`, `foe` |", both)
        self.assertNotIn("`time`", tide)
        self.assertIn("| `lap` |", tide)
        self.assertIn("| `lives` | alone or after `ship` |", storm)
        self.assertIn("| `abs(a)` | No sign. |", storm)

    def test_the_page_lists_exactly_the_functions_that_the_parser_has(self):
        parser = (ROOT / "src/tables/formula_functions.c").read_text("utf-8")
        listed = (ROOT / "docs/tables.md").read_text("utf-8").partition("### Functions")[2]
        functions = set(re.findall(r'{"(\w+)", OP_\w+, \d', parser))
        self.assertIn("clamp", functions)
        self.assertEqual(set(re.findall(r"\| `(\w+)\(", listed)), functions)
