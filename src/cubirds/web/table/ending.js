// Who won and why, the running score, and the rematch.

import { flyingBird } from "../art/birds.js";
import { icon } from "../art/icons.js";
import { spoken } from "../board/card.js";
import { withNames } from "../board/names.js";
import { avatar, collectionView, playerName } from "../board/players.js";
import { sitDown } from "../lib/api.js";
import { button, link } from "../lib/controls.js";
import { classes, h, range } from "../lib/dom.js";
import { navigate, openDialog } from "../lib/shell.js";
import { stacks } from "../lib/species.js";
import { cardList, endingReason, leftText, verdict } from "../words/sentences.js";
import { words } from "../words/words.js";

/** @import {Result, State} from "../lib/types.js" */
/** @import {Visit} from "./visit.js" */

/** Whether a rematch is waiting for this player's answer. @param {State} state */
export const rematchOffer = ({ rematch_state, seat }) =>
  seat !== null && Boolean(rematch_state?.invited.includes(seat));

/** @type {(visit: Visit, state: State) => {label: string, run: () => unknown} | undefined} */
function nextGame(visit, state) {
  const { rematch, rematch_state: next, seat, table } = state;
  const open = () => navigate(`t/${rematch}`);
  if (seat !== null && next?.seated.includes(seat)) return { label: words.nextGame, run: open };
  if (next?.started) return { label: words.watchNextGame, run: open };
  if (seat === null) return undefined;
  const run = () => sitDown(`tables/${table}/rematch`, {}, visit.ticket?.token);
  return { label: rematchOffer(state) ? words.acceptRematch : words.rematch, run };
}

/** @type {(visit: Visit, state: State) => import("../board/prompt.js").Action[]} */
export function endingActions(visit, state) {
  const next = nextGame(visit, state);
  const result = { name: "result", label: words.result, run: () => openEnding(visit) };
  return next ? [result, { name: "rematch", primary: true, ...next }] : [result];
}

/** The birds of a winning collection, on the wing. @param {string} collection */
export function flypast(collection) {
  const species = stacks(collection).map((stack) => stack.species);
  const birds = range(species.length ? 7 : 0).map((i) =>
    h("span", { vars: { i } }, flyingBird(species[i % species.length])),
  );
  return h("div.flypast", { "aria-hidden": "true" }, birds);
}

/** @type {(state: State, winners: number[]) => import("../lib/dom.js").Tag} */
function standings(state, winners) {
  const { seats, view } = state;
  const rank = (/** @type {number} */ seat) =>
    winners.includes(seat) ? 1000 : seats[seat].resigned ? -1 : view.collections[seat].length;
  const lines = range(seats.length)
    .sort((a, b) => rank(b) - rank(a))
    .map((seat) => {
      const collection = view.collections[seat];
      const marks = [leftText(seats[seat]), words.winCount(seats[seat].score)];
      return h(
        "li",
        { class: classes({ winner: winners.includes(seat) }) },
        avatar(seats, seat),
        h(
          "span.seat-name",
          {},
          h("b", {}, withNames(seats, playerName(state, seat)), winners.includes(seat) && icon("crown")),
          h("small", {}, marks.filter(Boolean).join(" · ")),
        ),
        collectionView(collection),
        spoken(words.collected(collection.length, cardList(collection))),
      );
    });
  return h("ol.seats.standings", {}, lines);
}

/** @param {Visit} visit */
export const openEnding = (visit) =>
  openDialog(() => {
    const state = /** @type {State} */ (visit.state);
    const { winners } = /** @type {Result} */ (state.result);
    const next = nextGame(visit, state);
    const replay = `replay/${state.table}`;
    const record = h(
      "a.button",
      { href: `api/tables/${state.table}/record`, download: `cubirds-${state.table}.txt` },
      words.record,
    );
    const body = [
      winners.length > 0 && flypast(state.view.collections[winners[0]]),
      h("p.reason", {}, withNames(state.seats, endingReason(state))),
      standings(state, winners),
      visit.rating && h("p.reason", {}, words.labelled(words.rating, visit.rating)),
      h("div", { role: "status" }, rematchOffer(state) && h("p.caution", {}, words.rematchOffered)),
      h("div.buttons", {}, next && button(next.label, next.run, "primary"), link(words.review, `${replay}?review`)),
      h("div.buttons", {}, link(words.replay, replay), record, link(words.home, "./")),
    ];
    return { title: withNames(state.seats, verdict(state, winners)), name: "ending", body };
  });
