// A file's bytes as text, however an editor saved them.

/** Fewer are a slip in some other encoding. */
const LEAST_ZEROS = 8;

/** @param {Uint8Array} bytes */
export function decode(bytes) {
  // UTF-16 shows itself by its byte-order mark, or by the zero in every other byte of ASCII.
  const zeros = [0, 1].map(
    (side) => bytes.subarray(0, 400).filter((byte, place) => !byte && place % 2 === side).length,
  );
  const mark = (bytes[0] << 8) | bytes[1];
  if (mark === 0xfffe || mark === 0xfeff || Math.max(...zeros) >= LEAST_ZEROS) {
    const isLittle = mark === 0xfffe || (mark !== 0xfeff && zeros[1] > zeros[0]);
    return new TextDecoder(isLittle ? "utf-16le" : "utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Notepad's "ANSI". Chinese takes two high bytes to a character; a Western accent stands alone.
    const isHigh = (/** @type {number} */ place) => bytes[place] > 0x7f;
    const isChinese = bytes.every((_, place) => !isHigh(place) || isHigh(place - 1) || isHigh(place + 1));
    return new TextDecoder(isChinese ? "gb18030" : "windows-1252").decode(bytes);
  }
}
