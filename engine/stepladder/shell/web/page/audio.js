// Plays sound. Effects are decoded whole, and long files are streamed. A browser allows neither before a gesture.

import { canStream, decoded, useOggDecoder } from "./decoding.js";

const LATEST_START_MILLISECONDS = 250; // an effect that is not decoded by then is dropped

/** @type {import("./loader.js").Manifest["sounds"]} */
let sounds = {};
/** @type {AudioContext | null} */
let context = null;
/** @type {Set<Voice>} */
const voices = new Set();
let silenced = false;

/** @param {import("./loader.js").Manifest} manifest */
export function prepareAudio(manifest) {
  sounds = manifest.sounds;
  useOggDecoder(manifest.oggDecoder);
  for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, unlockAudio, true);
}

/** Start or resume the output, if the player has used the page. */
export function unlockAudio() {
  if (silenced || navigator.userActivation?.hasBeenActive === false) return;
  if (!context) {
    const { audioSession } = /** @type {any} */ (navigator);
    if (audioSession) audioSession.type = "playback"; // or an iPhone's silent switch mutes Web Audio
    context = new AudioContext();
    for (const sound of Object.values(sounds)) if (!sound.streamed) decoded(sound, context);
  }
  if (context.state !== "running") context.resume();
  for (const voice of voices) voice.play();
}

/** @param {boolean} silent */
export function silenceAudio(silent) {
  silenced = silent;
  if (!silent) return unlockAudio();
  context?.suspend();
  for (const voice of voices) voice.stream?.pause();
}

/** @param {string} path @param {number} volume @param {number} pitch @param {boolean} loop @param {number} pan */
export function startSound(path, volume, pitch, loop, pan) {
  const voice = new Voice(sounds[path], volume, pitch, loop);
  voice.setPan(pan);
  voices.add(voice);
  if (sounds[path] && (loop || context)) voice.play();
  else voice.stop();
  return voice;
}

class Voice {
  finished = false;
  paused = false;
  position = 0; // seconds into the buffer at `startedAt`
  startedAt = 0;
  pan = 0;
  /** @type {StereoPannerNode | null} */
  panner = null;
  /** @type {GainNode | null} */
  gain = null;
  /** @type {AudioBufferSourceNode | null} */
  source = null;
  /** @type {HTMLAudioElement | null} */
  stream = null;
  /** @type {Promise<AudioBuffer | null> | null} */
  buffer = null;

  /** @param {(typeof sounds)[string]} sound @param {number} volume @param {number} pitch @param {boolean} loop */
  constructor(sound, volume, pitch, loop) {
    this.sound = sound;
    this.streams = sound?.streamed && canStream(sound);
    this.volume = volume;
    this.pitch = pitch;
    this.loop = loop;
  }

  /** Make it sound, unless it does or it should not. */
  async play() {
    if (!context || silenced || this.paused || this.finished) return;
    if (!this.gain) {
      // A mono sound is made stereo first, or the panner would turn it down in the middle.
      this.gain = new GainNode(context, { gain: this.volume, channelCount: 2, channelCountMode: "explicit" });
      this.panner = new StereoPannerNode(context, { pan: this.pan });
      this.gain.connect(this.panner).connect(context.destination);
    }
    if (this.streams) {
      if (!this.stream) {
        this.stream = Object.assign(new Audio(this.sound.url), { loop: this.loop, preservesPitch: false });
        this.stream.playbackRate = this.pitch;
        this.stream.onended = () => this.stop();
        this.stream.onerror = () => this.decodeInstead();
        context.createMediaElementSource(this.stream).connect(this.gain);
      }
      return this.stream.play().catch(() => {}); // if it is refused, the next gesture tries again
    }
    const askedAt = performance.now();
    const buffer = await (this.buffer ??= decoded(this.sound, context));
    if (this.source || this.paused || this.finished) return;
    const isLate = !this.loop && !this.sound.streamed && performance.now() - askedAt > LATEST_START_MILLISECONDS;
    if (!buffer || isLate) return this.stop();
    this.source = new AudioBufferSourceNode(context, { buffer, loop: this.loop, playbackRate: this.pitch });
    this.source.onended = () => this.stop();
    this.source.connect(this.gain);
    this.source.start(0, this.loop ? this.position % buffer.duration : this.position);
    this.startedAt = context.currentTime;
  }

  decodeInstead() {
    this.streams = false;
    this.stream = null;
    this.play();
  }

  /** @param {number} volume */
  setVolume(volume) {
    this.volume = volume;
    if (context) this.gain?.gain.setTargetAtTime(volume, context.currentTime, 0.005);
  }

  /** @param {number} pan */
  setPan(pan) {
    this.pan = pan;
    if (context) this.panner?.pan.setTargetAtTime(pan, context.currentTime, 0.005);
  }

  pause() {
    this.paused = true;
    this.stream?.pause();
    if (context && this.source) {
      this.position += (context.currentTime - this.startedAt) * this.pitch;
      this.source.onended = null;
      this.source.stop();
      this.source = null;
    }
  }

  resume() {
    this.paused = false;
    this.play();
  }

  stop() {
    this.pause();
    this.finished = true;
    this.panner?.disconnect();
    this.stream?.removeAttribute("src"); // with load(), this ends its download
    this.stream?.load();
    voices.delete(this);
  }
}
