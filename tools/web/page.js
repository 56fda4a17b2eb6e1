// Loads and starts the game, and is the page's side of src/platform/browser.h.
import { fetchBytes, Packs } from "./packs.js";
import { openStorage, PROFILE } from "./storage.js";

const INCOMING = "/incoming";
const MUSIC_RETRY_MS = 10000;
const MESSAGE_MS = 12000;
const element = (id) => document.getElementById(id);

/** Shows a message until it is clicked. Use it where the game cannot go on. */
function tellForGood(error) {
  element("message").textContent = error.message ?? String(error);
}

/** Shows a message for a while. */
function tell(error) {
  tellForGood(error);
  const shown = element("message").firstChild;
  setTimeout(() => shown?.remove(), MESSAGE_MS);
}

/** Shows the loading bar until the promise settles. */
async function showLoading(promise, share) {
  const timer = setInterval(() => (element("progress").value = share()), 50);
  element("progress").value = share();
  element("loading").hidden = false;
  try {
    return await promise;
  } finally {
    clearInterval(timer);
  }
}

function holds(FS, path, bytes) {
  const held = FS.readFile(path);
  return held.length === bytes.length && held.every((byte, i) => byte === bytes[i]);
}

/** Writes a file under its own name, with a number added if a different file has that. */
function keepFile(FS, folder, name, bytes) {
  const [, stem, ending] = name.replaceAll("/", "-").match(/^\.*(.*?)(\.[^.]*)?$/s);
  let path = `${folder}/${stem || "file"}${ending ?? ""}`;
  for (let copy = 2; FS.analyzePath(path).exists && !holds(FS, path, bytes); copy++)
    path = `${folder}/${stem} (${copy})${ending ?? ""}`;
  FS.mkdirTree(folder);
  FS.writeFile(path, bytes);
  return path;
}

// A replay is kept among the player's own, so that it is listed. A mod keeps its name, since the game
// copies it, and may know it by that.
async function openFiles(game, files) {
  for (const file of files) {
    const bytes = new Uint8Array(
      await file.arrayBuffer().catch(() => {
        throw new Error(`${file.name} cannot be read. If it is a folder, zip it first.`);
      }),
    );
    const folder = file.name.endsWith(".replay") ? `${PROFILE}/replays` : `${INCOMING}/${crypto.randomUUID()}`;
    game.ccall("browser_drop_file", null, ["string"], [keepFile(game.FS, folder, file.name, bytes)]);
  }
}

function download(FS, path) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([FS.readFile(path)]));
  link.download = path.slice(path.lastIndexOf("/") + 1);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function typeText(game, text) {
  game.ccall("browser_type_text", null, ["string"], [text.slice(0, 4096)]);
}

function bridge(game, packs, ownsStorage) {
  let frames = 0;
  let retryAt = 0;
  return {
    noteFrame(screen) {
      Object.assign(document.body.dataset, { screen, frames: ++frames });
    },
    hasFetched(path) {
      const pack = packs.byPath.get(path);
      if (pack && !pack.bytes && !pack.fetching && performance.now() >= retryAt)
        pack.fetch().catch((error) => {
          retryAt = performance.now() + MUSIC_RETRY_MS;
          tell(error);
        });
      return !pack || Boolean(pack.bytes);
    },
    ownsStorage: () => ownsStorage,
    download: (path) => download(game.FS, path),
    pickFile: () => element("picker").click(),
    copy: (text) => navigator.clipboard.writeText(text).catch(() => tell("The browser did not allow copying.")),
    paste: () =>
      navigator.clipboard.readText().then(
        (text) => typeText(game, text),
        () => tell("The browser did not allow pasting. Press Ctrl+V, or ⌘V on a Mac."),
      ),
  };
}

/** Whether the key pastes, reloads, zooms, goes to the address bar or to full screen. */
function isBrowserShortcut({ key, ctrlKey, metaKey }) {
  return ctrlKey || metaKey ? "vrl-+=0".includes(key) : key === "F5" || key === "F11";
}

// These listeners run before SDL's, which would keep the browser from seeing its own shortcuts.
function listen(game, whenPlayable) {
  const open = (files) => whenPlayable().then(() => openFiles(game, files)).catch(tell);
  const on = (type, listener) => window.addEventListener(type, listener, true);
  on("keydown", (event) => {
    if (isBrowserShortcut(event)) event.stopPropagation();
  });
  on("webglcontextlost", () => {
    game.pauseMainLoop();
    tellForGood("The browser has stopped the game's graphics. Reload the page, and continue from the title.");
  });
  on("paste", (event) => typeText(game, event.clipboardData.getData("text")));
  on("contextmenu", (event) => event.preventDefault());
  on("dragover", (event) => event.preventDefault());
  on("drop", (event) => {
    event.preventDefault();
    open([...event.dataTransfer.files]);
  });
  element("picker").addEventListener("change", ({ target }) => {
    open([...target.files]);
    target.value = "";
  });
  for (const type of ["keydown", "pointerdown"])
    on(type, () => whenPlayable().catch(({ message }) => tellForGood(`${message} Press a key to try again.`)));
}

/** Returns the game's arguments for what the address asks. Nothing else in it is obeyed. */
async function argumentsOfAddress(FS) {
  const query = new URLSearchParams(location.search);
  history.replaceState(null, "", location.pathname); // A reload then offers to continue the run.
  if (query.has("setup")) return ["setup", query.get("setup").slice(0, 4096)];
  if (!query.has("replay")) return [];
  const url = new URL(query.get("replay"), location.href);
  if (url.origin !== location.origin) throw new Error("Only a replay from this site can be opened by a link.");
  return ["replay", keepFile(FS, INCOMING, url.pathname.split("/").pop(), await fetchBytes(url))];
}

async function start() {
  const { program, packs: list } = await (await fetch("packs.json", { cache: "no-cache" })).json();
  const packs = new Packs(list);
  const play = packs.byName.get("play");
  const query = new URLSearchParams(location.search);
  const first = [packs.byName.get("title")];
  if (query.has("setup") || query.has("replay")) first.push(play);
  if (/^(zh|ja|ko)/.test(navigator.language)) first.push(packs.byName.get("fonts"));

  let received = 0;
  const sum = (key) => first.reduce((total, pack) => total + pack[key], 0);
  const [wasmBinary] = await showLoading(
    Promise.all([fetchBytes(program.url, (count) => (received += count)), ...first.map((pack) => pack.fetch())]),
    () => (received + sum("received")) / (program.size + sum("size")),
  );
  let lastError = "The game could not start.";
  const game = await createTidestorm({
    wasmBinary,
    canvas: element("canvas"),
    printErr: (line) => console.warn((lastError = line)),
    onAbort: () => tellForGood("The game has stopped. Reload the page to go on from where it last saved."),
  });
  packs.mount(game.FS, tell);
  game.page = bridge(game, packs, await openStorage(game.FS, tell));
  const asked = await argumentsOfAddress(game.FS).catch((error) => (tell(error), []));
  if (game.callMain([PROFILE, ...asked])) throw new Error(lastError);
  element("loading").hidden = true;
  element("canvas").focus();

  // The title needs little. The rest comes while it shows, and a player who is quicker sees the bar.
  let waiting;
  listen(game, async () => {
    if (play.bytes) return;
    game.pauseMainLoop();
    tell("");
    waiting ??= showLoading(play.fetch(), () => play.received / play.size)
      .then(() => {
        element("loading").hidden = true;
        game.resumeMainLoop();
      })
      .finally(() => (waiting = undefined));
    await waiting;
  });
  if (matchMedia("(pointer: coarse)").matches) tell("Tidestorm needs a keyboard or a gamepad.");
  while (!document.body.dataset.frames) await new Promise(requestAnimationFrame);
  await play.fetch().catch(tell);
}

element("message").addEventListener("click", () => tell(""));
start().catch(tellForGood);
