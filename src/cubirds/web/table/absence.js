// Notices about players who are not moving: stand-ins, missed turns, and what keeps the table from being stuck.

import { notice } from "../board/board.js";
import { withNames } from "../board/names.js";
import { button } from "../lib/controls.js";
import { leftSentence, MOST_MISSED_TURNS, seatName } from "../words/sentences.js";
import { words } from "../words/words.js";

/** @import {State} from "../lib/types.js" */
/** @import {Visit} from "./visit.js" */

/** The server counts a turn at its lay, but it is lost once the clock has run out. @type {(state: State, seat: number) => number} */
function missedTurns({ seats, view }, seat) {
  const { missed_turns = 0, standin } = seats[seat];
  return missed_turns + Number(standin === "clock" && view.to_move === seat && view.phase === "lay");
}

/** What further missed turns would cost the reader, or "". @param {State} state */
export function missedTurnsWarning(state) {
  const { seat, seats, options, result } = state;
  if (seat === null || result || seats[seat].resigned) return "";
  const people = seats.flatMap(({ bot }, each) => (bot ? [] : [each]));
  const missed = Math.min(...(options.rated ? [seat] : people).map((each) => missedTurns(state, each)));
  if (!missed) return "";
  return (options.rated ? words.willLoseOnTime : words.willBeAbandoned)(Math.max(0, MOST_MISSED_TURNS - missed));
}

/** On a shared device the reader may be anybody, so it tells of the seat to move, by name. @type {(visit: Visit, state: State, seat: number) => import("../lib/dom.js").Child} */
function standinNotice(visit, state, own) {
  const { seats, view, page, options } = state;
  const seat = options.shared_device ? view.to_move : own;
  const { standin, timed_out } = seats[seat];
  if (standin && (options.shared_device || timed_out)) {
    const text = standin === "resigned" ? leftSentence(state, seat) : words.timeRanOut(seatName(seats, seat));
    return notice("computer", withNames(seats, text));
  }
  const comeBack = standin === "absent" && button(words.comeBack, () => visit.act("POST", "return"));
  if (standin) return notice("computer", words.standingIn[standin], comeBack);
  if (view.to_move === seat || page.handover_in === null || visit.left(page.handover_in) > 0) return null;
  const handOver = button(words.handOver, () => visit.act("POST", `seats/${view.to_move}/standin`));
  return notice("computer", withNames(seats, words.keepsWaiting(seatName(seats, view.to_move))), handOver);
}

/** @type {(visit: Visit, state: State) => import("../lib/dom.js").Child[]} */
export function absenceNotices(visit, state) {
  if (state.seat === null || state.result) return [];
  const warning = missedTurnsWarning(state);
  return [standinNotice(visit, state, state.seat), warning && notice("warning", warning)];
}
