// A player's games: finding them, and a line for each.

import { bird } from "../art/birds.js";
import { request } from "../lib/api.js";
import { classes, h } from "../lib/dom.js";
import { ORDER } from "../lib/species.js";
import { tickets } from "../lib/storage.js";
import { fullName, signed, verdict } from "../words/sentences.js";
import { words } from "../words/words.js";

/** @import {MyGame} from "../lib/types.js" */

const MOST_TICKETS = 50;

/** The player's own, and any whose seat came to this browser by its private link. @returns {Promise<MyGame[]>} */
export async function myGames() {
  const lists = await Promise.all(["me/games", "me/history"].map((path) => request("GET", path)));
  /** @type {Map<string, MyGame>} */
  const own = new Map(lists.flatMap(({ games }) => games).map((game) => [game.table, game]));
  const lent = tickets()
    .slice(0, MOST_TICKETS)
    .flatMap(({ table, token }) => (own.has(table) ? [] : [[table, token]]));
  const more = lent.length ? (await request("POST", "page/games", { tokens: Object.fromEntries(lent) })).games : [];
  return [...own.values(), ...more];
}

/** @param {MyGame} game @param {string} href */
export function gameView(game, href) {
  const { seats, seat, result, my_turn, updated, options, rating_change: change } = game;
  const company = seats.flatMap(({ name, reserved }, i) =>
    (name || reserved) && (i !== seat || options.shared_device) ? [fullName(seats, i)] : [],
  );
  const waiting = game.status === "waiting" ? words.waitingForPlayers : words.theirTurn;
  const status = result ? verdict(game, result.winners) : my_turn ? words.yourTurn : waiting;
  const when = new Date(updated * 1000).toLocaleString(words.tag, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return h(
    "li",
    { key: game.table },
    h(
      "a",
      { href, class: classes({ "my-turn": my_turn }) },
      bird(ORDER[game.table.charCodeAt(0) % ORDER.length]),
      h(
        "span.seat-name",
        {},
        h("b", {}, words.list(company) || words.newTable),
        h("small", {}, when, typeof change === "number" && ` · ${words.rating} ${signed(change)}`),
      ),
      h("span.game-status", {}, status),
    ),
  );
}
