// The lobby's socket, and plain requests while it is down.

import { request, socketTo } from "../lib/api.js";

const RETRY_MS = 3000;

/**
 * Tells the listener each list of tables, or nothing when the server is out of reach. Returns a way to stop.
 * @param {(tables?: import("../lib/types.js").Listing[]) => void} listener
 */
export function watchLobby(listener) {
  const ended = new AbortController();
  /** @type {WebSocket | undefined} */
  let socket;
  let retry = 0;

  function hangUp() {
    clearTimeout(retry);
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
  }

  function connect() {
    hangUp();
    const opened = socketTo("lobby/live");
    socket = opened;
    opened.onmessage = ({ data }) => {
      const { type, tables } = JSON.parse(data);
      if (type === "lobby") listener(tables);
    };
    opened.onclose = async () => {
      const { tables } = await request("GET", "lobby").catch(() => ({}));
      if (ended.signal.aborted || socket !== opened) return;
      listener(tables);
      retry = setTimeout(connect, RETRY_MS);
    };
  }

  // A sleeping phone's socket can die without a word.
  document.addEventListener("visibilitychange", () => document.hidden || connect(), ended);
  addEventListener("online", connect, ended);
  connect();
  return () => {
    ended.abort();
    hangUp();
  };
}
