// What a replay's address says: `?review&side=1#40`. A chat app may have put anything after its last part.

import { fieldOf, gameFragment } from "../lib/game-link.js";
import { readAddress, replayAddress } from "../ui/addresses.js";

/** @typedef {number | "all"} Side A seat, or every hand. */
/** @typedef {{at?: number, side?: Side, review?: boolean}} Place */

/** @param {{search: string, hash: string}} address @returns {Place} */
export function placeOf({ search, hash }) {
  const at = hash.match(/^#(\d+)/)?.[1] ?? fieldOf(hash, "at")?.match(/^\d+/)?.[0];
  const side = search.match(/[?&]side=(all|\d)/)?.[1];
  return {
    at: at ? Number(at) : undefined,
    side: side === "all" || !side ? /** @type {"all" | undefined} */ (side) : Number(side),
    review: /[?&]review/.test(search),
  };
}

/** The query and the fragment. @param {Place} place */
export function placeText({ at, side, review }) {
  const query = [review && "review", side !== undefined && `side=${side}`].filter(Boolean).join("&");
  return `${query && `?${query}`}${at ? `#${at}` : ""}`;
}

/** The query and the fragment of the open replay at another place. They go on naming its game. @param {Place} place */
export function addressOf(place) {
  const { table } = readAddress(location);
  if (table) return replayAddress(table, placeText(place)).replace(/^[^?#]*/, "");
  const game = fieldOf(location.hash, "game");
  return game ? placeText({ ...place, at: 0 }) + gameFragment(game, place.at) : placeText(place);
}
