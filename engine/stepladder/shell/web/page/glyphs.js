// Draws the glyphs that the build did not rasterise.

import { tr } from "./words.js";

/** @type {string[]} A character that one of the game's fonts lacks is looked for in the others. */
let families = [];

/** @param {Record<string, string>} fonts @param {import("pyodide").PyodideAPI["FS"]} FS */
export async function loadFonts(fonts, FS) {
  families = Object.keys(fonts);
  const faces = Object.entries(fonts).map(([family, path]) => new FontFace(family, FS.readFile(path).slice()));
  // A font that the browser refuses still has the glyphs from the build.
  await Promise.allSettled(faces.map(async (face) => document.fonts.add(await face.load())));
}

/** @type {OffscreenCanvasRenderingContext2D | null} */
let pen = null;

/** @param {string} family @param {number} size @param {string} character */
export function drawGlyph(family, size, character) {
  pen ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error(tr("This browser can't draw text."));
  const font = (pen.font = `${size}px ${[family, ...families]}, sans-serif`);
  const measured = pen.measureText(character);
  const left = Math.floor(-measured.actualBoundingBoxLeft);
  const top = Math.floor(-measured.actualBoundingBoxAscent);
  const width = Math.max(Math.ceil(measured.actualBoundingBoxRight) - left, 1);
  const height = Math.max(Math.ceil(measured.actualBoundingBoxDescent) - top, 1);
  Object.assign(pen.canvas, { width, height }); // which clears it, and resets the font
  pen.font = font;
  pen.fillText(character, -left, -top);
  return {
    advance: measured.width,
    ascent: Math.ceil(measured.fontBoundingBoxAscent),
    descent: Math.ceil(measured.fontBoundingBoxDescent),
    box: [left, top, left + width, top + height],
    pixels: pen.getImageData(0, 0, width, height).data,
  };
}
