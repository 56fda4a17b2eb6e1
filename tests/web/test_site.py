"""Plays the site in build/dist/web in headless Chromium, served from loopback.

Without a GPU the browser draws only a few frames a second, so every wait is for frames or a screen.
"""

import functools
import http.server
import json
import os
import shutil
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.ui import WebDriverWait

SITE = Path("build/dist/web")
NATIVE_REPLAY = Path("tests/corpus/1.0.0/storm-standard.replay")
FLAGS = """--headless --enable-unsafe-swiftshader --window-size=480,420 --disable-quic
    --no-first-run --disable-background-networking --disable-component-update --disable-sync
    --lang=en-US --autoplay-policy=no-user-gesture-required""".split()


class Site(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        name = self.path.split("?")[0].lstrip("/") or "index.html"
        self.server.asked.append(name)
        if name.startswith("play-"):
            self.server.serves_play.wait()
            if self.server.fails_play:
                return self.send_error(503)
        super().do_GET()

    def translate_path(self, path):
        is_replay = path == "/runs/friend.replay"
        return str(NATIVE_REPLAY) if is_replay else super().translate_path(path)

    def log_message(self, *arguments):
        pass


class SiteTest(unittest.TestCase):
    def setUp(self):
        handler = functools.partial(Site, directory=str(SITE))
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.server.asked, self.server.serves_play = [], threading.Event()
        self.server.serves_play.set()
        self.server.fails_play = False
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)
        self.addCleanup(self.server.serves_play.set)
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

        options = webdriver.ChromeOptions()
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
        options.add_experimental_option("prefs", {"download.default_directory": str(self.folder)})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        service = Service(shutil.which("chromedriver"))
        self.browser = webdriver.Chrome(service=service, options=options)
        self.addCleanup(self.browser.quit)

    def script(self, text, *arguments):
        return self.browser.execute_script(text, *arguments)

    def until(self, condition, what):
        try:
            WebDriverWait(self.browser, 90, 0.1).until(lambda _: condition())
        except TimeoutException:
            self.fail(f"{what}, on the {self.screen()} screen. {self.message()}\n{self.log()}")

    def screen(self):
        return self.script("return document.body.dataset.screen")

    def message(self):
        return self.script("return document.getElementById('message').textContent")

    def pass_frames(self, count):
        def frames():
            return int(self.script("return document.body.dataset.frames ?? 0"))

        goal = frames() + count
        self.until(lambda: frames() >= goal, "the frames have stopped")

    def await_screen(self, name):
        self.until(lambda: self.screen() == name, f"no {name} screen")
        self.pass_frames(2)

    def open(self, query="", screen="title"):
        self.browser.get(f"http://127.0.0.1:{self.server.server_port}/{query}")
        self.await_screen(screen)

    def press(self, *keys):
        for key in keys:
            ActionChains(self.browser).send_keys(key).perform()
            self.pass_frames(2)

    def click(self, x, y):
        """Takes a place on the game's page of 1280 by 720, which is centred in the window."""
        canvas = self.browser.find_element("id", "canvas")
        scale = min(canvas.size["width"] / 1280, canvas.size["height"] / 720)
        offset = round((x - 640) * scale), round((y - 360) * scale)
        ActionChains(self.browser).move_to_element_with_offset(canvas, *offset).click().perform()
        self.pass_frames(2)

    def fly(self, frames):
        ActionChains(self.browser).key_down("d").perform()
        self.pass_frames(frames)
        ActionChains(self.browser).key_up("d").perform()

    def stored(self):
        """Returns the text of each of the player's files, as the browser has stored them."""
        return self.browser.execute_async_script("""
            indexedDB.open("/profile").onsuccess = ({ target: { result: database } }) => {
                const store = database.transaction("FILE_DATA").objectStore("FILE_DATA");
                const [names, files] = [store.getAllKeys(), store.getAll()];
                files.onsuccess = () => arguments[0](Object.fromEntries(names.result
                    .map((name, i) => [name, new TextDecoder().decode(files.result[i].contents)])));
            };""")

    def among_replays(self, ending):
        files = self.stored().items()
        return [text for name, text in files if "/replays/" in name and name.endswith(ending)]

    def runs(self):
        return [json.loads(text) for text in self.among_replays(".json")]

    def log(self):
        return "\n".join(entry["message"] for entry in self.browser.get_log("browser"))

    def pick(self, file):
        self.browser.find_element("id", "picker").send_keys(str(file.resolve()))

    def await_download(self, pattern):
        self.until(lambda: list(self.folder.glob(pattern)), f"no download of {pattern}")
        return next(self.folder.glob(pattern))

    def test_the_title_needs_under_12_mb_and_a_quick_player_sees_the_bar(self):
        self.server.serves_play.clear()
        self.open()
        needed = [name for name in self.server.asked if not name.startswith(("play-", "music-"))]
        size = sum((SITE / name).stat().st_size for name in needed)
        print(f"\nThe title needs {size / 1e6:.1f} MB.")
        self.assertLess(size, 12e6)
        self.assertFalse([name for name in needed if name.startswith("fonts")])
        ActionChains(self.browser).send_keys(Keys.ENTER).perform()
        self.assertTrue(self.browser.find_element("id", "loading").is_displayed())
        self.server.serves_play.set()
        self.await_screen("camp")
        music = [name.split("-")[1] for name in self.server.asked if name.startswith("music-")]
        self.assertEqual(music, ["title"])

    def test_the_game_waits_for_art_that_failed_to_come_and_a_key_tries_again(self):
        self.server.fails_play = True
        self.open()
        ActionChains(self.browser).send_keys(Keys.ENTER).perform()
        self.until(lambda: "try again" in self.message(), "the failure was not shown")
        self.assertTrue(self.browser.find_element("id", "loading").is_displayed())
        self.assertEqual(self.screen(), "title")
        self.server.fails_play = False
        ActionChains(self.browser).send_keys(Keys.RIGHT).perform()
        self.await_screen("camp")
        self.assertEqual(self.message(), "")

    def test_both_games_play_and_a_run_is_continued_after_a_reload(self):
        self.open()
        self.press(Keys.ENTER, Keys.ENTER)
        self.await_screen("draft")
        self.pass_frames(20)
        self.press(Keys.ENTER)
        self.await_screen("run")
        self.fly(90)
        self.press("p", Keys.UP, Keys.ENTER)
        self.await_screen("title")
        self.until(lambda: self.runs() and self.runs()[0]["values"]["seconds"], "nothing was saved")

        self.open()
        self.press(Keys.ENTER)
        self.await_screen("pause")
        self.assertEqual(len(self.runs()), 1)
        self.press(Keys.UP, Keys.ENTER)
        self.await_screen("title")
        self.click(930, 572)
        self.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.ENTER)
        self.await_screen("run")
        self.fly(30)
        self.until(lambda: len(self.runs()) == 2, "the second run was not saved")
        self.assertEqual({run["texts"]["game"] for run in self.runs()}, {"tide", "storm"})
        self.assertEqual(self.message(), "")

    def test_the_address_opens_a_setup_or_a_replay_of_this_site_and_nothing_else(self):
        self.open("?replay=runs/friend.replay", "replay")
        self.pass_frames(60)
        self.assertNotIn("tidestorm:", self.log())
        self.open("?replay=http://localhost/x.replay&mod=x&screen=options")
        self.assertIn("this site", self.message())
        self.open("?replay=<b>missing")
        self.assertIn("404", self.message())
        self.open("?setup=NONSENSE", "code")

        game = os.environ["TIDESTORM"]
        result = subprocess.check_output([game, *"sim storm --seed 77 --seconds 1 --json".split()])
        self.open("?setup=" + json.loads(result)["setup"], "run")
        self.assertEqual(self.script("return location.search"), "")

        self.script("""document.getElementById("canvas").getContext("webgl")
            .getExtension("WEBGL_lose_context").loseContext()""")
        self.until(lambda: "graphics" in self.message(), "nothing was said of the lost graphics")

    def test_a_second_tab_does_not_save(self):
        self.open()
        self.browser.switch_to.new_window("tab")
        self.open()
        self.assertIn("saves nothing", self.log())
        self.press(Keys.ENTER, Keys.ENTER)
        self.await_screen("draft")
        self.pass_frames(30)
        self.assertEqual(self.runs(), [])

    def test_replays_and_mods_come_in_by_the_picker_and_go_out_by_download(self):
        self.open()
        mod = min(Path("docs/examples").glob("*.json"))
        self.pick(mod)
        self.await_screen("mods")
        self.until(lambda: f"/profile/mods/{mod.name}" in self.stored(), "the mod was not kept")
        self.press("q")
        self.assertEqual(self.await_download("*.json").read_bytes(), mod.read_bytes())

        for _ in range(2):
            self.pick(NATIVE_REPLAY)
            self.await_screen("replay")
            self.press(Keys.ESCAPE)
            self.await_screen("title")
        self.click(496, 669)
        self.await_screen("replays")
        self.press(Keys.RIGHT, Keys.UP, Keys.UP, Keys.ENTER)
        exported = self.await_download("*.replay")
        subprocess.check_output([os.environ["TIDESTORM"], "verify", exported])
        self.assertEqual(len(self.among_replays(".replay")), 1)
