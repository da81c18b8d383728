// Following the lobby.

import { request } from "../lib/api.js";
import { KeptSocket } from "../lib/socket.js";

/**
 * Tells the listener each list of tables, or nothing when the server is out of reach. Returns a way to stop.
 * @param {(tables?: import("../lib/types.js").Listing[]) => void} listener
 */
export function watchLobby(listener) {
  const socket = new KeptSocket("lobby/live", {
    message: ({ type, tables }) => type === "lobby" && listener(tables),
    async poll() {
      const { tables } = await request("GET", "lobby").catch(() => ({}));
      if (!socket.closed && !socket.works) listener(tables);
    },
  });
  return () => socket.close();
}
