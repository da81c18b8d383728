import { h } from "../lib/dom.js";
import { flyingBird } from "./birds.js";

/** Birds on the wing, one for each letter, with a gap between the groups. @param {string[]} groups */
export function flypast(groups) {
  const birds = groups.flatMap((group) => [...group].map((species, at) => ({ species, leads: at === 0 })));
  const spans = birds.map(({ species, leads }, i) =>
    h("span", { class: leads && i > 0 && "apart", "data-species": species, vars: { i } }, flyingBird(species)),
  );
  return h("div.flypast", { "aria-hidden": "true" }, spans);
}
