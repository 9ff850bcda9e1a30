// Whether the player can see a game, and whether they have turned to something else.

/** @type {WeakSet<EventTarget>} */
const games = new WeakSet();
const PRESSED_INPUTS = /^(button|checkbox|color|file|image|radio|range|reset|submit)$/;

/** It avoids `instanceof`, which fails for an element of another window. @param {EventTarget | undefined} target */
export function takesText(target) {
  const field = /** @type {HTMLInputElement | undefined} */ (target);
  if (field?.localName === "input") return !PRESSED_INPUTS.test(field.type);
  return !!field?.isContentEditable || field?.localName === "textarea" || field?.localName === "select";
}

/**
 * Rests a game while it is unseen, and pauses a person's when they are taken away from it: the tab is hidden, the window
 * loses focus, the game leaves the view, or focus moves to a text field or another game.
 * @param {HTMLElement} game
 * @param {import("./loop.js").Loop} loop
 * @param {AbortSignal} signal
 * @param {() => void} [onLeft] May give a person's game to a pilot instead.
 */
export function mindPresence(game, loop, signal, onLeft) {
  games.add(game);
  const onDistracted = () => {
    if (!loop.isAutomatic) onLeft?.();
    if (!loop.isAutomatic) loop.pause();
  };
  const document = game.ownerDocument;
  const view = document.defaultView ?? window;
  /** @type {boolean | undefined} */
  let isInView;
  const observer = new view.IntersectionObserver((entries) => {
    const wasInView = isInView;
    isInView = entries[entries.length - 1].isIntersecting;
    if (wasInView && !isInView) onDistracted();
    loop.setSeen(isInView && !document.hidden);
  });
  observer.observe(game);
  signal.addEventListener("abort", () => observer.disconnect());

  const onVisibility = () => {
    if (document.hidden) onDistracted();
    loop.setSeen(isInView !== false && !document.hidden);
  };
  /** @param {FocusEvent} event */
  const onFocus = (event) => {
    const path = event.composedPath();
    if (takesText(path[0]) || path.some((target) => target !== game && games.has(target))) onDistracted();
  };
  document.addEventListener("visibilitychange", onVisibility, { signal });
  // Focus that moves inside one shadow tree is not reported outside it.
  for (const root of new Set([document, game.getRootNode()])) {
    root.addEventListener("focusin", /** @type {EventListener} */ (onFocus), { signal, capture: true });
  }
  for (const type of ["blur", "pagehide"]) view.addEventListener(type, onDistracted, { signal });
}

/** @type {WeakSet<Element>} */
const hadTheirChance = new WeakSet();

/**
 * A browser looks at `autofocus` only as the page loads, when a game cannot take focus yet. As the browser does, this
 * acts once, and takes the focus from nothing else.
 * @param {HTMLElement} element
 */
export function honourAutofocus(element) {
  if (!element.autofocus || hadTheirChance.has(element)) return;
  hadTheirChance.add(element);
  const { activeElement, body } = element.ownerDocument;
  if (!activeElement || activeElement === body) element.focus();
}
