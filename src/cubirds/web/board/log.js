import { h } from "../lib/dom.js";
import { endingReason, leftSentence, MOST_MISSED_TURNS, sentence, verdict } from "../words/sentences.js";
import { words } from "../words/words.js";
import { withNames } from "./names.js";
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

/**
 * The number of the lay with which a player lost on time, unless the ending says so itself.
 * @type {(state: import("../lib/types.js").State, seat: number) => number | undefined}
 */
function losingLay({ seats, view, result }, seat) {
  if (!seats[seat].timed_out || result?.reason === "resigned") return undefined;
  const lays = view.log.filter((event) => event.type === "lay" && event.seat === seat);
  return lays[lays.map(({ standin }) => !standin).lastIndexOf(true) + MOST_MISSED_TURNS]?.n;
}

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
  const losingLays = state.seats.map((_, seat) => losingLay(state, seat));
  let round = 0;
  for (const event of state.view.log) {
    if (event.type === "deal") turns.push({ n: event.n, seat: event.seat, round: ++round, texts: [] });
    else if (event.type === "lay" || !turns.length) turns.push({ n: event.n, seat: event.seat, texts: [] });
    turns[turns.length - 1].texts.push(sentence(state, event));
  }
  const named = (/** @type {string} */ text) => withNames(state.seats, text);
  const lines = turns.slice(-LONGEST).flatMap(({ n, seat, round, texts }) => {
    const text = named(words.sentences(texts));
    if (round) return h("li.milestone", { key: n }, h("b", {}, words.round(round)), text);
    const line = h("li", { key: n }, avatar(state.seats, seat), text);
    if (n !== losingLays[seat]) return line;
    return [line, h("li.milestone", { key: `lost ${n}` }, named(leftSentence(state, seat)))];
  });
  if (state.result) {
    const heading = h("b", {}, named(verdict(state, state.result.winners)));
    lines.push(h("li.milestone", {}, heading, named(endingReason(state))));
  }
  const view = feed(words.log, lines, words.emptyLog);
  last = { state, words, view };
  return view;
}
