// A verdict's sign and figures.

/** @import {Blamed} from "./review.js" */

/** The worst comes first. @type {Record<string, string>} */
export const MARKS = { blunder: "??", mistake: "?", inaccuracy: "?!" };

/**
 * The winning chance before and after a move. The two differ by the whole points that its verdict rests on, which two
 * figures rounded apart might not.
 * @param {Blamed} judged
 */
export function drop({ chance, loss }) {
  const before = Math.round(100 * chance);
  return `${before}%\u00a0→\u00a0${before - Math.floor(100 * loss)}%`;
}
