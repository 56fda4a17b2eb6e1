"""What the phrase gatherer takes for a phrase, and what it refuses."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))

from phrases import phrases_in  # noqa: E402


class Phrases(unittest.TestCase):
    def test_wording_is_found_and_ids_are_not(self):
        source = """#include "Big/name.h"
            /* "A comment" */ draw("icon-star", '"', "Try " "again", "by {author}", "%d/%d");
            fail(error, "Cannot read %s", "{a} {b}");"""
        self.assertEqual(list(phrases_in(source)), ["Try again", "by {author}"])

    def test_wording_in_a_format_is_refused(self):
        with self.assertRaisesRegex(ValueError, "cannot be translated"):
            list(phrases_in('words("Level %d", level)'))
