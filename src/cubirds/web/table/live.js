// The connection to a table.

import { Refusal, request } from "../lib/api.js";
import { KeptSocket } from "../lib/socket.js";

/** @import {Message, Presence, State} from "../lib/types.js" */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state With the whole log.
 * @property {(presence: Presence | undefined) => void} presence It is not known without a socket.
 * @property {(messages: Message[], isHistory: boolean) => void} chat
 * @property {() => void} offline Until the next state.
 * @property {(code: string, wasAway: boolean) => void} refused `bad_token` or `no_such_table`; the connection has ended.
 */

const ECHO_MS = 1500;
/** @type {Record<number, string>} */
const REFUSALS = { 4401: "bad_token", 4404: "no_such_table" };

export class Live {
  /** @type {State | undefined} */
  state;
  caughtUp = false;

  /** @param {string} table @param {string | null} token @param {Listener} listener */
  constructor(table, token, listener) {
    this.table = table;
    this.token = token;
    this.listener = listener;
    this.socket = new KeptSocket(`tables/${table}/live`, {
      hello: { token, page: true },
      message: (message) => this.hear(message),
      poll: (lasting) => this.poll(lasting),
      isFinal: (code, worked) => code in REFUSALS && this.refuse(REFUSALS[code], !worked),
    });
  }

  connect() {
    this.socket.connect();
  }

  /** @param {any} message */
  hear(message) {
    if (message.type === "table") this.receive(message);
    else if (message.type === "presence") this.listener.presence(message);
    else if (message.type === "chat") this.listener.chat(message.messages, !this.caughtUp);
    // The server sends what it has before it answers a ping, so the first pong ends the history.
    else if (message.type === "pong") this.caughtUp = true;
  }

  /** @param {State} state */
  receive(state) {
    if (state.view) {
      const first = state.view.log[0]?.n ?? Number.POSITIVE_INFINITY;
      state.view.log = [...(this.state?.view?.log.slice(0, first) ?? []), ...state.view.log];
    }
    this.state = state;
    this.listener.state(state);
  }

  /** Reads the state without the socket. @param {boolean} lasting Whether to stand in for the socket's presence too. */
  async poll(lasting) {
    const { socket, table, token } = this;
    const isNeeded = () => !socket.closed && !socket.works;
    try {
      if (lasting && token) await request("POST", `page/tables/${table}/here`, undefined, token);
      const state = await request("GET", `page/tables/${table}`, undefined, token);
      if (!isNeeded() || state.version < (this.state?.version ?? 0)) return;
      this.receive(state);
      this.listener.presence(undefined);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!isNeeded()) return;
      if (Object.values(REFUSALS).includes(error.code)) this.refuse(error.code, true);
      else this.listener.offline();
    }
  }

  /**
   * Acts as the seat. The new state comes by the socket.
   * @type {(method: string, path: string, body?: object) => Promise<void>}
   */
  async act(method, path, body) {
    try {
      const { version } = await request(method, `tables/${this.table}/${path}`, body, this.token);
      // A socket that does not bring the player's own move is dead, and the heartbeat would be slow to tell.
      setTimeout(() => (this.state?.version ?? 0) < version && this.connect(), ECHO_MS);
    } finally {
      if (!this.socket.works) await this.poll(false);
    }
  }

  /** @type {(code: string, wasAway: boolean) => true} */
  refuse(code, wasAway) {
    this.close();
    this.listener.refused(code, wasAway);
    return true;
  }

  close() {
    this.socket.close();
  }
}
