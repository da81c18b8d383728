// JSON in localStorage, or in memory where the browser refuses. Later releases must still read every key.

/** @type {Map<string, any>} */
const unsaved = new Map();

/** @param {string} key @returns {any} */
export function load(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(`cubirds.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function save(key, value) {
  try {
    localStorage.setItem(`cubirds.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Who this browser is, from table to table. `crypto.randomUUID` is missing over plain HTTP. @returns {string} */
export function playerSecret() {
  if (!/^[\w-]{22,128}$/.test(load("player"))) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    save("player", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return load("player");
}

/** @typedef {{table: string, token: string, tokens?: (string | null)[]}} Ticket `tokens` is for a shared device. */

const MOST_TICKETS = 200;

/** The seats that this browser holds, last used first. @returns {Ticket[]} */
export function tickets() {
  const stored = load("seats");
  const valid = (/** @type {any} */ ticket) => typeof ticket?.table === "string" && typeof ticket.token === "string";
  return Array.isArray(stored) ? stored.filter(valid) : [];
}

/** @param {Ticket} ticket */
export function keepTicket({ table, token, tokens }) {
  const others = tickets().filter((ticket) => ticket.table !== table);
  save("seats", [{ table, token, tokens }, ...others].slice(0, MOST_TICKETS));
}

/** @param {Ticket} revoked */
export function dropTicket(revoked) {
  const others = tickets().filter((ticket) => ticket.token !== revoked.token);
  save("seats", others);
}
