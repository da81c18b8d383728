// Double taps. Their second half must not press whatever the first half has put under the finger.

const DOUBLE_TAP = { ms: 350, px: 24 };

/** Safari does not count taps, so time and place tell too. @type {(tap: MouseEvent, last?: MouseEvent) => boolean} */
export function isSecondTap({ detail, timeStamp, clientX, clientY }, last) {
  if (detail !== 1 || !last) return detail === 2;
  const distance = Math.hypot(clientX - last.clientX, clientY - last.clientY);
  return timeStamp - last.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.px;
}

/** @type {MouseEvent | undefined} */
let lastTap;
let replaced = false;
let stray = false;

/** Says that a dialog or a screen has come or gone. */
export function dropSecondTap() {
  replaced = true;
}

/** @param {MouseEvent} event */
function guard(event) {
  if (event.type === "mousedown") {
    stray = replaced && isSecondTap(event, lastTap);
    lastTap = event;
    replaced = false;
  }
  // A key's click has no count, and no `mousedown` before it.
  if (!stray || !event.detail) return;
  stray = event.type === "mousedown";
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("mousedown", guard, true);
addEventListener("click", guard, true);
