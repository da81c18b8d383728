// A table's page: the waiting room, and then the game.

import { loadSite } from "../lib/api.js";
import { link } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, redraw } from "../lib/shell.js";
import { loadingView, pageView } from "../screens/page.js";
import { words } from "../words/words.js";
import { callPlayer } from "./attention.js";
import { Game } from "./game.js";
import { Visit } from "./visit.js";
import { waitingView } from "./waiting.js";

/** @param {string} table @returns {import("../lib/shell.js").Screen} */
export function tableScreen(table) {
  /** @type {Game | undefined} */
  let game;
  let waited = false;
  const visit = new Visit(table, (state) => {
    if (state.status === "waiting") {
      waited = true;
      return redraw();
    }
    if (!game && waited) {
      closeDialog();
      callPlayer(words.gameStarted);
    }
    game ??= new Game(visit, state);
    game.receive(state);
  });
  loadSite().then(redraw);

  function missingView() {
    const ways = h("div.buttons", {}, link(words.home, "./", "primary"), link(words.lobby, "lobby"));
    if (visit.state) return pageView(words.tableClosed, h("p", {}, words.closedExplained), ways);
    const causes = words.sentences([words.maybeClosed, words.checkTheLink]);
    return pageView(words.refusals.no_such_table, h("p", {}, causes), ways);
  }

  function view() {
    if (visit.missing) return missingView();
    if (!visit.state || visit.seeking) return loadingView(visit.online ? words.loading : words.reconnecting);
    return game ? game.board.view() : waitingView(visit, visit.state);
  }

  function close() {
    // Going away from "play now" means no longer wanting a game. The tutorial's address keeps the table in it.
    if (visit.waitsForStrangers && !location.href.includes(table)) visit.leave().catch(() => {});
    visit.close();
    game?.close();
  }

  const title = () => (game ? game.title() : visit.state ? words.waitingRoom : "");
  return { view, title, close };
}
