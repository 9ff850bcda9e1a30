// Runs first in every page of these tests, and gives them `window.probe`. WebDriver cannot add a script to a page before
// the page's own, so the server writes this function into the HTML.

export function installProbe() {
  let callbacks = new Map();
  let lastId = 0;
  let now = performance.now();
  window.requestAnimationFrame = (callback) => {
    callbacks.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => callbacks.delete(id);

  const errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));

  const game = () => document.querySelector("snake-game");
  const roots = () => [document, game()?.shadowRoot].filter(Boolean);

  function frame() {
    const due = callbacks;
    callbacks = new Map();
    now += 16;
    for (const callback of due.values()) callback(now);
  }

  /** Skips the wait before a result card, and a panel's way in. A toast's animation is its life, so it runs on. */
  function finishAnimations() {
    for (const animation of roots().flatMap((root) => root.getAnimations())) {
      const { effect } = animation;
      if (!effect.target.closest(".toast") && Number.isFinite(effect.getComputedTiming().endTime)) animation.finish();
    }
  }

  /** What matches and is shown, in the page or in the game. */
  function all(selector) {
    finishAnimations();
    return roots()
      .flatMap((root) => [...root.querySelectorAll(selector)])
      .filter((element) => element.getClientRects().length > 0);
  }

  function playUntil(steps) {
    for (let frames = 0; frames < 10_000; frames++) {
      frame();
      const { state } = game();
      if (state.status !== "running" || state.steps >= steps) return state;
    }
    throw new Error(`The game runs, but does not reach step ${steps}`);
  }

  /** Observers report in the browser's own frames, which go on. */
  function layOut() {
    return new Promise((resolve) => {
      const observer = new IntersectionObserver(() => {
        observer.disconnect();
        frame();
        resolve();
      });
      observer.observe(document.documentElement);
    });
  }

  /** As a screen reader is told it. */
  function nameOf(button) {
    const copy = button.cloneNode(true);
    for (const part of copy.querySelectorAll("[aria-hidden=true]")) part.remove();
    return button.getAttribute("aria-label") ?? copy.textContent.trim();
  }

  /** The middle of a button of that name that a pointer can reach. */
  function buttonAt(name) {
    for (const button of all("button")) {
      if (nameOf(button) !== name) continue;
      button.scrollIntoView({ block: "nearest" });
      const box = button.getBoundingClientRect();
      const x = Math.round(box.left + box.width / 2);
      const y = Math.round(box.top + box.height / 2);
      if (button.contains(button.getRootNode().elementFromPoint(x, y))) return { x, y };
    }
    return null;
  }

  /** Where it is, and how much of its content needs scrolling to. */
  function measure(selector) {
    const [element] = all(selector);
    if (!element) return null;
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const hiddenWidth = element.scrollWidth - element.clientWidth;
    const hiddenHeight = element.scrollHeight - element.clientHeight;
    return { left, top, right, bottom, width, height, hiddenWidth, hiddenHeight };
  }

  window.probe = { errors, game, all, frame, playUntil, layOut, buttonAt, measure };
}
