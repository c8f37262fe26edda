// Keeps the player's folder, and any other file that the game writes, in localStorage, which can
// still be written while a page is closing.

import { showNotice } from "./dom.js";
import { tr } from "./words.js";

export const USER_FOLDER = "/user";
const REFUSED = "This browser won't store your saves, so they last only until the page is closed.";
const NO_SPACE = 51; // Emscripten's ENOSPC and EROFS
const READ_ONLY = 69;
const WRITING = 3; // O_WRONLY or O_RDWR
const PREVIOUS = ".previous.json";
const TEMPORARY = /^\/(tmp|dev|proc)\/|\/__pycache__\/|\/\.[^/]*\.tmp$/;

/** A file's path in its plainest form, or "" if the file is not one to store. @param {unknown} path */
function storedPath(path) {
  if (typeof path !== "string" || !path.startsWith("/")) return "";
  /** @type {string[]} */
  const parts = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  const plain = `/${parts.join("/")}`;
  return TEMPORARY.test(plain) ? "" : plain;
}

/**
 * Fill the folder from storage, and keep the two alike. The engine saves by renaming, which stores the file at once or
 * fails, and what it opens is first brought up to date with other tabs. The function that is returned stores the rest.
 * @param {import("pyodide").PyodideAPI["FS"]} FS @param {string} id
 */
export function openStorage(FS, id) {
  // The games on one host share its storage. On itch.io a game's path changes with every upload, so it is left out.
  const place = location.hostname.endsWith(".itch.zone") ? "" : new URL(".", location.href).pathname;
  const prefix = `stepladder:1:${JSON.stringify([place, id])}`;
  /** Each file as it was when it last matched storage. @type {Map<string, {text: string | null, version: string}>} */
  const matched = new Map();
  const { open, rename, readdir } = FS;
  let busy = false; // in which case the calls to FS are our own

  /** The files that the game has opened for writing. @type {Set<string>} */
  const written = new Set();

  /** @param {string} path */
  function versionOf(path) {
    const { ino, size, mtime } = FS.stat(path);
    return `${ino} ${size} ${Number(mtime)}`;
  }

  /** @param {string} folder @returns {string[]} */
  function list(folder) {
    return readdir(folder).flatMap((/** @type {string} */ name) => {
      if (name === "." || name === "..") return [];
      return FS.isDir(FS.stat(`${folder}/${name}`).mode) ? list(`${folder}/${name}`) : [`${folder}/${name}`];
    });
  }

  /** A character for each byte. @param {string} path */
  function textOf(path) {
    const bytes = FS.readFile(path);
    let text = "";
    for (let at = 0; at < bytes.length; at += 8192) {
      text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
    }
    return text;
  }

  /** Return what `work` threw, if anything. @param {() => void} work */
  function attempt(work) {
    busy = true;
    try {
      work();
    } catch (error) {
      return error;
    } finally {
      busy = false;
    }
  }

  /** Take what another tab has stored or removed. @param {string} path */
  function pull(path) {
    const text = localStorage.getItem(prefix + path);
    if (text === (matched.get(path)?.text ?? null)) return;
    if (text === null) {
      matched.delete(path);
      return FS.unlink(path);
    }
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes);
    matched.set(path, { text, version: versionOf(path) });
  }

  function pullAll() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    const paths = keys.map((key) => key.slice(prefix.length));
    for (const path of new Set([...matched.keys(), ...paths])) pull(path);
  }

  /**
   * Where there is little room, it goes to a save before its previous copy.
   * @param {string} path @param {string} text
   */
  function put(path, text) {
    try {
      localStorage.setItem(prefix + path, text);
    } catch (error) {
      if (path.endsWith(PREVIOUS)) return;
      const spare = prefix + path.replace(/(\.(kept|damaged)-\d+)?\.json$/, PREVIOUS);
      const previous = spare.endsWith(PREVIOUS) ? localStorage.getItem(spare) : null;
      if (previous === null) throw error;
      localStorage.removeItem(spare);
      try {
        localStorage.setItem(prefix + path, text);
      } catch (again) {
        localStorage.setItem(spare, previous);
        throw again;
      }
    }
  }

  /** Store the files that a game has written or deleted by itself. */
  function store() {
    const known = new Set([...list(USER_FOLDER), ...written, ...matched.keys()]);
    const paths = [...known].filter((each) => FS.analyzePath(each).exists);
    for (const path of [...matched.keys()].filter((each) => !paths.includes(each))) {
      matched.delete(path);
      attempt(() => localStorage.removeItem(prefix + path));
    }
    for (const path of paths.filter((each) => matched.get(each)?.version !== versionOf(each))) {
      const state = { text: matched.get(path)?.text ?? null, version: versionOf(path) };
      matched.set(path, state);
      const error = attempt(() => {
        put(path, textOf(path));
        state.text = localStorage.getItem(prefix + path);
      });
      if (error) showNotice(tr(REFUSED));
    }
  }

  FS.mkdirTree(USER_FOLDER);
  if (attempt(pullAll)) showNotice(tr(REFUSED));
  addEventListener("storage", (event) => (event.key ?? prefix).startsWith(prefix) && attempt(pullAll));
  /** @param {unknown} path @param {string | number} flags @param {number} [mode] */
  FS.open = (path, flags, mode) => {
    const stored = busy ? "" : storedPath(path);
    if (stored) attempt(() => pull(stored));
    const stream = open(path, flags, mode);
    if (stored && typeof flags === "number" && flags & WRITING) written.add(stored);
    return stream;
  };
  /** @param {string} path */
  FS.readdir = (path) => {
    if (!busy && storedPath(path).startsWith(USER_FOLDER)) attempt(pullAll);
    return readdir(path);
  };
  /** @param {string} from @param {string} to */
  FS.rename = (from, to) => {
    const stored = storedPath(to);
    if (!stored || FS.isDir(FS.stat(from).mode)) return rename(from, to);
    const error = attempt(() => put(stored, textOf(from)));
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    if (error) throw new FS.ErrnoError(isFull ? NO_SPACE : READ_ONLY);
    rename(from, to);
    attempt(() => matched.set(stored, { text: localStorage.getItem(prefix + stored), version: versionOf(stored) }));
  };
  return store;
}
