import { words } from "../words/words.js";
import { Refusal, send } from "./http.js";
import { playerSecret } from "./identity.js";
import { navigate, toast } from "./shell.js";
import { keepTicket } from "./storage.js";

export { Refusal };

// A server that has just been installed compiles its engine first.
export const ENGINE_PATIENCE_MS = 180000;

/**
 * A request as this browser's player.
 * @param {string} method
 * @param {string} path Under `api/`.
 * @param {unknown} [body]
 * @param {string | null} [token]
 * @param {{patience?: number}} [unusual]
 * @returns {Promise<any>}
 */
export const request = async (method, path, body, token, unusual) =>
  send(method, path, { body, token, secret: await playerSecret(), ...unusual });

/** Why a request failed. @param {unknown} error */
export function refusalText(error) {
  if (!(error instanceof Refusal)) throw error;
  return words.refusals[error.code] ?? words.refusals.unavailable;
}

/** @param {unknown} error */
export const explain = (error) => toast(refusalText(error));

let sitting = false;

/**
 * Asks for a seat and goes to its table. A second click while the first is on its way does nothing.
 * @param {() => Promise<import("./storage.js").Ticket>} ask
 * @param {boolean} [replace] Whether the table takes this screen's place in the history.
 */
export async function sitDownBy(ask, replace = false) {
  if (sitting) return;
  sitting = true;
  const askedFrom = location.pathname;
  try {
    const ticket = await ask();
    keepTicket(ticket);
    // A player who has gone Back meanwhile stays where they are.
    if (location.pathname === askedFrom) navigate(`t/${ticket.table}`, replace || askedFrom.endsWith(ticket.table));
  } catch (error) {
    explain(error);
  } finally {
    sitting = false;
  }
}

/** @type {(path: string, body: object, token?: string | null) => Promise<void>} */
export const sitDown = (path, body, token) => sitDownBy(() => request("POST", path, body, token));

export const site = { levels: ["easy"], loopback_only: false, lan_urls: /** @type {string[]} */ ([]) };

/** Reads what this server offers. If that fails, the next request will say so. */
export const loadSite = () =>
  request("GET", "page/site").then(
    (answer) => Object.assign(site, answer),
    () => site,
  );

/** The levels offered to people. The random player is a yardstick, and no opponent. */
export const levels = () => site.levels.filter((level) => level !== "random");
