"""Shows each rule of the layering checker firing, on a tiny tree that breaks only that rule."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECKER = Path(__file__).resolve().parents[2] / "tools" / "check_layers.py"

SOUND_TREE = {
    "base/vec2.h": "#include <math.h>\n",
    "sim/game.h": '#include "base/vec2.h"\n',
    "tide/tables.h": "",
    "tide/run.h": "",
    "tide/snapshot.h": '#include "tide/tables.h"\n#include "sim/game.h"\n',
    "tide/walk.c": '#include "sim/game.h"\nfloat walk(float x) { return sqrtf(x); }\n',
    "views/tide/view.h": '#include "tide/snapshot.h"\n#include "tide/tables.h"\n#include <SDL.h>\n',
    "screens/registry.c": '#include "tide/run.h"\nconst char *const GAMES[] = {"tide"};\n',
}


def run_checker(extra):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for name, text in {**SOUND_TREE, **extra}.items():
            (root / "src" / name).parent.mkdir(parents=True, exist_ok=True)
            (root / "src" / name).write_text(text)
        for source in list(root.rglob("*.c")):
            command = ["cc", "-w", "-c", "-Isrc", source, "-o", source.with_suffix(".o")]
            subprocess.run(command, cwd=root, check=True)
        return subprocess.run(
            [sys.executable, CHECKER, "--objects", "."], cwd=root, capture_output=True, text=True
        )


def calling(function):
    return f"int {function}();\nint use(void) {{ return {function}(); }}\n"


class CheckLayers(unittest.TestCase):
    def assert_fires(self, name, text, complaint):
        result = run_checker({name: text})
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn(f"src/{name}:", result.stdout)
        self.assertIn(complaint, result.stdout)

    def test_a_sound_tree_passes(self):
        result = run_checker({})
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_includes_only_reach_down(self):
        for name, header in [
            ("sim/x.h", '"driver/run.h"'),
            ("tide/x.h", '"storm/run.h"'),
            ("tide/x.h", "<SDL.h>"),
            ("driver/x.h", "<time.h>"),
            ("render/x.h", "<miniupnpc/miniupnpc.h>"),
            ("base/x.h", "<cJSON.h>"),
            ("views/tide/x.h", '"tide/run.h"'),
            ("views/storm/x.h", '"tide/snapshot.h"'),
            ("screens/x.h", '"tide/snapshot.h"'),
            ("screens/parts/x.h", '"screens/tide/camp.h"'),
            ("app/x.h", '"session/session.h"'),
            ("session/x.h", '"screens/screens.h"'),
            ("progress/tide/x.h", '"app/app.h"'),
            ("progress/tide/x.h", '"ui/ui.h"'),
            ("progress/tide/x.h", '"tide/run.h"'),
            ("tide/foes/x.h", "<SDL.h>"),
        ]:
            with self.subTest(name=name, header=header):
                self.assert_fires(name, f"#include {header}\n", f"may not include {header[1:-1]}")

    def test_every_folder_is_a_layer(self):
        self.assert_fires("misc/x.h", "", "not one of the layers")

    def test_the_rules_use_nothing_that_varies(self):
        for function in ["SDL_GetTicks", "time", "printf", "rand", "qsort", "sinf", "atan2f"]:
            with self.subTest(function=function):
                self.assert_fires("tide/x.c", calling(function), f"may not use {function}")

    def test_a_circle_of_calls_is_refused_and_a_chain_is_not(self):
        chain = {
            "ui/a.c": "int b();\nint a(void) { return b(); }\n",
            "ui/b.c": "int c();\nint b(void) { return c(); }\n",
            "ui/c.c": "int c(void) { return 0; }\n",
        }
        self.assertEqual(run_checker(chain).returncode, 0)
        result = run_checker({**chain, "ui/c.c": "int a();\nint c(void) { return a(); }\n"})
        self.assertEqual(result.returncode, 1)
        self.assertIn("in a circle", result.stdout)
        self.assertIn("ui/c.c calls a in ui/a.c", result.stdout)

    def test_a_screen_does_not_reach_through_the_drive(self):
        self.assert_fires("screens/tide/x.h", "session->drive->run;\n", "does not reach through")

    def test_the_rules_do_not_allocate(self):
        self.assert_fires("sim/x.c", calling("malloc"), "a tick allocates nothing")

    def test_no_global_is_mutable(self):
        counter = "int next(void) { static int count; return ++count; }\n"
        self.assert_fires("render/x.c", counter, "is a mutable global")

    def test_only_the_driver_steps_a_run(self):
        self.assert_fires("screens/x.c", calling("run_step"), "only the driver")

    def test_a_frame_does_not_wait(self):
        for function in ["SDL_Delay", "file_write"]:
            with self.subTest(function=function):
                self.assert_fires("ui/x.c", calling(function), "must not wait")

    def test_throttles_are_not_written_by_hand(self):
        self.assert_fires("tide/x.h", "if (clock.ticks % 4) return;\n", "give the system a period")

    def test_a_reason_excuses_its_own_line_only(self):
        excused = "/* core-loop-reason: shown here. */\n#include <SDL.h>\n"
        self.assertEqual(run_checker({"tide/x.h": excused}).returncode, 0)
        self.assert_fires("tide/x.h", excused + "#include <time.h>\n", "x.h:3:")
        self.assert_fires("tide/x.h", "/* core-loop-reason: */\n#include <SDL.h>\n", "x.h:2:")
