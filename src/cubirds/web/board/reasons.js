// Puts the coach's reasons into words, for hints, reviews and puzzles.

import { reasons as en } from "../words/en/reasons.js";
import { cardList, who } from "../words/sentences.js";
import { withWords } from "../words/words.js";
import { reasons as zh } from "../words/zh/reasons.js";

/** @import {Reason} from "../lib/messages.js" */
/** @import {Seating} from "../words/sentences.js" */
/** @typedef {(table: Seating, reason: Reason) => string} Wording */

const words = withWords(en, zh);

/** @type {(table: Seating, reason: Reason, moves: {it: string, other: string}) => import("../words/en/reasons.js").Facts} */
const factsOf = (table, { cards = "", count = 0, seat, row = 0, laid = "" }, moves) => ({
  ...moves,
  cards: cardList(cards),
  count,
  name: seat === undefined ? "" : who(table, seat),
  row,
  laid: words.speciesNames[laid] ?? "",
});

/** Why "the better move" beats the played one. @type {Wording} */
export const reasonText = (table, reason) => words.merits[reason.code](factsOf(table, reason, words.betterMove));

/** The same, of "this move", which the reader has in front of them. @type {Wording} */
export const meritText = (table, reason) => words.merits[reason.code](factsOf(table, reason, words.thisMove));

/** What is wrong with the reader's move. It does not name the better one. @type {Wording} */
export const missText = (table, reason) => words.misses[reason.code](factsOf(table, reason, words.thisMove));

/** The first of the engine's moves has a merit, and each of the others a miss. @type {(table: Seating, moves: import("../lib/messages.js").Advice[], text: string | undefined) => string} */
export function adviceText(table, moves, text) {
  const at = moves.findIndex(({ move }) => move === text);
  const reason = moves[at]?.reason;
  return reason ? (at ? missText : meritText)(table, reason) : "";
}
