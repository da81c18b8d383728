// The home page's one line about the player's own mistakes, on the days when some are waiting.

import { icon } from "../art/icons.js";
import { connection } from "../connection/connection.js";
import { h } from "../lib/dom.js";
import { screenAddress } from "../ui/addresses.js";
import { redraw } from "../ui/shell.js";
import { words } from "../words/words.js";

/** Returns the line's view. @param {{signal: AbortSignal}} ended */
export function waitingMistakes(ended) {
  let waiting = 0;
  async function read() {
    // The list of games tells of a host that is out of reach.
    waiting = (await connection.progress().catch(() => ({ waiting }))).waiting;
    redraw();
  }
  read();
  // A phone keeps the page open from one day to the next.
  document.addEventListener("visibilitychange", () => document.hidden || read(), ended);
  const props = { key: "mistakes", href: screenAddress("mistakes") };
  return () => waiting > 0 && h("a.reminder.waiting-mistakes", props, icon("hint"), words.mistakesWaiting(waiting));
}
