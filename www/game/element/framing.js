// Whether an element shows its board through a camera, and the button that switches to the whole board.

import { isMeadow } from "../engine/state.js";
import { Camera } from "../paint/camera/camera.js";
import { isTooSmallWhole } from "../paint/camera/scale.js";
import { isLarge } from "../paint/stage.js";
import { say } from "../text/strings.js";
import { iconButton } from "./view/buttons.js";

const MAP_ICON = "M4 6.5l5-2 6 2.5 5-2v12.5l-5 2-6-2.5-5 2zM9 4.5V17M15 7v12.5";
/** About what the bar takes of the element's height, in CSS pixels. */
const BAR_PX = 56;

export class Framing {
  #session;
  #camera;
  #wantsWhole = false;
  #button = iconButton("overview", { click: () => this.#switchView() }, MAP_ICON);

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    const { view, loop } = session;
    this.#session = session;
    // A card keeps clear of the head, whose place in the view is known only now.
    this.#camera = new Camera(view.canvas, () =>
      queueMicrotask(() => (loop.isMoving && !loop.count) || session.render()),
    );
    view.tools.pilot.before(this.#button);
  }

  /** The camera, if the game on the board is to have it. @param {boolean} wouldTurn Whether the whole board is shown turned. */
  choose(wouldTurn) {
    const { view, config, loop } = this.#session;
    const isOffered = this.#isOffered(wouldTurn);
    const isOn = isOffered && !this.#wantsWhole;
    this.#button.hidden = !isOffered || !config.buttons.includes("overview");
    this.#button.setAttribute("aria-pressed", String(this.#wantsWhole));
    view.frame.classList.toggle("camera", isOn);
    view.frame.part.toggle("camera", isOn);
    view.frame.classList.toggle("meadow", isMeadow(loop.rules));
    return isOn ? this.#camera : undefined;
  }

  /** The same model, with its places counted from the corner of the view. @param {import("./model.js").Model} model */
  adapt(model) {
    this.#button.title = say(model.language, "overview");
    this.#button.setAttribute("aria-label", this.#button.title);
    const { camera } = this.#session.painter;
    const view = camera?.stage?.view;
    const spot = camera?.subject.spot;
    if (!view || !spot) return model;
    const board = { columns: view.right - view.left, rows: view.bottom - view.top };
    const head = { x: spot.x - view.left - 0.5, y: spot.y - view.top - 0.5 };
    // Its tag, and the way ahead, lie round the head.
    const sights = [-3, -1.5, 0, 1.5, 3].map((down) => ({ x: head.x, y: head.y + down, worth: 100, isOwn: true }));
    // The site makes room for its tiles under the view, so they cover none of it.
    return { ...model, coveredPixels: 0, board, busyRow: head.y, sights, isFoodLow: head.y > board.rows * 0.6 };
  }

  #switchView() {
    const { painter, loop } = this.#session;
    const wasTurned = painter.isTurned;
    this.#wantsWhole = !this.#wantsWhole;
    this.#session.restyle();
    // Every way on the screen is now another.
    if (painter.isTurned !== wasTurned && !loop.isAutomatic) loop.pause();
  }

  /** @param {boolean} wouldTurn */
  #isOffered(wouldTurn) {
    const { host, config, loop } = this.#session;
    const { rules, ownSeats } = loop;
    if (!rules || ownSeats.length > 1) return false;
    if (isMeadow(rules)) return true;
    // Measuring costs a layout, which the usual boards are spared.
    if (config.autoplay || !isLarge(rules)) return false;
    const board = wouldTurn ? { width: rules.height, height: rules.width } : rules;
    return isTooSmallWhole({ width: host.clientWidth, height: host.clientHeight - BAR_PX }, board);
  }
}
