// Dragging a stack to a row's end with a mouse.

import { card } from "../ui/card.js";
import { launch } from "./flights.js";

const SLACK_PX = 8;

/**
 * @param {PointerEvent} press
 * @param {{species: string, count: number}} stack
 * @param {{lift: () => void, drop: (place: string) => void}} on
 */
export function drag(press, { species, count }, { lift, drop }) {
  if (press.pointerType !== "mouse" || press.button) return;
  const size = /** @type {Element} */ (press.target).closest(".card")?.getBoundingClientRect();
  if (!size) return;
  const dragging = new AbortController();
  /** @type {HTMLElement | undefined} */
  let carried;

  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    if (!carried && size && Math.hypot(clientX - press.clientX, clientY - press.clientY) > SLACK_PX) {
      carried = launch(card(species, count), size);
      lift();
    }
    // It hangs below the pointer, to leave the end's number in sight.
    if (carried) carried.style.transform = `translate(${clientX + 24}px, ${clientY + 48}px) rotate(6deg) scale(.8)`;
  }

  /** @param {PointerEvent} event */
  function release({ type, clientX, clientY }) {
    dragging.abort();
    carried?.remove();
    const place = document.elementFromPoint(clientX, clientY)?.closest("[data-place]")?.getAttribute("data-place");
    if (carried && place && type === "pointerup") drop(place);
  }

  addEventListener("pointermove", follow, dragging);
  addEventListener("pointerup", release, dragging);
  addEventListener("pointercancel", release, dragging);
}
