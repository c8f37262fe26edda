// A host's invitation link, with Copy and Share. They are the page's own buttons, since a browser does either only
// from within a click.

import { canvas } from "./dom.js";

const bar = Object.assign(document.createElement("div"), { id: "invitation", hidden: true });
document.body.append(bar);

// A phone may throw a hidden page away, with no event. Its room is noted only while it is hidden, so that a tab that is
// duplicated doesn't take the room over.
const ROOM_ITEM = `stepladder room ${location.pathname}`;
let openRoom = "";
document.addEventListener("visibilitychange", () => noteRoom(document.hidden ? openRoom : ""));
addEventListener("pagehide", (event) => event.persisted || noteRoom((openRoom = "")));

/** The room that this tab had open when it was thrown away, or "". */
export function takeOpenRoom() {
  return noteRoom("");
}

/** Returns what was noted before. @param {string} room */
function noteRoom(room) {
  try {
    const before = sessionStorage.getItem(ROOM_ITEM) ?? "";
    if (room) sessionStorage.setItem(ROOM_ITEM, room);
    else sessionStorage.removeItem(ROOM_ITEM);
    return before;
  } catch {
    return ""; // an iframe may have no storage
  }
}

/** @param {string} json The link and the words for it, or "" to take it away. */
export function showInvitation(json) {
  if (bar.contains(document.activeElement)) canvas.focus({ preventScroll: true });
  bar.hidden = !json;
  bar.replaceChildren();
  openRoom = json && JSON.parse(json).openRoom;
  if (!json) return;
  /** @type {Record<string, string>} */
  const { link, label, copy, copied, share } = JSON.parse(json);
  const text = Object.assign(document.createElement("output"), { textContent: link, ariaLabel: label });
  const copyButton = button(copy, async () => {
    if (await copyText(text)) copyButton.textContent = copied;
  });
  bar.append(text, copyButton);
  if (navigator.canShare?.({ url: link })) {
    bar.append(button(share, () => navigator.share({ title: document.title, url: link }).catch(() => {})));
  }
  if (document.hasFocus()) copyButton.focus({ preventScroll: true }); // so that Enter copies
}

/** @param {string} textContent @param {() => unknown} onclick */
function button(textContent, onclick) {
  return Object.assign(document.createElement("button"), { textContent, onclick });
}

/** If it can't be copied, it is left selected. @param {HTMLElement} node */
async function copyText(node) {
  try {
    await navigator.clipboard.writeText(node.textContent ?? "");
    return true;
  } catch {
    getSelection()?.selectAllChildren(node); // an iframe, or a page that came over plain HTTP, has only this way
    return document.execCommand("copy");
  }
}
