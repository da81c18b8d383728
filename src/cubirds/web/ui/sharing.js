// Sharing a game as a link that holds its whole record, and so needs no host to have kept it.

import { canPack, gameFragment, pack } from "../lib/game-link.js";
import { words } from "../words/words.js";
import { screenAddress } from "./addresses.js";
import { linkView } from "./links.js";
import { openDialog, redraw, toast } from "./shell.js";
import { loadSite } from "./site.js";

/** @type {(record: string, at?: number, query?: string) => Promise<void>} The link opens after `at` moves. */
export async function openGameLink(record, at = 0, query = "") {
  if (!canPack()) return toast(words.linkFaults.old_browser);
  const path = screenAddress("replay", query + gameFragment(await pack(record), at));
  loadSite().then(redraw);
  openDialog(() => ({ title: words.shareGame, body: [linkView(words.shareGame, path, words.shareGameExplained)] }));
}
