"""How the page of tables shows shared parts, lists and formulas."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))

from tables_page import page  # noqa: E402


def keyed(entry):
    return {"description": "", "propertyNames": {"pattern": "[A-Z]"}, "additionalProperties": entry}


STATS = {"description": "", "$ref": "#/definitions/stats"}
MIGHT = {"description": "", "type": ["number"], "minimum": 0, "maximum": 9, "x-formula": True}
TAGS = {"description": "", "items": {}, "additionalProperties": {"type": ["boolean"]}}
TRIGGERS = keyed({"$ref": "#/definitions/triggers"})
ROW = {"stats": STATS, "triggers": TRIGGERS, "tags": TAGS, "like": {"$ref": "#/definitions/like"}}
PAGE = page({
    "properties": {"tide": {"properties": {"heroes": keyed({"properties": ROW})}}},
    "definitions": {
        "like": {},
        "stats": {"properties": {"might": MIGHT}},
        "triggers": {"properties": {"do": keyed({"properties": {"lend": STATS}})}},
    },
})


class TablesPage(unittest.TestCase):
    def test_a_shared_part_is_given_once_and_linked_both_ways(self):
        self.assertEqual(PAGE.count("might"), 1)
        self.assertIn("| `triggers` | [triggers](#triggers), by name |", PAGE)
        self.assertIn("| `do.NAME.lend` | [stats](#stats) |", PAGE)
        self.assertIn("of [tide.heroes](#tideheroes), `do.NAME.lend` of [triggers]", PAGE)

    def test_formulas_and_tags_are_marked(self):
        self.assertIn("| `might` | 0 to 9, or a formula |", PAGE)
        self.assertIn("| `tags` | a list of words |", PAGE)

    def test_a_key_that_is_no_field_is_left_out(self):
        self.assertNotIn("like", PAGE)
