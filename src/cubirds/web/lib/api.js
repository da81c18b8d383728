import { words } from "../words/words.js";
import { change } from "./settings.js";
import { navigate, toast } from "./shell.js";
import { keepTicket, playerSecret } from "./storage.js";

const PATIENCE_MS = 15000;
// A server that has just been installed compiles its engine first.
export const ENGINE_PATIENCE_MS = 180000;

export class Refusal extends Error {
  /** @param {string} code The server's, or `offline`. @param {any} facts All that the server said. */
  constructor(code, facts = {}) {
    super(code);
    this.facts = facts;
    this.code = code;
  }
}

/**
 * @param {string} method
 * @param {string} path Under `api/`.
 * @param {unknown} [body] Sent as JSON, unless it is a file.
 * @param {string | null} [token]
 * @param {{secret?: string, patience?: number}} [unusual]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, token, { secret = playerSecret(), patience = PATIENCE_MS } = {}) {
  /** @type {Record<string, string>} */
  const headers = { "Content-Type": "application/json", "CuBirds-Player": secret };
  if (token) headers.Authorization = `Bearer ${token}`;
  const signal = AbortSignal.timeout(patience);
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  let response;
  let answer;
  try {
    response = await fetch(`api/${path}`, { method, headers, signal, body: sent });
    answer = JSON.parse((await response.text()) || "{}");
  } catch {
    throw new Refusal("offline");
  }
  if (!response.ok) throw new Refusal(answer.code, answer);
  return answer;
}

/** @param {string} path Under `api/`. */
export const socketTo = (path) => new WebSocket(new URL(`api/${path}`, document.baseURI.replace(/^http/, "ws")));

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
 * @type {(path: string, body: object, token?: string | null) => Promise<void>}
 */
export async function sitDown(path, body, token) {
  if (sitting) return;
  sitting = true;
  try {
    const ticket = await request("POST", path, body, token);
    keepTicket(ticket);
    if ("name" in body && body.name) change({ nameSent: true });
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
