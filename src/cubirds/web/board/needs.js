// How far each player is from winning.

import { stacks } from "../lib/species.js";

/** @import {BoardModel} from "./model.js" */

/** The birds that a collection lacks for each way of winning, the nearer way first. @type {(collection: string) => {way: "species" | "trios", count: number}[]} */
export function needsOf(collection) {
  const counts = stacks(collection).map(({ count }) => Math.min(count, 3));
  const [best = 0, second = 0] = counts.sort().reverse();
  const species = { way: /** @type {const} */ ("species"), count: Math.max(7 - counts.length, 0) };
  const trios = { way: /** @type {const} */ ("trios"), count: 6 - best - second };
  // One big flock can bring two birds, but never two species.
  return trios.count < species.count || (trios.count === 2 && species.count === 2)
    ? [trios, species]
    : [species, trios];
}

/** The less, the better. When the next deal would fail, it is the number of birds that counts. @type {(model: BoardModel, seat: number) => number} */
export function distance({ view, seats, dealFails, result }, seat) {
  const collection = view.collections[seat];
  if (result?.winners.includes(seat)) return Number.MIN_SAFE_INTEGER;
  if (seats[seat].resigned) return Number.MAX_SAFE_INTEGER;
  return dealFails ? -collection.length : needsOf(collection)[0].count;
}

/** Whether somebody is behind this player, and nobody ahead. @type {(model: BoardModel, seat: number) => boolean} */
export function leads(model, seat) {
  const all = model.seats.map((_, each) => distance(model, each));
  return all[seat] === Math.min(...all) && all[seat] < Math.max(...all);
}
