// Keeps a canvas at one pixel per device pixel.

/**
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 * @param {() => void} onResize The canvas is blank again.
 */
export function keepSharp(canvas, signal, onResize) {
  /** @type {ResizeObserverEntry | undefined} */
  let measured;
  const fit = () => {
    if (!measured) return;
    const { width, height } = measured.contentRect;
    const exact = measured.devicePixelContentBoxSize?.[0];
    /** The exact figure is missing in Safari, and stale just after a zoom. @param {number} css */
    const pixels = (css, given = -9) =>
      Math.abs(given - css * devicePixelRatio) <= 1 ? given : Math.round(css * devicePixelRatio);
    const [across, down] = [pixels(width, exact?.inlineSize), pixels(height, exact?.blockSize)];
    if (!across || !down || (across === canvas.width && down === canvas.height)) return;

    const { clientWidth, clientHeight } = canvas;
    const { width: cssWidth, height: cssHeight } = getComputedStyle(canvas);
    Object.assign(canvas, { width: across, height: down });
    // A canvas with no size in CSS would grow with its pixels, for ever.
    if (Math.abs(canvas.clientWidth - clientWidth) > 1) canvas.style.width = cssWidth;
    if (Math.abs(canvas.clientHeight - clientHeight) > 1) canvas.style.height = cssHeight;
    onResize();
  };
  const observer = new ResizeObserver(([entry]) => {
    measured = entry;
    fit();
  });
  observer.observe(canvas);
  signal.addEventListener("abort", () => observer.disconnect());

  const followZoom = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followZoom, { signal, once: true });
    fit();
  };
  followZoom();
}

/** @param {number} width @param {number} height */
export function offscreen(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @type {WeakMap<object, Record<string, any>>} */
const made = new WeakMap();

/**
 * Makes a picture once for each size and theme.
 * @template Picture
 * @param {import("./painter.js").Stage} stage
 * @param {string} name
 * @param {() => Picture} make
 * @returns {Picture}
 */
export function once(stage, name, make) {
  const pictures = made.get(stage) ?? {};
  made.set(stage, pictures);
  pictures[name] ??= make();
  return pictures[name];
}
