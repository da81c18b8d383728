// The tutorial: the real board, with a coach and only the lesson's moves on offer.

import { bird } from "../art/birds.js";
import { flypast } from "../art/flypast.js";
import { iconButton } from "../art/icons.js";
import { Board } from "../board/board.js";
import { logPanel } from "../board/log.js";
import { motionLeft } from "../board/motion.js";
import { connection } from "../connection/connection.js";
import { h } from "../lib/dom.js";
import { tickets } from "../lib/storage.js";
import { TableClient } from "../table/client.js";
import { hasStarted, tableModel } from "../table/model.js";
import { screenAddress, tableAddress } from "../ui/addresses.js";
import { callPlayer } from "../ui/attention.js";
import { button, link } from "../ui/controls.js";
import { withEngine } from "../ui/device.js";
import { notice } from "../ui/notice.js";
import { pageView } from "../ui/page.js";
import { explain } from "../ui/refusals.js";
import { rulesButton } from "../ui/rules.js";
import { openSettings } from "../ui/settings-dialog.js";
import { navigate, openDialog, redraw } from "../ui/shell.js";
import { sound } from "../ui/sound.js";
import { words } from "../words/words.js";
import { POSITION, STEPS } from "./lesson.js";

/** @import {Surroundings} from "../board/board.js" */
/** @import {Move, PageState} from "../lib/messages.js" */
/** @import {GameState} from "../table/model.js" */

const PAUSE_MS = 450;

/** @returns {import("../ui/shell.js").Screen} */
export function learnScreen() {
  const table = new URLSearchParams(location.search).get("table")?.match(/^[\w-]+$/)?.[0];
  const exit = table ? tableAddress(table) : "./";
  /** @type {Board | undefined} */
  let board;
  /** @type {string[]} */
  let moves = [];
  let step = 0;
  let busy = false;
  let closed = false;
  let called = false;
  // A learner who has a seat stays connected, and is told when the others are ready.
  const seated = table && tickets().some((ticket) => ticket.table === table);
  const client = seated ? new TableClient(table, ({ status }) => status === "playing" && call()) : undefined;

  function call() {
    if (!called) callPlayer(words.gameStarted);
    called = true;
    redraw();
  }

  const tableNotice = () => called && notice("people", words.gameStarted, link(words.backToTable, exit));

  const pause = () => new Promise((done) => setTimeout(done, motionLeft() && motionLeft() + PAUSE_MS));

  /** @type {(state: PageState, allowed: string[]) => void} */
  function show(state, allowed) {
    if (closed || !hasStarted(state)) return;
    const model = { ...tableModel(state), allowed };
    board ??= new Board(model, surroundings, { play, think: () => {} });
    board.show(model, model.view.log.slice(board.model.view.log.length));
  }

  /** Every state is fetched first, so that a failed request leaves the step as it was. @param {string[]} added */
  async function advance(added) {
    if (busy) return;
    busy = true;
    try {
      const lengths = added.length ? added.map((_, i) => i + 1) : [0];
      const states = await Promise.all(
        lengths.map((length) => connection.lesson(POSITION, [...moves, ...added.slice(0, length)])),
      );
      const last = /** @type {GameState} */ (states.pop());
      for (const state of states) {
        show(state, []);
        await pause();
      }
      moves = [...moves, ...added];
      step += added.length ? 1 : 0;
      busy = false;
      show(last, STEPS[step]?.allowed ?? []);
      if (last.result) finish(last);
    } catch (error) {
      busy = false;
      explain(error);
    }
  }

  /** @param {Move} move */
  const play = (move) => advance([move.text, ...(STEPS[step].replies ?? [])]);

  /** @param {GameState} state */
  async function finish(state) {
    await pause();
    if (closed) return;
    sound("ending");
    openDialog(() => ({
      title: words.youWin,
      name: "ending",
      body: [
        flypast(state.view.collections[0]),
        h("p", {}, words.lessons.done),
        h(
          "div.buttons",
          {},
          link(table ? words.backToTable : words.playForReal, exit, "primary"),
          link(words.rules, screenAddress("rules")),
        ),
      ],
    }));
  }

  /** @returns {Surroundings} */
  function surroundings() {
    const { model } = /** @type {Board} */ (board);
    const text = model.view.to_move ? words.lessons.watch : words.lessons[STEPS[step]?.name ?? "won"];
    const count = h("b", { translate: "no" }, `${Math.min(step + 1, STEPS.length)}/${STEPS.length}`);
    const leave = [{ name: "leave", label: words.finish, primary: true, run: () => navigate(exit) }];
    return {
      tools: [
        rulesButton(),
        iconButton("settings", words.settings, openSettings),
        iconButton("close", words.leaveLesson, () => navigate(exit)),
      ],
      notices: [tableNotice(), h("div.coach", { "data-step": step }, bird("O"), h("p", {}, count, " ", text))],
      side: [logPanel(model)],
      prompt: (usual) => (model.result ? { ...usual, actions: leave } : usual),
    };
  }

  const introduction = () =>
    pageView(
      words.learn,
      h("div.notices", { role: "status" }, tableNotice()),
      h(
        "section.panel.introduction",
        {},
        flypast("FOTDPMR"),
        words.introduction.map((text) => h("p", {}, text)),
        button(words.begin, () => withEngine(() => advance([]).then(redraw)), "primary"),
      ),
    );

  function close() {
    closed = true;
    board?.close();
    client?.close();
  }

  return { title: () => words.learn, view: () => board?.view() ?? introduction(), close };
}
