// Playing by keyboard: arrows, digits, and a focus that follows the decision.

import { find, findAll } from "../lib/dom.js";

let usingKeys = false;
addEventListener("keydown", () => (usingKeys = true), true);
// A screen reader's click comes with no key, and with no click count either.
addEventListener("click", (event) => (usingKeys = event.detail === 0), true);

/**
 * Moves the focus to the first of these that exists, unless the player is busy elsewhere.
 * @param {...string} selectors
 */
export function lead(...selectors) {
  const focused = document.activeElement;
  if (!usingKeys || !(focused === document.body || focused?.closest(".rows, .dock, .title"))) return;
  selectors
    .map((selector) => find(selector))
    .find(Boolean)
    ?.focus();
}

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -2, ArrowDown: 2 };

/** @type {(event: KeyboardEvent, back: () => void) => void} */
export function onKey(event, back) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || !target.closest(".rows, .dock")) return;
  const step = STEPS[event.key];
  if (step) {
    const group = [".end:is(button)", ".hand .pickable", ".actions button"].find((selector) =>
      target.matches(selector),
    );
    const controls = group ? findAll(group) : [];
    const vertical = Math.abs(step) === 2 && !target.matches(".end");
    if (vertical) lead(step < 0 ? "button.end, .pickable" : ".pickable");
    else controls.at((controls.indexOf(target) + step) % controls.length)?.focus();
  } else if (/^[1-8]$/.test(event.key)) findAll(".hand .stack")[Number(event.key) - 1]?.click();
  else if (event.key === "Escape") back();
  // A key held down must not run through a whole turn.
  else if (!(event.repeat && event.key === "Enter")) return;
  event.preventDefault();
}
