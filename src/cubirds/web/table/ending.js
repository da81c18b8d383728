// Who won and why, the running score, and the rematch.

import { flypast } from "../art/flypast.js";
import { icon } from "../art/icons.js";
import { collectionView, playerName } from "../board/players.js";
import { connection } from "../connection/connection.js";
import { classes, h, range } from "../lib/dom.js";
import { saveRecord } from "../lib/files.js";
import { replayAddress, tableAddress } from "../ui/addresses.js";
import { spoken } from "../ui/card.js";
import { button, link } from "../ui/controls.js";
import { avatar, withNames } from "../ui/names.js";
import { explain } from "../ui/refusals.js";
import { navigate, openDialog } from "../ui/shell.js";
import { sitDown } from "../ui/sitting.js";
import { cardList, endingReason, leftText, seatingOf, verdict } from "../words/sentences.js";
import { words } from "../words/words.js";
import { tableModel } from "./model.js";

/** @import {ResultState} from "../lib/messages.js" */
/** @import {TableClient} from "./client.js" */
/** @import {GameState} from "./model.js" */

/** Whether a rematch is waiting for this player's answer. @param {GameState} state */
export const rematchOffer = ({ rematch_state, seat }) =>
  seat !== null && Boolean(rematch_state?.invited.includes(seat));

/** @type {(client: TableClient, state: GameState) => {label: string, run: () => unknown} | undefined} */
function nextGame(client, state) {
  const { rematch, rematch_state: next, seat, table } = state;
  const open = () => navigate(tableAddress(rematch ?? ""));
  if (seat !== null && next?.seated.includes(seat)) return { label: words.nextGame, run: open };
  if (next?.started) return { label: words.watchNextGame, run: open };
  if (seat === null) return undefined;
  const run = () => sitDown(() => connection.rematch(table, client.ticket?.token ?? null));
  return { label: rematchOffer(state) ? words.acceptRematch : words.rematch, run };
}

/** @type {(client: TableClient, state: GameState) => import("../board/prompt.js").Action[]} */
export function endingActions(client, state) {
  const next = nextGame(client, state);
  const result = { name: "result", label: words.result, run: () => openEnding(client) };
  return next ? [result, { name: "rematch", primary: true, ...next }] : [result];
}

/** @type {(state: GameState, winners: number[]) => import("../lib/dom.js").Tag} */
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
          h("b", {}, withNames(seats, playerName(seatingOf(state), seat)), winners.includes(seat) && icon("crown")),
          h("small", {}, marks.filter(Boolean).join(" · ")),
        ),
        collectionView(collection),
        spoken(words.collected(collection.length, cardList(collection))),
      );
    });
  return h("ol.seats.standings", {}, lines);
}

/** @param {TableClient} client */
export const openEnding = (client) =>
  openDialog(() => {
    const state = /** @type {GameState} */ (client.state);
    const { winners } = /** @type {ResultState} */ (state.result);
    const model = tableModel(state);
    const next = nextGame(client, state);
    const save = () => connection.record(state.table).then((record) => saveRecord(record, state.table), explain);
    const body = [
      winners.length > 0 && flypast(state.view.collections[winners[0]]),
      h("p.reason", {}, withNames(state.seats, endingReason(model))),
      standings(state, winners),
      client.rating && h("p.reason", {}, words.labelled(words.rating, client.rating)),
      h("div", { role: "status" }, rematchOffer(state) && h("p.caution", {}, words.rematchOffered)),
      h(
        "div.buttons",
        {},
        next && button(next.label, next.run, "primary"),
        link(words.review, replayAddress(state.table, "?review")),
      ),
      h(
        "div.buttons",
        {},
        link(words.replay, replayAddress(state.table)),
        button(words.record, save),
        link(words.home, "./"),
      ),
    ];
    return { title: withNames(state.seats, verdict(model, winners)), name: "ending", body };
  });
