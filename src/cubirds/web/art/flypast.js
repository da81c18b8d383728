import { h, range } from "../lib/dom.js";
import { stacks } from "../lib/species.js";
import { flyingBird } from "./birds.js";

/** The birds of a winning collection, on the wing. @param {string} collection */
export function flypast(collection) {
  const species = stacks(collection).map((stack) => stack.species);
  const birds = range(species.length ? 7 : 0).map((i) =>
    h("span", { vars: { i } }, flyingBird(species[i % species.length])),
  );
  return h("div.flypast", { "aria-hidden": "true" }, birds);
}
