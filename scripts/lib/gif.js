// Makes a GIF from screenshots.

import { writeFileSync } from "node:fs";

/** For a package that has no type declarations. @param {string} name */
const importUntyped = async (name) => (await import(name)).default;
const gifenc = await importUntyped("gifenc");
const pngjs = await importUntyped("pngjs");

/** The palette's last place. */
const UNCHANGED = 255;

/**
 * @param {string} path
 * @param {Buffer[][]} scenes Each is a list of PNGs of one size, and has a palette of its own.
 * @param {number} frameMs
 */
export function writeGif(path, scenes, frameMs) {
  const gif = gifenc.GIFEncoder();
  for (const scene of scenes) {
    const frames = scene.map((png) => pngjs.PNG.sync.read(png));
    const samples = [0, frames.length >> 1, frames.length - 1].map((index) => frames[index].data);
    const colours = gifenc.quantize(new Uint8Array(Buffer.concat(samples)), UNCHANGED);
    const palette = Array.from({ length: 256 }, (_, index) => colours[index] ?? [0, 0, 0]);
    const options = { palette, delay: frameMs, transparent: true, transparentIndex: UNCHANGED, dispose: 1 };
    /** @type {Uint8Array | undefined} */
    let last;
    for (const { data, width, height } of frames) {
      /** @type {Uint8Array} */
      const indices = gifenc.applyPalette(data, colours);
      // Pixels that have not changed are left transparent, which makes the file a tenth of the size.
      const changes = indices.map((index, pixel) => (index === last?.[pixel] ? UNCHANGED : index));
      gif.writeFrame(changes, width, height, options);
      last = indices;
    }
  }
  gif.finish();
  writeFileSync(path, gif.bytes());
}
