// One visit to a table: which seat this browser holds, what the server last said, and what the player asks of it.

import { explain, Refusal, request } from "../lib/api.js";
import { closeDialog, redraw, toast } from "../lib/shell.js";
import { dropTicket, keepHash, keepTicket, tickets } from "../lib/storage.js";
import { signed } from "../words/sentences.js";
import { words } from "../words/words.js";
import { Chat } from "./chat.js";
import { Live } from "./live.js";

/** @import {MyGame, Presence, State} from "../lib/types.js" */
/** @import {Ticket} from "../lib/storage.js" */

/** The ways in, best first: a private link, this tab's own seat, this browser's. @type {(table: string) => Ticket[]} */
function ticketsFor(table) {
  const token = location.hash.slice(1);
  const kept = [history.state?.ticket, ...tickets()].filter((ticket) => ticket?.table === table);
  const linked = /^[\w-]+$/.test(token) && !kept.some((ticket) => ticket.token === token);
  return linked
    ? [{ table, token }, ...kept]
    : kept.sort((a, b) => Number(b.token === token) - Number(a.token === token));
}

export class Visit {
  /** @type {State | undefined} */
  state;
  /** @type {Presence | undefined} */
  presence;
  receivedAt = 0;
  online = true;
  missing = false;
  closed = false;
  /** While it is not yet known whether the player has a seat here from another device. */
  seeking = false;
  /** After a rated game, the new rating and its change. */
  rating = "";
  sending = "";
  chat = new Chat(this);

  /** @param {string} table @param {(state: State) => void} onState */
  constructor(table, onState) {
    this.table = table;
    this.onState = onState;
    this.tickets = ticketsFor(table);
    this.live = this.enter();
    if (!this.ticket) this.seekSeat();
  }

  /** Joining gives a player their own seat back. It would seat anybody else too, so first the server is asked. */
  async seekSeat() {
    this.seeking = true;
    try {
      /** @type {{games: MyGame[]}} */
      const { games } = await request("GET", "me/games");
      if (games.some(({ table, seat }) => table === this.table && seat !== null)) {
        const ticket = await request("POST", `tables/${this.table}/join`, {});
        if (this.closed) return;
        this.live.close();
        this.tickets = [ticket];
        this.live = this.enter();
        return;
      }
    } catch (error) {
      // They can still watch, and the connection tells of its own troubles.
      if (!(error instanceof Refusal)) throw error;
    }
    this.note({ seeking: false });
  }

  async readRating() {
    /** @type {{games: MyGame[]}} */
    const { games } = await request("GET", "me/history").catch(() => ({ games: [] }));
    const { seats = [], seat = null, rating_change: change } = games.find(({ table }) => table === this.table) ?? {};
    if (seat !== null && typeof change === "number")
      this.note({ rating: words.qualified(String(seats[seat].rating), signed(change)) });
  }

  /** @returns {Ticket | undefined} */
  get ticket() {
    return this.tickets[0];
  }

  enter() {
    // This takes a token out of the address bar. The history entry keeps it through a reload where storage cannot.
    history.replaceState({ ticket: this.ticket }, "", location.pathname + location.search);
    return this.connect(this.ticket?.token ?? null);
  }

  /** @param {string | null} token @returns {Live} */
  connect(token) {
    let proved = false;
    return new Live(this.table, token, {
      state: (state) => {
        if (!proved && this.ticket) keepTicket(this.ticket);
        if (!proved && !state.result) keepHash(this.table, state.seed_sha256);
        if (token) this.seeking = false;
        proved = true;
        this.state = state;
        this.online = true;
        this.receivedAt = performance.now();
        this.onState(state);
      },
      presence: (presence) => this.note({ presence }),
      offline: () => this.note({ online: false }),
      chat: (messages, isHistory) => this.chat.receive(messages, isHistory),
      refused: (code) => (code === "bad_token" ? this.loseSeat() : this.loseTable()),
    });
  }

  /** @param {Partial<Visit>} news */
  note(news) {
    Object.assign(this, news);
    redraw();
  }

  loseTable() {
    if (this.ticket) dropTicket(this.ticket);
    closeDialog();
    this.note({ missing: true });
  }

  loseSeat() {
    this.seeking = false;
    const revoked = /** @type {Ticket} */ (this.ticket);
    dropTicket(revoked);
    this.tickets = this.tickets.filter((ticket) => ticket.token !== revoked.token);
    this.live = this.enter();
    if (!this.ticket) toast(words.refusals.bad_token);
  }

  /** On a shared device, looks at the table from another seat. @param {number} seat */
  turnTo(seat) {
    this.live.close();
    this.live = this.connect(this.ticket?.tokens?.[seat] ?? null);
  }

  /** Counts down a time that the last state gave. @param {number} seconds */
  left(seconds) {
    return seconds - (performance.now() - this.receivedAt) / 1000;
  }

  /** Whether the server agreed. @type {(method: string, path: string, body?: object) => Promise<boolean>} */
  async act(method, path, body) {
    try {
      await this.live.act(method, path, body);
      return true;
    } catch (error) {
      // The table moved on first. If that has not shown here by now, the socket is dead.
      if (error instanceof Refusal && ["stale_version", "not_your_turn"].includes(error.code)) this.live.connect();
      else explain(error);
      return false;
    }
  }

  /** Sends one move a version. @param {string} move */
  async play(move) {
    const version = this.state?.version;
    const attempt = `${version} ${move}`;
    if (this.sending === attempt) return;
    this.sending = attempt;
    await this.act("POST", "moves", { move, version });
    this.sending = "";
  }

  think() {
    return this.act("POST", "think", { version: this.state?.version });
  }

  close() {
    this.closed = true;
    this.live.close();
  }
}
