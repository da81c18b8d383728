import { MOST_MISSED_TURNS } from "../lib/constants.js";
import { h } from "../lib/dom.js";
import { feed } from "../ui/feed.js";
import { avatar, withNames } from "../ui/names.js";
import { openDialog } from "../ui/shell.js";
import { endingReason, leftSentence, sentence, verdict } from "../words/sentences.js";
import { words } from "../words/words.js";

/** @import {BoardModel} from "./model.js" */
/** @typedef {import("../lib/dom.js").Tag} Tag */

const LONGEST = 400;

/**
 * How long the log was when a player left the game. It is 0 if they did not, or if the ending says so itself.
 * @type {(model: BoardModel, seat: number) => number}
 */
function leftAt({ seats, view, result }, seat) {
  const lays = view.log.filter(({ type }) => type === "lay");
  const own = lays.filter((lay) => lay.seat === seat);
  // A record does not say when, but a loss on time comes with the last of the missed turns.
  const losingLay = own[own.map(({ standin }) => !standin).lastIndexOf(true) + MOST_MISSED_TURNS];
  const { resigned, resigned_at, timed_out } = seats[seat];
  const length = resigned_at ?? (timed_out && losingLay ? losingLay.n + 1 : 0);
  const endedTheGame = result?.reason === "resigned" && lays.every(({ n }) => n < length);
  return resigned && !endedTheGame ? length : 0;
}

/** @type {{model?: BoardModel, words?: object, view?: Tag}} */
let last = {};

/**
 * The game so far, a turn to a line. It is kept between redraws, since a pointer causes many.
 * @param {BoardModel} model
 */
function logView(model) {
  if (last.view && last.model === model && last.words === words) return last.view;
  /** @type {{n: number, seat: number, round?: number, texts: string[]}[]} */
  const turns = [];
  const leavers = model.seats.map((_, seat) => ({ seat, at: leftAt(model, seat) }));
  let round = 0;
  for (const event of model.view.log) {
    if (event.type === "deal") turns.push({ n: event.n, seat: event.seat, round: ++round, texts: [] });
    else if (event.type === "lay" || !turns.length) turns.push({ n: event.n, seat: event.seat, texts: [] });
    turns[turns.length - 1].texts.push(sentence(model, event));
  }
  const named = (/** @type {string} */ text) => withNames(model.seats, text);
  const lines = turns.slice(-LONGEST).flatMap(({ n, seat, round, texts }) => {
    const text = named(words.sentences(texts));
    const left = leavers.filter(({ at }) => n < at && at <= n + texts.length);
    return [
      round
        ? h("li.milestone", { key: n }, h("b", {}, words.round(round)), text)
        : h("li", { key: n }, avatar(model.seats, seat), text),
      ...left.map((each) => h("li.milestone", { key: `left ${each.seat}` }, named(leftSentence(model, each.seat)))),
    ];
  });
  if (model.result) {
    const heading = h("b", {}, named(verdict(model, model.result.winners)));
    lines.push(h("li.milestone", {}, heading, named(endingReason(model))));
  }
  const view = feed(words.log, lines, words.emptyLog);
  last = { model, words, view };
  return view;
}

/** The log at the board's side. @param {BoardModel} model */
export const logPanel = (model) => h("section.panel", {}, h("h2", {}, words.log), logView(model));

/** The log as a dialog, which keeps up with the board. @param {{model: BoardModel}} board */
export const openLog = (board) => openDialog(() => ({ title: words.log, name: "tall", body: [logView(board.model)] }));
