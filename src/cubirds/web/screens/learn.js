// The tutorial: the real board, with a coach and only the lesson's moves on offer.

import { bird } from "../art/birds.js";
import { iconButton } from "../art/icons.js";
import { Board, notice } from "../board/board.js";
import { logView } from "../board/log.js";
import { motionLeft } from "../board/motion.js";
import { explain, request } from "../lib/api.js";
import { button, link } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { navigate, openDialog, redraw } from "../lib/shell.js";
import { sound } from "../lib/sound.js";
import { tickets } from "../lib/storage.js";
import { callPlayer } from "../table/attention.js";
import { flypast } from "../table/ending.js";
import { Visit } from "../table/visit.js";
import { words } from "../words/words.js";
import { POSITION, STEPS } from "./lesson.js";
import { pageView } from "./page.js";
import { rulesButton } from "./rules.js";
import { openSettings } from "./settings.js";

/** @import {State} from "../lib/types.js" */

const PAUSE_MS = 450;

/** @returns {import("../lib/shell.js").Screen} */
export function learnScreen() {
  const table = new URLSearchParams(location.search).get("table")?.match(/^[\w-]+$/)?.[0];
  const exit = table ? `t/${table}` : "./";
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
  const visit = seated ? new Visit(table, ({ status }) => status === "playing" && call()) : undefined;

  function call() {
    if (!called) callPlayer(words.gameStarted);
    called = true;
    redraw();
  }

  const tableNotice = () => called && notice("people", words.gameStarted, link(words.backToTable, exit));

  const pause = () => new Promise((done) => setTimeout(done, motionLeft() && motionLeft() + PAUSE_MS));

  /** @type {(played: string[]) => Promise<State>} */
  const after = (played) => request("POST", "page/lesson", { position: POSITION, moves: played });

  /** @type {(state: State, allowed: string[]) => void} */
  function show(state, allowed) {
    if (closed) return;
    const shown = {
      ...state,
      view: { ...state.view, legal: state.view.legal.filter((move) => allowed.includes(move)) },
    };
    board ??= new Board(shown, { play, think: () => {} }, frame);
    board.show(shown, state.view.log.slice(board.state.view.log.length));
  }

  /** Every state is fetched first, so that a failed request leaves the step as it was. @param {string[]} added */
  async function advance(added) {
    if (busy) return;
    busy = true;
    try {
      const lengths = added.length ? added.map((_, i) => i + 1) : [0];
      const states = await Promise.all(lengths.map((length) => after([...moves, ...added.slice(0, length)])));
      const last = /** @type {State} */ (states.pop());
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

  /** @param {string} move */
  const play = (move) => advance([move, ...(STEPS[step].replies ?? [])]);

  /** @param {State} state */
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
          link(words.rules, "rules"),
        ),
      ],
    }));
  }

  /** @returns {import("../board/board.js").Frame} */
  function frame() {
    const { state } = /** @type {Board} */ (board);
    const text = state.view.to_move ? words.lessons.watch : words.lessons[STEPS[step]?.name ?? "won"];
    const count = h("b", { translate: "no" }, `${Math.min(step + 1, STEPS.length)}/${STEPS.length}`);
    const leave = [{ name: "leave", label: words.finish, primary: true, run: () => navigate(exit) }];
    return {
      tools: [
        rulesButton(),
        iconButton("settings", words.settings, openSettings),
        iconButton("close", words.leaveLesson, () => navigate(exit)),
      ],
      notices: [tableNotice(), h("div.coach", { "data-step": step }, bird("O"), h("p", {}, count, " ", text))],
      side: [h("section.panel", {}, h("h2", {}, words.log), logView(state))],
      prompt: (usual) => (state.result ? { ...usual, actions: leave } : usual),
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
        button(words.begin, () => advance([]).then(redraw), "primary"),
      ),
    );

  function close() {
    closed = true;
    board?.close();
    visit?.close();
  }

  return { title: () => words.learn, view: () => board?.view() ?? introduction(), close };
}
