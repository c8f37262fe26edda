// Downloads the runtime and the game, with a progress bar, and unpacks the game into Python's file system.

import { element } from "./dom.js";
import { tr } from "./words.js";

/** @typedef {{url: string, streamed: boolean, range?: [number, number]}} Sound A `range` is its bytes in a shared file. */

/**
 * @typedef {object} Manifest What cli/web/assemble.py writes to game.json.
 * @property {string} id
 * @property {string} entry
 * @property {string} workingFolder
 * @property {string} runtime The folder of Pyodide's files, which other games may share.
 * @property {string[]} archives The game's, after the engine's if that is shared.
 * @property {string} relay Its URL, or "".
 * @property {Record<string, number>} sizes The bytes in each file that is needed to start.
 * @property {Record<string, Sound>} sounds By path in the file system.
 * @property {string} oggDecoder The script for a browser that can't decode Ogg, or "" if the game has no such sound.
 * @property {Record<string, string>} fonts Each font file's path in the file system, by its family.
 */

/** @param {string} url @param {RequestInit} [options] */
export async function fetchFile(url, options) {
  const response = await fetch(url, options).catch(() => null);
  if (response?.ok) return response;
  throw new Error(tr("{file} could not be loaded ({cause}).", { file: url, cause: response?.status ?? tr("no connection") }));
}

/** @param {Manifest} manifest @param {Record<string, string>} env */
export async function loadPython(manifest, env) {
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  progress.max = Object.values(manifest.sizes).reduce((sum, size) => sum + size);
  progress.value = 0;
  /** @type {Promise<void>[]} */
  const downloads = [];
  /** @param {string} url */
  async function counted(url) {
    const counter = new TransformStream({
      transform(chunk, controller) {
        progress.value += chunk.length;
        controller.enqueue(chunk);
      },
    });
    const body = /** @type {ReadableStream} */ ((await fetchFile(url)).body);
    downloads.push(body.pipeTo(counter.writable).catch(() => Promise.reject(new Error(tr("{file} was cut off.", { file: url })))));
    return counter.readable;
  }

  // Pyodide fetches its own files, and reports neither progress nor failure. So it is handed these responses.
  const indexURL = new URL(`${manifest.runtime}/`, location.href).href;
  const urls = Object.keys(manifest.sizes);
  const streams = new Map(await Promise.all(urls.map(async (url) => /** @type {const} */ ([url, await counted(url)]))));
  /** @param {string} url */
  const unzipped = (url) => /** @type {ReadableStream} */ (streams.get(url)).pipeThrough(new DecompressionStream("gzip"));
  const archives = Promise.all(manifest.archives.map((url) => new Response(unzipped(url)).arrayBuffer()));
  streams.set(`${manifest.runtime}/python_stdlib.zip`, unzipped(`${manifest.runtime}/python_stdlib.data`));
  const ordinaryFetch = window.fetch;
  window.fetch = async (url, options) => {
    const stream = streams.get(String(url).replace(indexURL, `${manifest.runtime}/`));
    // The type lets WebAssembly compile as it arrives, whatever the server calls the file.
    return stream ? new Response(stream, { headers: { "Content-Type": "application/wasm" } }) : ordinaryFetch(url, options);
  };
  try {
    /** @type {typeof import("pyodide")} */
    const { loadPyodide } = await import(`${indexURL}pyodide.js`);
    const { default: createPyodideModule } = await import(`${indexURL}pyodide.asm.js`);
    const loading = loadPyodide({ indexURL, env, createPyodideModule });
    const [python, files] = await Promise.all([loading, archives, Promise.all(downloads)]);
    for (const archive of files) unpack(python.FS, new Uint8Array(archive));
    return python;
  } finally {
    window.fetch = ordinaryFetch;
  }
}

/**
 * An archive is one line of JSON, with each file's path and size, and then their bytes.
 * @param {import("pyodide").PyodideAPI["FS"]} FS @param {Uint8Array} archive
 */
function unpack(FS, archive) {
  let start = archive.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, start)))) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, archive.subarray(start, (start += size)));
  }
}
