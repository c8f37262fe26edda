// Starts Python and the game, and runs a frame whenever the browser draws one. Its other half is ../app.py.

import { prepareAudio, silenceAudio, startSound, unlockAudio } from "./audio.js";
import { hideCursor, listenToDevices, pollPads, setTextEntry } from "./devices.js";
import { canvas, download, element, showError, showNotice } from "./dom.js";
import { send, takeEvents } from "./events.js";
import { drawGlyph, loadFonts } from "./glyphs.js";
import { showInvitation, takeOpenRoom } from "./invitation.js";
import { fetchFile, loadPython } from "./loader.js";
import { createPainter } from "./painter.js";
import { followSize, setFullscreen, watchScreen } from "./screen.js";
import { USER_FOLDER, openStorage } from "./storage.js";
import { listenToTouch, setTouchControls } from "./touch.js";
import { setLanguage, tr } from "./words.js";

const STORE_EVERY_MILLISECONDS = 200;
const playing = new AbortController();
const { signal } = playing;

/** @param {string} message @param {string} details @param {string} replay */
function crash(message, details, replay) {
  playing.abort();
  showError(message, details, replay);
}

/** @param {unknown} error */
function crashInPage(error) {
  crash(error instanceof Error ? error.message : String(error), "", "");
}

function quit() {
  playing.abort();
  element("ended").hidden = false;
  element("again").focus();
}

async function main() {
  element("again").onclick = element("reload").onclick = () => location.reload();
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) throw new Error(tr("This game needs WebGL 2, which this browser lacks or has turned off."));
  let paint = createPainter(gl);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // which asks for a new context
    send("blur");
    showNotice(tr("The browser has reset its graphics. Waiting for them to come back."));
  });
  canvas.addEventListener("webglcontextrestored", () => {
    paint = createPainter(gl);
    send("restored");
    element("notice").hidden = true;
  });

  /** @type {import("./loader.js").Manifest} */
  const manifest = await (await fetchFile("game.json", { cache: "no-cache" })).json();
  prepareAudio(manifest);
  const python = await loadPython(manifest, { STEPLADDER_USER_FOLDER: USER_FOLDER });
  await loadFonts(manifest.fonts, python.FS);
  const store = openStorage(python.FS, manifest.id);
  const options = Object.fromEntries(new URLSearchParams(location.search));
  // All that Python asks of the page. It reaches this through host.py.
  python.registerJsModule("stepladder_host", {
    options,
    address: location.href.replace(/[?#].*/s, ""),
    relay: manifest.relay,
    showInvitation, takeOpenRoom,
    languages: [...navigator.languages],
    largestTexture: gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? 2048,
    paint: (/** @type {Parameters<typeof paint>} */ ...frame) => paint(...frame),
    crash, drawGlyph, hideCursor, quit, setFullscreen, setLanguage, setTextEntry, setTouchControls, startSound,
  });
  // The garbage collector is off until Page.start has made everything that lasts.
  python.runPython("import gc, sys; gc.disable(); sys.path.append('/libraries')");
  const page = python.pyimport("stepladder.shell.web.app").page;
  Object.assign(window, { stepladder: { python, page } }); // for the browser's console, and for tests
  page.start(manifest.entry, manifest.workingFolder);
  if (signal.aborted) return;

  watchScreen();
  listenToDevices(signal);
  listenToTouch(signal);
  element("record").hidden = !("record" in options);
  element("record").onclick = () => {
    const replay = page.replay();
    if (replay) download("run.replay", replay);
    else showNotice(tr("No level has been played yet."));
  };

  let lastTime = NaN;
  /** @param {boolean} hidden */
  function followVisibility(hidden) {
    lastTime = NaN;
    silenceAudio(hidden);
    if (!hidden) return;
    send("blur");
    page.save();
    store();
  }
  addEventListener("blur", () => send("blur"));
  document.addEventListener("visibilitychange", () => followVisibility(document.hidden), { signal });
  addEventListener("pagehide", () => followVisibility(true), { signal });
  addEventListener("pagehide", (event) => event.persisted || page.leave(), { signal });
  addEventListener("pageshow", () => followVisibility(document.hidden), { signal });
  signal.addEventListener("abort", () => (silenceAudio(true), store()));
  setInterval(store, STORE_EVERY_MILLISECONDS);

  const runFrame = page.frame.copy();
  /** @param {number} time */
  const frame = (time) => {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    const seconds = (time - lastTime) / 1000 || 0;
    lastTime = time;
    if (document.hidden || gl.isContextLost()) return;
    followSize();
    if (pollPads()) unlockAudio();
    try {
      runFrame(seconds, takeEvents());
    } catch (error) {
      crashInPage(error); // Python itself has failed, as when memory runs out
    }
  };
  unlockAudio();
  frame(NaN);
  if (document.body.dataset.state === "error") return;
  element("loading").hidden = true;
  document.body.dataset.state = "running";
}

main().catch(crashInPage);
