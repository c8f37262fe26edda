// The canvas's size, and fullscreen.

import { canvas, element } from "./dom.js";
import { send } from "./events.js";

let lastSize = "";
let lastScreen = "";
/** @type {ResizeObserverSize | undefined} */
let exact;

export function watchScreen() {
  // A canvas's size in CSS pixels is rounded, so only this gives its real pixels. Safari doesn't have it.
  new ResizeObserver(([entry]) => (exact = entry.devicePixelContentBoxSize?.[0])).observe(canvas);
  element("fullscreen").hidden = !document.fullscreenEnabled;
  element("fullscreen").onclick = () => setFullscreen(!document.fullscreenElement);
  document.addEventListener("fullscreenchange", reportFullscreen);
}

/** Give the canvas one pixel for each of the screen's. */
export function followSize() {
  followScreen();
  const size = [canvas.clientWidth, canvas.clientHeight];
  const pixels = [exact?.inlineSize ?? 0, exact?.blockSize ?? 0].map((side, axis) => {
    const estimate = Math.max(Math.round(size[axis] * devicePixelRatio), 1);
    return side > 0 && Math.abs(side - estimate) <= devicePixelRatio ? side : estimate;
  });
  if (lastSize === String([size, pixels])) return;
  lastSize = String([size, pixels]);
  [canvas.width, canvas.height] = pixels;
  send("resize", size, pixels);
}

/** Tell Python of the page's size, and of what a notch takes from it, which style.css makes the padding of #touch. */
function followScreen() {
  const size = [document.body.clientWidth, document.body.clientHeight];
  const style = getComputedStyle(element("touch"));
  const insets = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft].map((each) => parseInt(each) || 0);
  if (lastScreen === String([size, insets, devicePixelRatio])) return;
  lastScreen = String([size, insets, devicePixelRatio]);
  send("screen", size, insets, devicePixelRatio);
}

/** @param {boolean} on */
export async function setFullscreen(on) {
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    reportFullscreen(); // it was refused, so the option goes back
  }
}

function reportFullscreen() {
  send("fullscreen", Boolean(document.fullscreenElement));
}
