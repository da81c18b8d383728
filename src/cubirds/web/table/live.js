// The connection to a table: one socket, kept alive, and plain requests while it is down.

import { Refusal, request, socketTo } from "../lib/api.js";

/** @import {Message, Presence, State} from "../lib/types.js" */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state With the whole log.
 * @property {(presence: Presence) => void} presence
 * @property {(messages: Message[], isHistory: boolean) => void} chat
 * @property {() => void} offline Until the next state.
 * @property {(code: string) => void} refused `bad_token` or `no_such_table`; the connection has ended.
 */

const HEARTBEAT_MS = 5000;
const ECHO_MS = 1500;
const PING = JSON.stringify({ type: "ping" });
const RETRY_MS = [300, 700, 1500, 3000];
/** @type {Record<number, string>} */
const REFUSALS = { 4401: "bad_token", 4404: "no_such_table" };

export class Live {
  /** @type {State | undefined} */
  state;
  /** @type {WebSocket | undefined} */
  socket;
  failures = 0;
  silentBeats = 0;
  retry = 0;
  caughtUp = false;
  ended = new AbortController();

  /** @param {string} table @param {string | null} token @param {Listener} listener */
  constructor(table, token, listener) {
    this.table = table;
    this.token = token;
    this.listener = listener;
    // A sleeping phone's socket can die without a word.
    const wake = () => document.hidden || this.connect();
    document.addEventListener("visibilitychange", wake, this.ended);
    addEventListener("pageshow", (event) => event.persisted && wake(), this.ended);
    addEventListener("online", () => this.connect(), this.ended);
    addEventListener("offline", () => this.lost(), this.ended);
    this.heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
    this.connect();
  }

  connect() {
    if (this.ended.signal.aborted) return;
    this.hangUp();
    const socket = socketTo(`tables/${this.table}/live`);
    this.socket = socket;
    this.silentBeats = 0;
    socket.onopen = () => {
      socket.send(JSON.stringify({ token: this.token, page: true }));
      socket.send(PING);
    };
    socket.onclose = ({ code }) => (REFUSALS[code] ? this.refuse(REFUSALS[code]) : this.lost());
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.silentBeats = this.failures = 0;
      if (message.type === "table") this.receive(message);
      else if (message.type === "presence") this.listener.presence(message);
      else if (message.type === "chat") this.listener.chat(message.messages, !this.caughtUp);
      // The server sends what it has before it answers a ping, so the first pong ends the history.
      else if (message.type === "pong") this.caughtUp = true;
    };
  }

  beat() {
    if (!this.socket) return;
    if (++this.silentBeats > 2) this.lost();
    else if (this.socket.readyState === WebSocket.OPEN) this.socket.send(PING);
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

  lost() {
    this.hangUp();
    this.retry = setTimeout(() => this.connect(), RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
    this.poll();
  }

  /** Reads the state without the socket, which some networks block. */
  async poll() {
    const socketWorks = () => this.socket && !this.failures;
    if (socketWorks()) return;
    try {
      const state = await request("GET", `page/tables/${this.table}`, undefined, this.token);
      if (this.ended.signal.aborted || socketWorks() || state.version < (this.state?.version ?? 0)) return;
      this.receive(state);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.ended.signal.aborted || socketWorks()) return;
      if (Object.values(REFUSALS).includes(error.code)) this.refuse(error.code);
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
      await this.poll();
    }
  }

  /** @param {string} code */
  refuse(code) {
    this.close();
    this.listener.refused(code);
  }

  hangUp() {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  close() {
    this.ended.abort();
    clearInterval(this.heartbeat);
    this.hangUp();
  }
}
