// A replay's dialogs: its menu with the seed's check, and the start of a practice game.

import { addressOf } from "../analysis/position.js";
import { icon } from "../art/icons.js";
import { logView } from "../board/log.js";
import { loadSite, sitDown } from "../lib/api.js";
import { button, field, form, link, select, submitButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { openDialog, redraw } from "../lib/shell.js";
import { seenHashes } from "../lib/storage.js";
import { chosenLevel, levelChooser, settingsView } from "../screens/settings.js";
import { linkView } from "../table/invitation.js";
import { fullName } from "../words/sentences.js";
import { addressOf as replayAddress } from "./address.js";
import { sourceOf } from "./moments.js";
import { sha256 } from "./sha256.js";
import { words } from "./words.js";

/** @import {Replay} from "./replay.js" */
/** @import {Moment, Opened} from "./moments.js" */

/** The hash is worked out here, since it is the server that is being checked. @param {Opened} game */
export function seedCheck({ seed, table }) {
  const hash = sha256(seed);
  const seen = seenHashes().find((each) => (table ? each.table === table : each.hash === hash))?.hash;
  return { hash, seen, outcome: seen ? (seen === hash ? "same" : "different") : "unseen" };
}

/** @param {Opened} game */
function seedView(game) {
  const { hash, seen, outcome } = seedCheck(game);
  /** @type {(label: string, value: string) => import("../lib/dom.js").Tag} */
  const fact = (label, value) => h("p.hint", {}, words.labelled(label, ""), h("code", {}, value));
  return h(
    "div.seed",
    { class: outcome },
    h("p", {}, seen && icon(seen === hash ? "check" : "warning"), words.seedChecks[outcome]),
    fact(words.seed, game.seed),
    fact(words.seedHash, hash),
    seen && seen !== hash && fact(words.hashSeen, seen),
  );
}

/** The moment as the player to move saw it. @param {Moment} moment */
function analysisLink({ view, hands }) {
  /** @type {<T>(seats: T[]) => T[]} */
  const round = (seats) => [...seats.slice(view.to_move), ...seats.slice(0, view.to_move)];
  const position = {
    ...view,
    hand: hands[view.to_move],
    collections: round(view.collections),
    others: round(view.hand_sizes).slice(1),
    known: round(view.known).slice(1),
  };
  return link(words.analyseMoment, addressOf(position));
}

/** @param {string} record @param {string} name */
function download(record, name) {
  const href = URL.createObjectURL(new Blob([record], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: `cubirds-${name}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {Replay} replay */
export function openMenu({ game, at, side, board }) {
  const moment = game.frames[at];
  const openLog = () => openDialog(() => ({ title: words.log, name: "tall", body: [logView(board.state)] }));
  const openLink = () => {
    loadSite().then(redraw);
    const path = `replay/${game.table}${replayAddress({ at, side })}`;
    openDialog(() => ({ title: words.shareReplay, body: [linkView(words.shareReplay, path, words.shareExplained)] }));
  };
  openDialog(() => {
    const actions = h(
      "div.menu",
      {},
      button(words.log, openLog),
      button(words.record, () => download(game.record, game.table ?? game.seed)),
      game.table && [button(words.shareReplay, openLink), link(words.backToTable, `t/${game.table}`)],
      !["refill", "over"].includes(moment.view.phase) && analysisLink(moment),
      link(words.openRecord, "replay"),
      link(words.home, "./"),
    );
    return { title: words.menu, body: [actions, seedView(game), settingsView(), h("p.hint", {}, words.replayKeys)] };
  });
}

/** @param {Replay} replay */
export function openPractice({ game, at, seat: shown, board }) {
  const { seats } = board.state;
  let seat = shown;
  const choose = (/** @type {string} */ chosen) => {
    seat = Number(chosen);
  };
  const start = () => sitDown("page/practice", { ...sourceOf(game), moves: at, seat, level: chosenLevel() });
  loadSite().then(redraw);
  openDialog(() => {
    const choices = seats.map((_, each) => [String(each), fullName(seats, each)]);
    const fields = form(
      "form.fields",
      start,
      h("p", {}, words.practiceExplained),
      field(words.playAs, select(words.playAs, choices, String(seat), choose)),
      field(words.level, levelChooser()),
      submitButton(words.startGame),
    );
    return { title: words.tryAgainFromHere, body: [fields] };
  });
}
