// Fetches and decodes sounds. Where the browser can't decode Ogg, as Safari can't before 18.4, a library does.

import { fetchFile } from "./loader.js";

/** @typedef {import("./loader.js").Sound} Sound */

let decoderUrl = "";
/** @type {Promise<any> | null} */
let decoder = null;
/** @type {Promise<unknown>} */
let latestJob = Promise.resolve();
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const effects = new Map();
/** @type {Map<string, Promise<ArrayBuffer>>} */
const packs = new Map();

/** @param {string} url */
export function useOggDecoder(url) {
  decoderUrl = url;
}

/** @param {Sound} sound */
export function canStream(sound) {
  return !sound.url.endsWith(".ogg") || new Audio().canPlayType('audio/ogg; codecs="vorbis"') !== "";
}

/** It is null if it can't be played. A long sound is not kept. @param {Sound} sound @param {AudioContext} context */
export function decoded(sound, context) {
  const key = `${sound.url} ${sound.range}`;
  const buffer = effects.get(key) ?? decode(sound, context).catch((error) => {
    console.warn(`${sound.url} can't be played: ${error}`);
    return null;
  });
  if (!sound.streamed) effects.set(key, buffer);
  return buffer;
}

/** @param {Sound} sound @param {AudioContext} context */
async function decode(sound, context) {
  const bytes = await bytesOf(sound);
  try {
    return await context.decodeAudioData(bytes.slice(0)); // which empties what it is given
  } catch (error) {
    if (!decoderUrl || new TextDecoder().decode(bytes.slice(0, 4)) !== "OggS") throw error;
    const job = latestJob.then(() => decodeOgg(bytes)); // the decoder takes one file at a time
    latestJob = job.catch(() => {});
    return job;
  }
}

/** @param {Sound} sound */
async function bytesOf({ url, range }) {
  const file = packs.get(url) ?? fetchFile(url).then((response) => response.arrayBuffer());
  if (!range) return file;
  packs.set(url, file);
  return (await file).slice(...range);
}

/** @param {ArrayBuffer} bytes */
async function decodeOgg(bytes) {
  const worker = await (decoder ??= startDecoder());
  await worker.reset();
  /** @type {{channelData: Float32Array<ArrayBuffer>[], samplesDecoded: number, sampleRate: number}} */
  const { channelData, samplesDecoded, sampleRate } = await worker.decodeFile(new Uint8Array(bytes));
  const buffer = new AudioBuffer({ numberOfChannels: channelData.length, length: samplesDecoded, sampleRate });
  channelData.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  return buffer;
}

/** It runs in a worker, so that decoding a piece of music drops no frames. */
async function startDecoder() {
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: decoderUrl, charset: "utf-8", onload, onerror }));
  });
  const worker = new (/** @type {any} */ (window)["ogg-vorbis-decoder"].OggVorbisDecoderWebWorker)();
  await worker.ready;
  return worker;
}
