"""How an SVG puppet becomes the frames of a sheet."""

import json
import shutil
import struct
import subprocess
import sys
import unittest
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))

import rasterise  # noqa: E402
import rig  # noqa: E402


def puppet(actions: str, body: str = "") -> ElementTree.Element:
    return ElementTree.fromstring(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="64" height="32" '
        f'data-actions="{actions}">{body}</svg>')


class Poses(unittest.TestCase):
    def test_a_step_acts_about_the_pivot_and_the_last_repeats(self):
        root = puppet("walk:1 strike:3", '<g data-pivot="4 5" transform="scale(2)" '
                                         'data-strike="rotate(1); rotate(2)"/>')
        turned = "translate(4.0 5.0) rotate({}) translate(-4.0 -5.0) scale(2)".format
        poses = rig.poses_of(root)
        self.assertEqual([" ".join(pose[0].get("transform").split()) for pose in poses],
                         ["scale(2)", turned(1), turned(2), turned(2)])

    def test_an_element_is_shown_and_hidden(self):
        root = puppet("walk:1 death:2", '<g display="none" data-death="show; hide"/>')
        self.assertEqual([pose[0].get("display") for pose in rig.poses_of(root)],
                         ["none", "inline", "none"])

    def test_the_glow_moves_with_its_limb(self):
        root = puppet("walk:2", '<g data-walk="; rotate(9)"><path/><circle class="glow"/></g>')
        limb = rasterise.glow_layer(rig.poses_of(root)[1])[0]
        self.assertIn("rotate(9)", limb.get("transform"))
        self.assertEqual([part.tag for part in limb], [rig.SVG + "circle"])

    def test_mistakes_are_explained(self):
        for actions, message in (("walk:2 atack:2", "atack is not an action"),
                                 ("walk", "such as walk:4"), ("walk:0", "such as walk:4")):
            with self.assertRaisesRegex(ValueError, message):
                rig.poses_of(puppet(actions))


class Sheets(unittest.TestCase):
    def test_actions_take_consecutive_frames(self):
        self.assertEqual(rig.settings_of(puppet("walk:4 death:2"), 3, 2), {
            "columns": 3, "rows": 2, "frames": 6,
            "actions": {"walk": {"from": 0, "to": 3}, "death": {"from": 4, "to": 5}}})

    def test_rates_and_scale_become_settings(self):
        root = puppet("walk:4 death:2")
        root.attrib.update({"data-rates": "death:5", "data-scale": "1.2"})
        settings = rig.settings_of(root, 3, 2)
        self.assertEqual(settings["scale"], 1.2)
        self.assertEqual(settings["actions"], {
            "walk": {"from": 0, "to": 3}, "death": {"from": 4, "to": 5, "rate": 5}})
        for rates in ("strike:5", "walk", "walk:0"):
            root.set("data-rates", rates)
            with self.assertRaisesRegex(ValueError, "such as walk:12"):
                rig.settings_of(root, 3, 2)

    def test_a_grid_holds_every_frame_within_the_largest_image(self):
        self.assertEqual(rig.grid_of(12, 256, 1.5), (3, 4))
        for count in range(1, 60):
            columns, rows = rig.grid_of(count, 256, 1.5)
            self.assertGreaterEqual(columns * rows, count)
            self.assertLessEqual(max(columns, rows) * 384, rig.MAX_SHEET_PIXELS)

    def test_frames_lie_row_by_row_and_share_no_id(self):
        root = puppet("walk:3", '<path id="a"/><use href="#a" clip-path="url(#a)" fill="#abc"/>')
        sheet = rig.sheet_of(rig.poses_of(root), 2, 2)
        self.assertEqual([(float(cell.get("x")), float(cell.get("y"))) for cell in sheet],
                         [(0, 0), (64, 0), (0, 32)])
        self.assertEqual(len({cell[0].get("id") for cell in sheet}), 3)
        for path, use in sheet:
            name = path.get("id")
            self.assertEqual(use.attrib,
                             {"href": f"#{name}", "clip-path": f"url(#{name})", "fill": "#abc"})


class Palettes(unittest.TestCase):
    def test_an_image_that_pngquant_declines_is_kept_and_a_failure_is_raised(self):
        def palettised(status):
            result = subprocess.CompletedProcess([], status, b"palette")
            with mock.patch("subprocess.run", return_value=result):
                return rasterise.palettised(b"full", "foe-a")

        self.assertEqual([palettised(status) for status in (0, 98, 99)],
                         [b"palette", b"full", b"full"])
        with self.assertRaises(subprocess.CalledProcessError):
            palettised(1)

    @unittest.skipUnless(shutil.which("pngquant"), "needs pngquant")
    def test_a_soft_image_keeps_its_full_colour_where_a_flat_one_would_not(self):
        glacier = (rasterise.SPRITES / "zone-glacier.png").read_bytes()
        self.assertEqual(rasterise.palettised(glacier, "zone-glacier"), glacier)
        self.assertLess(len(rasterise.palettised(glacier, "foe-glacier")), len(glacier))


class ShippedSheets(unittest.TestCase):
    def test_every_hero_and_boss_moves_with_more_than_two_poses(self):
        for pattern, action in (("hero-*", "walk"), ("boss-*", "walk"), ("storm-boss-*", "idle")):
            for source in rasterise.ART.glob(pattern):
                with self.subTest(source.name):
                    settings = json.loads((rasterise.SPRITES / f"{source.stem}.json").read_text())
                    clip = settings["actions"][action]
                    self.assertGreater(clip["to"] - clip["from"] + 1, 2)

    def test_no_hero_is_so_large_that_the_game_would_abridge_it(self):
        for sheet in rasterise.SPRITES.glob("hero-*.png"):
            width, height = struct.unpack_from(">II", sheet.read_bytes(), 16)
            self.assertLessEqual(width * height, 1 << 19, sheet.name)
