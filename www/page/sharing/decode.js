// A file's bytes as text.

/** By the byte-order mark. The decoder drops the mark, and UTF-8's too. @type {Record<string, string>} */
const MARKED_ENCODINGS = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** Throws for bytes that are neither UTF-8 nor marked as UTF-16. @param {Uint8Array} bytes */
export function decode(bytes) {
  const encoding = MARKED_ENCODINGS[bytes.subarray(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}
