// The addresses of the screens, relative to the site's root. A plain file server has a folder for each screen and none
// for a table, so the edition with no server writes `rules/` and `t/?id=…` where a server has `rules` and `t/…`.

import { connection } from "../connection/connection.js";

/** @type {(name: string, rest?: string) => string} `rest` is a query, a fragment or both. */
export const screenAddress = (name, rest = "") => `${name}${name && connection.device ? "/" : ""}${rest}` || "./";

/** @type {(name: string, table: string, rest: string) => string} */
const withTable = (name, table, rest) =>
  connection.device ? `${name}/?id=${table}${rest.replace(/^\?/, "&")}` : `${name}/${table}${rest}`;

/** @type {(table: string, rest?: string) => string} */
export const tableAddress = (table, rest = "") => withTable("t", table, rest);

/** @type {(table: string, rest?: string) => string} `rest` is such as `?review&side=1#40`. */
export const replayAddress = (table, rest = "") => withTable("replay", table, rest);

/** @type {(event: string, rest?: string) => string} */
export const eventAddress = (event, rest = "") => withTable("e", event, rest);

/**
 * What an address of either edition names, and its `clean` form in this one. Whatever a chat app or a sentence put
 * after the screen and the table is dropped.
 * @param {{pathname: string, search: string, hash: string}} address
 */
export function readAddress({ pathname, search, hash }) {
  const path = pathname.slice(new URL(document.baseURI).pathname.length).replace(/\bindex\.html$/, "");
  const [, name = "", inPath] = path.match(/^([a-z0-9]*)(?:\/+([a-z2-7]{16}|[a-z0-9]*))?/i) ?? [];
  const [, inQuery = "", others = ""] = search.match(/^\?id=([a-z2-7]{16}|[a-z0-9]*)[^&]*(.*)/i) ?? [];
  const table = ["t", "replay", "e"].includes(name) ? (inPath || inQuery).toLowerCase() : "";
  // Some apps turn a link's `#` into `%23`.
  const fragment = hash || path.match(/%23.*/)?.[0].replace("%23", "#") || "";
  const rest = (table && inQuery ? others.replace("&", "?") : search) + fragment;
  return { name, table: table || undefined, clean: table ? withTable(name, table, rest) : screenAddress(name, rest) };
}
