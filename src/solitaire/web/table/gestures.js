// Turns mouse, pen and finger into taps and drags.

/**
 * @typedef {object} Drag
 * @property {(shift: Point, at: Point) => void} move
 * @property {(shift: Point, at: Point) => void} drop
 * @property {() => void} cancel
 */
/**
 * @typedef {object} Hands
 * @property {(target: EventTarget | null, at: Point) => Drag | null} grab the pointer has begun to move
 * @property {(target: EventTarget | null, again: boolean) => void} tap `again` for the second tap of a pair
 */
/** @typedef {{id: number, target: EventTarget | null, from: Point, origin: DOMRect, drag?: Drag | null}} Press */

const DOUBLE_TAP = { milliseconds: 380, pixels: 24 };

/** @param {HTMLElement} root @param {Hands} hands */
export function watchGestures(root, hands) {
  /** @type {Press | null} */
  let press = null;
  let lastTap = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };

  /** @param {PointerEvent} event @param {Press} since @returns {[Point, Point]} */
  const measure = (event, { from, origin }) => [
    { x: event.clientX - from.x, y: event.clientY - from.y },
    { x: event.clientX - origin.left, y: event.clientY - origin.top },
  ];

  function cancel() {
    press?.drag?.cancel();
    press = null;
  }

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    cancel();
    const from = { x: event.clientX, y: event.clientY };
    press = { id: event.pointerId, target: event.target, from, origin: root.getBoundingClientRect() };
  });

  // Browsers deliver one pointermove a frame, so the cards are moved right here.
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.id) return;
    const [shift, at] = measure(event, press);
    if (press.drag === undefined && Math.hypot(shift.x, shift.y) > (event.pointerType === "touch" ? 8 : 4)) {
      press.drag = hands.grab(press.target, { x: at.x - shift.x, y: at.y - shift.y });
      if (press.drag) root.setPointerCapture(event.pointerId);
    }
    press.drag?.move(shift, at);
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.id) return;
    const ended = press;
    press = null;
    if (ended.drag !== undefined) return ended.drag?.drop(...measure(event, ended));
    const near = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < DOUBLE_TAP.pixels;
    const again = near && event.timeStamp - lastTap.time < DOUBLE_TAP.milliseconds;
    lastTap = { x: event.clientX, y: event.clientY, time: again ? Number.NEGATIVE_INFINITY : event.timeStamp };
    hands.tap(ended.target, again);
  });

  // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap as the one that stops it.
  root.addEventListener("touchmove", (event) => press?.drag !== undefined && event.preventDefault(), {
    passive: false,
  });
  addEventListener("pointercancel", (event) => event.pointerId === press?.id && cancel());
  addEventListener("blur", cancel);
  root.addEventListener("contextmenu", (event) => press && event.preventDefault());
}

/** How far a point lies outside a box; 0 inside it. @param {Point} point @param {Box} box */
export const distanceTo = ({ x, y }, box) =>
  Math.hypot(Math.max(box.x - x, 0, x - box.x - box.w), Math.max(box.y - y, 0, y - box.y - box.h));
