// The puzzles that come with the game, and which of them comes next.

import { PACK } from "./pack.js";

/** @typedef {import("../lib/messages.js").Problem & {number: number, theme: string, level: string, rating: number}} Puzzle */

// The days go through the lays among so many of the first puzzles, in steps that share no factor with their number.
// A change to any of these would change the puzzle of a day.
const DAILY_FROM = 1000;
const DAILY_STEP = 1009;
const DAY_MS = 86400000;
const NEAREST = 20;

/** @type {(line: string, index: number) => Puzzle} */
function read(line, index) {
  const [rows, hand, collections, known, sizes, draw, discard, phase, answers, rival, theme, level, rating] =
    line.split(" ");
  const view = {
    seat: 0,
    hand,
    rows: rows.split(","),
    collections: collections.split(","),
    known: known.split(","),
    discard_known: "",
    to_move: 0,
    phase,
    refill_row: null,
    winners: [],
    hand_sizes: sizes.split(",").map(Number),
    draw_count: Number(draw),
    discard_count: Number(discard),
  };
  return { number: index + 1, view, answers: answers.split(","), rival, theme, level, rating: Number(rating) };
}

export const PUZZLES = PACK.map(read);

/** @param {string} day As YYYY-MM-DD. */
export function puzzleOfDay(day) {
  const lays = PUZZLES.slice(0, DAILY_FROM).filter(({ view }) => view.phase === "lay");
  return lays[Math.abs((Date.parse(day) / DAY_MS) * DAILY_STEP) % lays.length];
}

/**
 * One of those nearest to the player's rating. Once all have been tried, those tried longest ago come back.
 * @param {Puzzle[]} puzzles
 * @param {number} rating
 * @param {string[]} tried Numbers, oldest first.
 */
export function nextPuzzle(puzzles, rating, tried) {
  const when = new Map(tried.map((number, at) => [Number(number), at]));
  const age = (/** @type {Puzzle} */ { number }) => when.get(number) ?? -1;
  const fresh = puzzles.filter((puzzle) => age(puzzle) < 0);
  if (!fresh.length) return puzzles.reduce((oldest, puzzle) => (age(puzzle) < age(oldest) ? puzzle : oldest));
  const nearest = fresh.sort((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating)).slice(0, NEAREST);
  return nearest[Math.floor(Math.random() * nearest.length)];
}
