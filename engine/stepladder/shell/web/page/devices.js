// Listens to the keyboard, the mouse and the pads, and takes typed text.

import { canvas, element } from "./dom.js";
import { send } from "./events.js";

const BUTTONS = ["mouse:left", "mouse:right", "mouse:middle", "mouse:4", "mouse:5"]; // by bit of PointerEvent.buttons
const BROWSER_KEYS = ["F5", "F12"];
const NOTCHES_PER_UNIT = [1 / 100, 1 / 3, 1]; // by WheelEvent.deltaMode: pixels, lines, pages
const field = /** @type {HTMLInputElement} */ (element("text"));

/** @param {AbortSignal} signal Ends the listening. */
export function listenToDevices(signal) {
  listenToKeys(signal);
  listenToText(signal);
  listenToPointer(signal);
  takeFocus();
}

/** @param {boolean} on */
export function setTextEntry(on) {
  field.hidden = !on;
  if (document.hasFocus()) takeFocus();
}

/** @param {boolean} hidden While the game draws its own. */
export function hideCursor(hidden) {
  canvas.style.cursor = hidden ? "none" : "";
}

function takeFocus() {
  (field.hidden ? canvas : field).focus({ preventScroll: true });
}

/** @param {AbortSignal} signal */
function listenToKeys(signal) {
  /** @type {any} */ (navigator).keyboard?.getLayoutMap().then(
    (/** @type {Map<string, string>} */ layout) => send("layout", Object.fromEntries(layout)),
    () => {}, // an iframe may not ask
  );
  /** @type {Set<string>} */
  const withCommand = new Set();
  addEventListener("keydown", (event) => {
    const { code, key } = event;
    const typing = !field.hidden;
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (event.isComposing || !code || key === "Process" || BROWSER_KEYS.includes(code)) return;
    if (event.target instanceof HTMLButtonElement && ["Enter", "Space", "Tab"].includes(code)) return;
    if (typing && ((shortcut && key.toLowerCase() === "v") || (event.shiftKey && key === "Insert"))) return;
    // Shortcuts and typing stay with the browser. All else would scroll the page, or move the focus.
    const isCharacter = [...key].length === 1 || key === "Dead";
    if (!(isCharacter && key !== " " && shortcut) && !(isCharacter && typing)) event.preventDefault();
    if (event.metaKey) withCommand.add(code);
    const modified = event.shiftKey || event.altKey || event.getModifierState("AltGraph");
    if (!event.repeat) send("keydown", code, modified ? "" : key);
  }, { signal });
  addEventListener("keyup", (event) => {
    send("keyup", event.code);
    if (event.key !== "Meta") return;
    for (const code of withCommand) send("keyup", code); // macOS reports no release while Cmd is held
    withCommand.clear();
  }, { signal });
}

/** @param {AbortSignal} signal */
function listenToText(signal) {
  // The field always holds one space, or a phone's keyboard would not report Backspace.
  field.value = " ";
  function takeText() {
    if (field.value === "") {
      send("press", "backspace");
      send("release", "backspace");
    } else if (field.value !== " ") send("text", field.value.replace(/^ /, ""));
    field.value = " ";
  }
  field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || takeText(), { signal });
  field.addEventListener("compositionend", takeText, { signal });
  field.addEventListener("focus", () => field.setSelectionRange(1, 1), { signal });
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    send("paste", event.clipboardData?.getData("text") ?? "");
  }, { signal });
}

/** @param {AbortSignal} signal */
function listenToPointer(signal) {
  let held = 0;
  let stillTimer = 0;
  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    // A finger comes here when the control that it was on has gone. That is no tap.
    if (event.pointerType === "touch" && !canvas.hasPointerCapture(event.pointerId)) return;
    if (event.type !== "pointercancel") send("move", event.offsetX, canvas.clientHeight - event.offsetY);
    BUTTONS.forEach((name, bit) => {
      if (((held ^ event.buttons) >> bit) & 1) send((event.buttons >> bit) & 1 ? "press" : "release", name);
    });
    held = event.buttons;
    if (event.pointerType === "touch") send("touch", true);
    if (event.type === "pointerup" && event.pointerType === "touch") field.blur(); // only a new focus opens a keyboard
    if (event.type !== "pointermove") takeFocus();
    document.body.classList.add("pointing");
    clearTimeout(stillTimer);
    stillTimer = window.setTimeout(() => document.body.classList.remove("pointing"), 2000);
  }
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(type, follow, { signal });
  }
  canvas.addEventListener("pointerleave", () => send("leave"), { signal });
  for (const type of ["contextmenu", "mousedown", "mouseup"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { signal });
  }
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return; // zooming
    event.preventDefault();
    send("wheel", -event.deltaY * NOTCHES_PER_UNIT[event.deltaMode]);
  }, { signal, passive: false });
  element("tools").addEventListener("click", takeFocus, { signal });
}

/** @type {Map<number, string>} */
const padStates = new Map();

/** Send the state of each pad that has changed, and return whether there was one. Browsers have no event for it. */
export function pollPads() {
  /** @type {(Gamepad | null)[]} */
  let pads;
  try {
    pads = [...navigator.getGamepads()];
  } catch {
    return false; // an iframe may be forbidden to ask
  }
  for (const index of padStates.keys()) if (!pads[index] && padStates.delete(index)) send("unplug", index);
  let changed = false;
  for (const pad of pads) {
    if (!pad) continue;
    const state = [pad.buttons.map((button) => button.value), pad.axes];
    if (padStates.get(pad.index) === String(state)) continue;
    padStates.set(pad.index, String(state));
    if (pad.buttons.some((button) => button.value > 0.5)) send("touch", false);
    send("pad", pad.index, ...state);
    changed = true;
  }
  return changed;
}
