// Measures the text that a page shows.

/**
 * Runs in the page. A modal panel is read alone, and a card may lie over what is behind it.
 * @returns {{ words: string, size: number, faults: string[] }[]} Each piece of text, with its size in pixels.
 */
export function surveyText() {
  const SLACK = 1.5;
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
  const lineage = (element) => (element ? [element, ...lineage(parentOf(element))] : []);
  const within = (node) =>
    [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].flatMap((child) => [child, ...within(child)]);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(element).every((each) => getComputedStyle(each).clipPath === "none");
  const layerOf = (element) =>
    lineage(element).find((each) => each.matches("[part=card], .toast, .head, .body, .foot"));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  /** A line's box is taller than its letters, so only its middle counts. */
  function linesOf(text) {
    const range = new Range();
    range.selectNodeContents(text);
    return [...range.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2),
    );
  }

  /** What can be scrolled to is not cut. */
  function isCut(line, element, [axis, start, end]) {
    for (const each of lineage(element)) {
      const overflow = getComputedStyle(each)[axis];
      if (overflow === "auto") return false;
      const box = each.getBoundingClientRect();
      const isBound = overflow !== "visible" || each.matches("button, snake-game, main");
      if (isBound && (line[start] < box[start] - SLACK || line[end] > box[end] + SLACK)) return true;
    }
    return false;
  }

  const nodes = within(document.querySelector("dialog[open]") ?? document.body);
  const buttons = nodes.filter((node) => node.localName === "button" && isShown(node));
  const texts = nodes
    .filter((node) => node instanceof Text && node.data.trim() && isShown(node.parentElement))
    .map((node) => ({ element: node.parentElement, words: node.data.trim(), lines: linesOf(node) }));
  const AXES = [
    ["overflowX", "left", "right"],
    ["overflowY", "top", "bottom"],
  ];

  return texts.map(({ element, words, lines }) => {
    const meets = (other, boxes) =>
      layerOf(other) === layerOf(element) && boxes.some((box) => lines.some((line) => overlap(box, line)));
    const faults = [
      ...(lines.some((line) => AXES.some((axis) => isCut(line, element, axis))) ? ["is cut"] : []),
      ...texts
        .filter((other) => other.lines !== lines && meets(other.element, other.lines))
        .map((other) => `meets "${other.words}"`),
      ...buttons
        .filter((button) => !button.contains(element) && meets(button, [button.getBoundingClientRect()]))
        .map((button) => `is under the button "${button.ariaLabel ?? button.textContent}"`),
    ];
    return {
      words,
      size: Number.parseFloat(getComputedStyle(element).fontSize),
      faults: faults.map((fault) => `"${words}" ${fault}`),
    };
  });
}
