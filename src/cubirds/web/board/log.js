import { h } from "../lib/dom.js";
import { endingReason, sentence, verdict } from "../words/sentences.js";
import { words } from "../words/words.js";
import { avatar } from "./players.js";

/** @typedef {import("../lib/dom.js").Tag} Tag */

const LONGEST = 400;

/**
 * A list that stays scrolled to its newest line: its box lays out from the bottom.
 * @type {(label: string, lines: Tag[], empty?: string) => Tag}
 */
export const feed = (label, lines, empty) =>
  h(
    "div.feed",
    { tabindex: 0, role: "group", "aria-label": label },
    lines.length ? h("ol", {}, lines) : h("p", {}, empty),
  );

/** @type {{state?: import("../lib/types.js").State, words?: object, view?: Tag}} */
let last = {};

/**
 * The game so far, a turn to a line. It is kept between redraws, since a pointer causes many.
 * @param {import("../lib/types.js").State} state
 */
export function logView(state) {
  if (last.view && last.state === state && last.words === words) return last.view;
  /** @type {{n: number, seat: number, round?: number, texts: string[]}[]} */
  const turns = [];
  let round = 0;
  for (const event of state.view.log) {
    if (event.type === "deal") turns.push({ n: event.n, seat: event.seat, round: ++round, texts: [] });
    else if (event.type === "lay" || !turns.length) turns.push({ n: event.n, seat: event.seat, texts: [] });
    turns[turns.length - 1].texts.push(sentence(state, event));
  }
  const lines = turns
    .slice(-LONGEST)
    .map(({ n, seat, round, texts }) =>
      round
        ? h("li.milestone", { key: n }, h("b", {}, words.round(round)), words.sentences(texts))
        : h("li", { key: n }, avatar(state.seats, seat), h("span", {}, words.sentences(texts))),
    );
  if (state.result)
    lines.push(h("li.milestone", {}, h("b", {}, verdict(state, state.result.winners)), endingReason(state)));
  const view = feed(words.log, lines, words.emptyLog);
  last = { state, words, view };
  return view;
}
