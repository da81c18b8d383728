// Finding a game: play now, the public tables, and the leaderboard.

import { connection } from "../connection/connection.js";
import { classes, h } from "../lib/dom.js";
import { tickets } from "../lib/storage.js";
import { openSetup } from "../screens/setup.js";
import { screenAddress, tableAddress } from "../ui/addresses.js";
import { button, field, form, link, playersField, submitButton, toggle } from "../ui/controls.js";
import { nameInput, sitDownByName } from "../ui/name-field.js";
import { withNames } from "../ui/names.js";
import { notice } from "../ui/notice.js";
import { frameView } from "../ui/page.js";
import { redraw } from "../ui/shell.js";
import { loadSite } from "../ui/site.js";
import { optionsText } from "../ui/table-options.js";
import { fullName, isolated, ratingText, seatName } from "../words/sentences.js";
import { words } from "./words.js";

/** @import {Leaderboard, Listing} from "../lib/messages.js" */

/** A waiting room with no seat to take, such as a rematch, is no open table. @param {Listing} listing */
const isWorthListing = ({ status, seats }) =>
  status !== "waiting" || seats.some(({ name, reserved }) => !name && !reserved);

/** @param {Listing} listing */
function tableView({ table, status, seats, options }) {
  const people = seats.flatMap(({ name, bot, rating }, seat) => {
    const shown = bot ? fullName(seats, seat) : seatName(seats, seat);
    if (!name) return [];
    return typeof rating === "number" ? words.qualified(shown, ratingText(seats[seat])) : shown;
  });
  const join = () => sitDownByName((name) => connection.joinTable(table, name));
  const isWaiting = status === "waiting";
  const mine = tickets().some((ticket) => ticket.table === table);
  const facts = [isWaiting && words.seatsTaken(people.length, seats.length), optionsText(options)];
  return h(
    "li",
    { key: table, "data-table": table },
    h(
      "span.seat-name",
      {},
      h("b", {}, withNames(seats, words.list(people))),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    isWaiting && !mine
      ? button(words.join, join, "primary")
      : link(mine ? words.goBack : words.watch, tableAddress(table)),
  );
}

/** @param {Leaderboard["players"]} leaders */
function leaderboardView(leaders) {
  const lines = leaders.map(({ name, rating, rated_games, me, rank }) => {
    const shown = name ? isolated(name) : words.nameless;
    return h(
      "tr",
      { class: classes({ me }) },
      h("td", {}, rank),
      h("th", { scope: "row" }, h("span", { translate: "no" }, me ? words.qualified(shown, words.you) : shown)),
      h("td", {}, rating),
      h("td", {}, rated_games),
    );
  });
  const head = [words.rank, words.name, words.rating, words.games].map((name) => h("th", { scope: "col" }, name));
  return h("table.leaders", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, lines));
}

/** @returns {import("../ui/shell.js").Screen} */
export function screen() {
  const wish = { players: 2, rated: false };
  /** @type {Listing[] | undefined} */
  let tables;
  /** @type {Leaderboard["players"] | undefined} */
  let leaders;
  let online = true;
  loadSite().then(redraw);

  async function readLeaders() {
    leaders = (await connection.leaderboard().catch(() => ({ players: leaders }))).players;
    redraw();
  }

  const close = connection.followLobby((latest) => {
    // Ratings change when a game ends, and so leaves the list.
    const ended = tables?.some(({ table, options }) => options.rated && !latest?.some((each) => each.table === table));
    if (latest && (ended || !leaders)) readLeaders();
    [tables, online] = [latest ?? tables, Boolean(latest)];
    redraw();
  });

  /** @param {Partial<typeof wish>} changes */
  function set(changes) {
    Object.assign(wish, changes);
    redraw();
  }

  function playNowView() {
    return form(
      "form.panel",
      () => sitDownByName((name) => connection.playNow({ ...wish, name })),
      h("h2", {}, words.findOpponents),
      field(words.name, nameInput()),
      playersField(wish.players, (players) => set({ players })),
      toggle(words.options.rated.label, wish.rated, (rated) => set({ rated }), words.options.rated.hint),
      submitButton(words.pairMe),
      button(words.setUpPublic, () => openSetup(false, true)),
    );
  }

  /** @type {(status: string, title: string, empty: string) => import("../lib/dom.js").Tag} */
  function listView(status, title, empty) {
    const listed = tables?.filter((table) => table.status === status && isWorthListing(table)).map(tableView);
    const list = listed?.length ? h("ol.seats", {}, listed) : h("p.hint", {}, listed ? empty : words.reading);
    return h("section.panel", { "data-status": status }, h("h2", {}, title), list);
  }

  const view = () =>
    frameView(
      "plain wide",
      h("h1", { tabindex: -1 }, words.lobby),
      h("div.notices", { role: "status" }, !online && notice("offline", words.reconnecting)),
      h(
        "div.columns",
        {},
        h("div", {}, playNowView(), listView("waiting", words.openTables, words.noOpenTables)),
        h(
          "div",
          {},
          listView("playing", words.beingPlayed, words.nothingPlayed),
          h(
            "section.panel",
            {},
            h("h2", {}, words.leaderboard),
            leaders?.length ? leaderboardView(leaders) : h("p.hint", {}, leaders ? words.noLeaders : words.reading),
            h("p.hint", {}, words.sentences([words.provisionalExplained, words.trust])),
            link(words.profile, screenAddress("me")),
          ),
        ),
      ),
    );

  return { view, title: () => words.lobby, close };
}
