// The on-screen controls that touch_panel.py lays out. They show on a touch screen, until a key or a pad is used.

import { canvas, element } from "./dom.js";
import { send } from "./events.js";

/**
 * @typedef {Record<string, string>} Place Its left, top, width and height, in CSS.
 * @typedef {{place: Place, label?: string, input?: string, ways?: Record<string, string>}} Description
 */

const DEAD_ZONE = 0.25; // of a stick's radius
const DIAGONAL = 0.5; // the sine of 30 degrees: the four straight directions get twice the room of the diagonals
const NOWHERE = { left: "", top: "", width: "", height: "" };
const panel = element("touch");
/** @type {Map<string, Control>} */
const controls = new Map();

/** @param {AbortSignal} signal */
export function listenToTouch(signal) {
  if (matchMedia("(pointer: coarse)").matches) send("touch", true);
  // These come before the press itself, so that a scene knows what made it.
  const first = { signal, capture: true };
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && send("touch", true), first);
  addEventListener("keydown", (event) => event.target instanceof HTMLInputElement || send("touch", false), first);
  panel.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}

/** A control that the next scene has too stays as it is, with the finger that is on it. @param {string} json */
export function setTouchControls(json) {
  /** @type {{canvas: Place, tools: Place | null, controls: Record<string, Description>}} */
  const layout = json ? JSON.parse(json) : { canvas: NOWHERE, tools: NOWHERE, controls: {} };
  panel.hidden = !document.body.classList.toggle("touching", Boolean(json));
  Object.assign(canvas.style, layout.canvas);
  Object.assign(element("tools").style, layout.tools);
  element("tools").hidden = !layout.tools;
  for (const [name, control] of controls) {
    if (!Object.hasOwn(layout.controls, name) && controls.delete(name)) control.remove();
  }
  for (const [name, description] of Object.entries(layout.controls)) {
    if (!controls.has(name)) controls.set(name, new Control(name, description));
    controls.get(name)?.describe(description);
  }
}

class Control {
  /** @type {string[]} */
  held = [];
  node = panel.appendChild(document.createElement("div"));

  /** @param {string} name @param {Description} description */
  constructor(name, description) {
    const { node } = this;
    this.description = description;
    node.className = description.ways ? "stick" : name === "pause" ? "button pause" : "button";
    if (!description.ways) Object.assign(node, { role: "button" }).dataset.action = name;
    node.onpointerdown = node.onpointermove = node.onpointerup = node.onpointercancel = (event) => this.follow(event);
  }

  /** @param {Description} description */
  describe(description) {
    const { place, label = "" } = (this.description = description);
    Object.assign(this.node.style, place);
    this.node.textContent = label;
    const longestWord = Math.max(...label.split(" ").map((word) => word.length));
    this.node.style.fontSize = `clamp(9px, ${place.width} * 1.6 / ${longestWord || 1}, 14px)`;
  }

  remove() {
    this.hold([]);
    this.node.remove();
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const { node } = this;
    if (event.type === "pointerdown") node.setPointerCapture(event.pointerId);
    const down = event.buttons > 0 && node.hasPointerCapture(event.pointerId);
    const box = node.getBoundingClientRect();
    const x = down ? ((event.clientX - box.left) / box.width) * 2 - 1 : 0;
    const y = down ? ((event.clientY - box.top) / box.height) * 2 - 1 : 0;
    this.hold(down ? this.inputsAt(x, y) : []);
    node.classList.toggle("held", down);
    node.style.setProperty("--x", String(x / Math.max(Math.hypot(x, y), 1)));
    node.style.setProperty("--y", String(y / Math.max(Math.hypot(x, y), 1)));
  }

  /** @param {number} x @param {number} y From -1 to 1 across the control. */
  inputsAt(x, y) {
    const { ways, input = "" } = this.description;
    if (!ways) return [input];
    const length = Math.hypot(x, y);
    const parts = Object.entries({ left: -x, right: x, up: -y, down: y });
    return parts.filter(([way, part]) => ways[way] && length > DEAD_ZONE && part > DIAGONAL * length).map(([way]) => ways[way]);
  }

  /** @param {string[]} inputs */
  hold(inputs) {
    for (const input of this.held) if (!inputs.includes(input)) send("release", input);
    for (const input of inputs) if (!this.held.includes(input)) send("press", input);
    this.held = inputs;
  }
}
