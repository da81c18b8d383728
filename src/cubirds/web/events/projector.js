// The view for a projector. Nobody scrolls it, so a long list turns its own pages.

import { h } from "../lib/dom.js";
import { eventAddress } from "../ui/addresses.js";
import { link } from "../ui/controls.js";
import { linkView } from "../ui/links.js";
import { notice } from "../ui/notice.js";
import { asTyped, progressText } from "./naming.js";
import { byesLine, tableLine } from "./pairings.js";
import { standingsTable } from "./standings.js";
import { words } from "./words.js";

/** @import {Tag} from "../lib/dom.js" */
/** @import {EventState} from "../lib/messages.js" */

export const PAGE_MS = 8000;
const PLAYERS_A_PAGE = 14;
const TABLES_A_PAGE = 7;

/** @type {<T>(items: T[], size: number, turns: number) => [T[], string]} */
function pageOf(items, size, turns) {
  const pages = Math.ceil(items.length / size) || 1;
  const page = turns % pages;
  return [items.slice(page * size, (page + 1) * size), pages > 1 ? ` ${page + 1}/${pages}` : ""];
}

/** @type {(state: EventState, online: boolean, turns: number) => Tag} */
export function projectorView(state, online, turns) {
  const { event, name, round, rounds, status, pairings } = state;
  const { tables = [], byes = [] } = pairings.at(-1) ?? {};
  const [players, playersPage] = pageOf(state.standings, PLAYERS_A_PAGE, turns);
  const [shown, tablesPage] = pageOf(tables, TABLES_A_PAGE, turns);
  const everybody = { ...state, me: null };
  const title = status === "over" ? words.finalStandings : round ? words.eventStandings : words.checkedIn;
  const lines = shown.map((table) => tableLine(everybody, table));
  return h(
    "main.projector",
    {},
    h(
      "header",
      {},
      h("h1", { tabindex: -1 }, asTyped(name)),
      h("p", {}, progressText(state)),
      !online && notice("offline", words.reconnecting),
      link(words.close, eventAddress(event), "quiet"),
    ),
    h("section.panel", {}, h("h2", {}, title, playersPage), standingsTable(everybody, players)),
    round > 0 &&
      h(
        "section.panel",
        {},
        h("h2", {}, words.roundNumber(round), tablesPage),
        h("ol.pairings", {}, lines),
        byesLine(state, byes),
      ),
    round < rounds &&
      h(
        "section.panel.scan",
        { class: round > 0 && "late" },
        h("h2", {}, words.scanToJoin),
        linkView(words.invitation, eventAddress(event), ""),
      ),
  );
}
