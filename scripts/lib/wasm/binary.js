// The little of wasm's binary format that binaryen has no calls for.

const HEADER_BYTES = 8;
export const SECTION = { custom: 0, code: 10, data: 11 };

export class Reader {
  #bytes;
  #place = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  /** One that is not negative, at seven bits to a byte. @returns {number} */
  number() {
    const byte = this.#bytes[this.#place++];
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** A view of the bytes that follow their own count. */
  sized() {
    const length = this.number();
    this.#place += length;
    return this.#bytes.subarray(this.#place - length, this.#place);
  }
}

/** @param {Uint8Array} wasm @param {number} id */
export function readSection(wasm, id) {
  const sections = new Reader(wasm.subarray(HEADER_BYTES));
  while (sections.number() !== id) sections.sized();
  return new Reader(sections.sized());
}

/** @param {number} number @returns {number[]} */
export const writeNumber = (number) => (number < 128 ? [number] : [128 + (number % 128), ...writeNumber(number >> 7)]);

/** @param {number[] | Uint8Array} bytes */
export const writeSized = (bytes) => [...writeNumber(bytes.length), ...bytes];
