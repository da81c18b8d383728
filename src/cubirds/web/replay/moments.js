// A game as the server lays it open, and any moment of it as a state for the board.

import { words } from "./words.js";

/** @import {Event, Result, Seat, State, View} from "../lib/types.js" */

/**
 * @typedef {object} Moment The table after a move. The first is the start, and has no move.
 * @property {View} view A spectator's, with the new events only.
 * @property {string[]} hands
 * @property {(Event[] | null)[]} logs The new events as each seat saw them, where that differs.
 * @property {number} round
 * @property {boolean} deal_fails
 * @property {Record<string, number>[]} threats
 * @property {string} move
 * @property {boolean} standin
 */

/**
 * @typedef {object} Opened
 * @property {string} record
 * @property {(string | null)[]} names
 * @property {Result | null} result
 * @property {boolean} false_result The record had a `result` line that its moves contradict.
 * @property {number[]} timed_out The seats that lost on time.
 * @property {string} seed
 * @property {Moment[]} frames
 * @property {string} [table] This and the rest come only with a table's game.
 * @property {Seat[]} [seats]
 * @property {number | null} [seat] The viewer's own.
 */

/** A record has only names, among them the server's English ones for computers and nameless people. @param {string | null} written */
function seatNamed(written) {
  const name = written?.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "").trim() ?? "";
  const level = name.match(/^Computer \((\w+)\)( \(\d\))?$/)?.[1] ?? "";
  return { name, bot: Object.hasOwn(words.levels, level) ? level : null, named: !/^(Player \d)?$/.test(name) };
}

/** @param {Opened} game */
const seatsOf = ({ seats, names, result, timed_out }) =>
  seats ??
  names.map((name, seat) => ({
    ...seatNamed(name),
    resigned: timed_out.includes(seat) || (result?.reason === "resigned" && !result.winners.includes(seat)),
    timed_out: timed_out.includes(seat),
  }));

/** How a request names the game. A long game's record would not fit in one. @param {Opened} game */
export const sourceOf = ({ table, record }) => (table ? { table } : { record });

/** A record's `result` line can give any reason. @param {Result | null} result */
function resultOf(result) {
  const known = ["collection", "no_deal", "resigned", "abandoned", "capped"];
  return !result || known.includes(result.reason) ? result : { ...result, reason: "" };
}

/** @type {(moment: Moment, side: number, allHands: boolean) => Event[]} */
const eventsOf = ({ view, logs }, side, allHands) =>
  view.log.map((event, i) => logs[allHands && event.type === "draw" ? event.seat : side]?.[i] ?? event);

/** @type {(game: Opened, at: number, side: number, allHands: boolean) => State} */
export function stateAt(game, at, side, allHands) {
  const { view, hands, round, deal_fails, threats } = game.frames[at];
  const next = game.frames[at + 1];
  const seats = seatsOf(game).map((seat, i) => ({
    ...seat,
    resigned: !next && seat.resigned,
    timed_out: !next && seat.timed_out,
    missed_turns: 0,
    standin: next?.standin && i === view.to_move ? "absent" : null,
    score: 0,
  }));
  const log = game.frames.slice(0, at + 1).flatMap((moment) => eventsOf(moment, side, allHands));
  return /** @type {State} */ ({
    seat: game.seat ?? null,
    seats,
    options: {},
    result: next ? null : resultOf(game.result),
    view: { ...view, seat: side, hand: hands[side], log },
    page: { previews: {}, round, deal_fails, threats },
  });
}
