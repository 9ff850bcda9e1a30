// Canvases: the window that one is in, its pixels, and spare ones to draw on.

/** An element can be moved to an iframe or a popup, which has its own frames and screen. @param {Element} element */
export const windowOf = (element) => element.ownerDocument.defaultView ?? window;

/** @param {HTMLCanvasElement} canvas @param {CanvasRenderingContext2DSettings} [settings] */
export const penOf = (canvas, settings) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));

/** A pen for a new canvas that is in no page. @param {number} width @param {number} height @param {CanvasRenderingContext2DSettings} [settings] */
export function offscreen(width, height, settings) {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  return penOf(canvas, settings);
}

/**
 * Keeps a canvas at one pixel per device pixel.
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 * @param {() => void} onResize The canvas is blank again.
 */
export function keepSharp(canvas, signal, onResize) {
  const view = windowOf(canvas);
  /** @type {ResizeObserverEntry | undefined} */
  let measured;
  const fit = () => {
    if (!measured) return;
    const exact = measured.devicePixelContentBoxSize?.[0];
    const width = wholePixels(measured.contentRect.width * view.devicePixelRatio, exact?.inlineSize);
    const height = wholePixels(measured.contentRect.height * view.devicePixelRatio, exact?.blockSize);
    if (!width || !height || (width === canvas.width && height === canvas.height)) return;
    resize(canvas, width, height);
    onResize();
  };
  const observer = new view.ResizeObserver(([entry]) => {
    measured = entry;
    fit();
  });
  observer.observe(canvas);
  signal.addEventListener("abort", () => observer.disconnect());

  const followZoom = () => {
    const thisZoom = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    thisZoom.addEventListener("change", followZoom, { signal, once: true });
    fit();
  };
  followZoom();
}

/**
 * @param {number} estimate
 * @param {number | undefined} exact The browser's own figure, which Safari lacks and which is stale just after a zoom.
 */
function wholePixels(estimate, exact) {
  return exact !== undefined && Math.abs(exact - estimate) <= 1 ? exact : Math.round(estimate);
}

/** @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
function resize(canvas, width, height) {
  const { clientWidth, clientHeight } = canvas;
  const { width: cssWidth, height: cssHeight } = windowOf(canvas).getComputedStyle(canvas);
  canvas.width = width;
  canvas.height = height;
  // A canvas with no size in CSS would grow with its pixels, for ever.
  if (Math.abs(canvas.clientWidth - clientWidth) > 1) canvas.style.width = cssWidth;
  if (Math.abs(canvas.clientHeight - clientHeight) > 1) canvas.style.height = cssHeight;
}
