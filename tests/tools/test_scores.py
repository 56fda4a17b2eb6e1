"""Scores with layers: how they are read, and the levels at which they are rendered."""

import json
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))

from synth import core, writer  # noqa: E402
from synth.music import mastering, mixer, score  # noqa: E402

SCORE = """
room 0.3
layer drive level=-4 intensity=0.3 enter=beat
layer boss  boss=true base_volume=0
part tune flute
part bass sub layer=base+boss
part drum taiko layer=drive
part king brass layer=boss
drum x x
section first
  chords Dm | Gm
  tune D5 F5 | G5
  bass 1
  king 1 5
section second like first
  drum x x x x
"""
WANDERING = SCORE.replace("section second", "  next second\nsection second") + "  next first second"


def load(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "piece.score")
        path.write_text(text, encoding="utf-8")
        return score.load(path)


class Scores(unittest.TestCase):
    def test_a_line_above_the_sections_plays_unless_one_replaces_it(self):
        sections = load(SCORE).sections.values()
        self.assertEqual([len(each.lines["drum"].events) for each in sections], [2, 4])

    def test_only_the_settings_that_are_given_reach_the_game(self):
        self.assertEqual(load(SCORE).layers["drive"].settings, {"intensity": 0.3, "enter": "beat"})

    def test_mistakes_are_named(self):
        for old, new, message in (("layer=drive", "layer=drum", "no layer above is named 'drum'"),
                                  ("layer=drive", "", "no part plays in the layer 'drive'"),
                                  ("enter=beat", "enter=now", "enter must be bar or beat"),
                                  ("\ndrum x x", "\ndrum x | x | x", "3 bars of drum do not")):
            with self.subTest(new), self.assertRaisesRegex(ValueError, message):
                load(SCORE.replace(old, new))

    def test_sections_reach_the_game_as_ranges_of_bars(self):
        self.assertNotIn("sections", json.loads(writer.settings(load(SCORE))))
        self.assertEqual(json.loads(writer.settings(load(WANDERING)))["sections"],
                         {"first": {"from": 1, "to": 2, "next": ["second"]},
                          "second": {"from": 3, "to": 4, "next": ["first", "second"]}})

    def test_every_section_must_lead_to_every_other(self):
        for new, message in (("next third", "no section is named 'third'"),
                             ("next second", "section second never leads to first"),
                             ("", "section second needs a 'next' line")):
            with self.subTest(new), self.assertRaisesRegex(ValueError, message):
                load(WANDERING.replace("next first second", new))

    def test_the_shipped_settings_are_those_of_the_scores(self):
        root = Path(__file__).resolve().parents[2]
        for path in (root / "assets" / "music").glob("*.json"):
            piece = score.load(root / "tools" / "synth" / "scores" / f"{path.stem}.score")
            self.assertEqual(path.read_text(encoding="utf-8"), writer.settings(piece))

    def test_a_mono_layer_is_the_same_on_both_sides(self):
        drive = mixer.render(load(SCORE.replace("level=-4", "level=-4 mono=true")))["drive"]
        self.assertLess(abs(drive[0] - drive[1]).max(), 1e-12)

    def test_the_stems_sum_to_the_target_and_stay_under_the_ceiling(self):
        stems = mixer.render(load(SCORE))
        base, drive, boss = (stems[name] for name in ("base", "drive", "boss"))
        self.assertAlmostEqual(mastering.loudness(base + drive), mastering.TARGET_LUFS, delta=0.3)
        self.assertAlmostEqual(mastering.loudness(drive) - mastering.loudness(base), -4, delta=0.3)
        for mix in (base + drive, boss + drive):
            self.assertLess(abs(mix).max(), core.gain(mastering.CEILING_DB + 0.01))
