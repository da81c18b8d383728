// People's names inside a sentence. A browser's translator would take a Robin for a bird.

import { h } from "../lib/dom.js";
import { givenNames } from "../words/sentences.js";

// Chinese has no spaces, so only these show that a name is part of a longer word.
const LETTER = /[A-Za-z0-9]/;

/** The text, with each name marked as not to be translated. @type {(seats: import("../lib/types.js").Seat[], text: string) => import("../lib/dom.js").Tag} */
export function withNames(seats, text) {
  const names = givenNames(seats).sort((a, b) => b.length - a.length);
  const parts = [];
  let done = 0;
  for (let at = 0; at < text.length; at++) {
    const isHere = (/** @type {string} */ name) =>
      text.startsWith(name, at) && !LETTER.test(text.charAt(at - 1) + text.charAt(at + name.length));
    const name = at >= done && names.find(isHere);
    if (!name) continue;
    parts.push(text.slice(done, at), h("span", { translate: "no" }, name));
    done = at + name.length;
  }
  return h("span", {}, parts, text.slice(done));
}
