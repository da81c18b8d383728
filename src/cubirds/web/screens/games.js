// A player's games: finding them, and a line for each.

import { bird } from "../art/birds.js";
import { connection } from "../connection/connection.js";
import { classes, h } from "../lib/dom.js";
import { ORDER } from "../lib/species.js";
import { tickets } from "../lib/storage.js";
import { withNames } from "../ui/names.js";
import { fullName, leftText, seatingOf, signed, verdict } from "../words/sentences.js";
import { words } from "../words/words.js";

/** @import {MyGame} from "../lib/messages.js" */

async function openGames() {
  /** @type {MyGame[]} */
  const games = [];
  for (let more = true; more; ) {
    const page = await connection.openGames(games.length);
    games.push(...page.games);
    more = page.more;
  }
  return games;
}

// Each borrowed seat makes the server read its table, so the list looks at the latest only.
const MOST_TICKETS = 50;

/** The player's own, and any whose seat came to this browser by its private link. @returns {Promise<MyGame[]>} */
export async function myGames() {
  const [open, history] = await Promise.all([openGames(), connection.history()]);
  /** @type {Map<string, MyGame>} */
  const own = new Map([...open, ...history.games].map((game) => [game.table, game]));
  const others = tickets()
    .slice(0, MOST_TICKETS)
    .filter(({ table }) => !own.has(table));
  return [...own.values(), ...(await connection.borrowedGames(others))];
}

/** @param {MyGame} game */
function statusText(game) {
  const { seats, seat, result, status, options } = game;
  const left = seat !== null && !options.shared_device && leftText(seats[seat]);
  if (result) return (seat !== null && seats[seat].timed_out && left) || verdict(seatingOf(game), result.winners);
  if (game.my_turn) return words.yourTurn;
  return left || (status === "waiting" ? words.waitingForPlayers : words.theirTurn);
}

/** @param {MyGame} game @param {string} href */
export function gameView(game, href) {
  const { seats, seat, my_turn, updated, options, rating_change: change } = game;
  const others = seats.flatMap(({ name, reserved }, i) =>
    (name || reserved) && (i !== seat || options.shared_device) ? [fullName(seats, i)] : [],
  );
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
        h("b", {}, withNames(seats, words.list(others) || words.newTable)),
        h("small", {}, when, typeof change === "number" && ` · ${words.rating} ${signed(change)}`),
      ),
      h("span.game-status", {}, statusText(game)),
    ),
  );
}
