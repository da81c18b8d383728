// Repeated presses. The second must not set off whatever the first has put under the finger, or under the Enter key.

/** @typedef {{time: number, point?: {x: number, y: number}, box?: DOMRect}} Press One by a key has no point. */

// People press again within a second, and a slow answer can arrive while the finger is already coming down.
const AFTER_PRESS_MS = 1000;
const AFTER_CHANGE_MS = 600;
const FINGER_PX = 24;
const SHORTEST_FADE_MS = 300;

/** The press under way. @type {Press | undefined} */
let latest;
/** The one before it. @type {Press | undefined} */
let earlier;
let replacedAt = 0;
let dropping = false;

/** @type {(first: Press, second: Press) => boolean} */
function inOnePlace({ point: first, box }, { point: second }) {
  if (!first || !second) return first === second;
  const { x, y } = second;
  const onSameButton = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return onSameButton || Math.hypot(x - first.x, y - first.y) < FINGER_PX;
}

/**
 * Whether the press under way only repeats the last one, and so was meant for what was there before the change.
 * If so, its button fades in to show when it will listen. Any other tap or key in between makes a press deliberate.
 * @type {(event: Event, changedAt: number) => boolean}
 */
export function isStray(event, changedAt) {
  if (!earlier || !latest || changedAt < earlier.time || !inOnePlace(earlier, latest)) return false;
  const wait = Math.max(earlier.time + AFTER_PRESS_MS, changedAt + AFTER_CHANGE_MS) - latest.time;
  if (wait <= 0) return false;
  // It is forgotten, or somebody who keeps pressing would never get through.
  latest = earlier;
  controlOf(event)?.animate({ opacity: [0.3, 1] }, Math.max(wait, SHORTEST_FADE_MS));
  return true;
}

/** Says that a dialog or a screen has come or gone. */
export function dropSecondTap() {
  replacedAt = performance.now();
}

/** @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof Element ? target.closest("button, a, label, input, select") : null;

/** @param {MouseEvent} event */
function guard(event) {
  const { type, detail, timeStamp: time, clientX: x, clientY: y } = event;
  // A key's click has no count, and no `mousedown` before it.
  const byKey = type === "click" && !detail;
  if (byKey) [earlier, latest, dropping] = [latest, { time }, false];
  if (type === "mousedown") {
    [earlier, latest] = [latest, { time, point: { x, y }, box: controlOf(event)?.getBoundingClientRect() }];
    dropping = isStray(event, replacedAt);
  }
  if (!dropping) return;
  dropping = type === "mousedown";
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function noteKey({ key }) {
  if (key !== "Enter" && key !== " ") latest = undefined;
}

addEventListener("mousedown", guard, true);
addEventListener("click", guard, true);
addEventListener("keydown", noteKey, true);
