import { words } from "../words/words.js";
import { navigate, toast } from "./shell.js";
import { keepTicket, playerSecret } from "./storage.js";

const PATIENCE_MS = 15000;

export class Refusal extends Error {
  /** @param {string} code The server's, or `offline`. */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/**
 * @param {string} method
 * @param {string} path Under `api/`.
 * @param {unknown} [body]
 * @param {string | null} [token]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, token) {
  /** @type {Record<string, string>} */
  const headers = { "Content-Type": "application/json", "CuBirds-Player": playerSecret() };
  if (token) headers.Authorization = `Bearer ${token}`;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  let response;
  let answer;
  try {
    response = await fetch(`api/${path}`, { method, headers, signal, body: JSON.stringify(body) });
    answer = JSON.parse((await response.text()) || "{}");
  } catch {
    throw new Refusal("offline");
  }
  if (!response.ok) throw new Refusal(answer.code);
  return answer;
}

/** Tells the player why a request failed. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  toast(words.refusals[error.code] ?? words.refusals.unavailable);
}

let sitting = false;

/**
 * Asks for a seat and goes to its table. A second click while the first is on its way does nothing.
 * @type {(path: string, body: object, token?: string | null) => Promise<void>}
 */
export async function sitDown(path, body, token) {
  if (sitting) return;
  sitting = true;
  try {
    const ticket = await request("POST", path, body, token);
    keepTicket(ticket);
    const address = `t/${ticket.table}`;
    if (location.pathname.endsWith(address)) dispatchEvent(new PopStateEvent("popstate"));
    else navigate(address);
  } catch (error) {
    explain(error);
  } finally {
    sitting = false;
  }
}

export const site = { levels: ["easy"], loopback_only: false, lan_urls: /** @type {string[]} */ ([]) };

/** Reads what this server offers. If that fails, the next request will say so. */
export const loadSite = () =>
  request("GET", "page/site").then(
    (answer) => Object.assign(site, answer),
    () => site,
  );

/** The levels offered to people. The random player is a yardstick, and no opponent. */
export const levels = () => site.levels.filter((level) => level !== "random");
