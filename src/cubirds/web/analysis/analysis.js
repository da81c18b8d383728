// The analysis board: a position is tapped in, and then shown on the board with the engine's ranking.

import { iconButton } from "../art/icons.js";
import { adviceView } from "../board/advice.js";
import { Board, notice } from "../board/board.js";
import { choiceOf, pickedBy } from "../board/choice.js";
import { ENGINE_PATIENCE_MS, loadSite, Refusal, refusalText, request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { find, h } from "../lib/dom.js";
import { openDialog, redraw } from "../lib/shell.js";
import { frameView } from "../screens/page.js";
import { openSettings } from "../screens/settings.js";
import { linkView } from "../table/invitation.js";
import { moveName, percent } from "../words/sentences.js";
import { Editor } from "./editor.js";
import { addressOf, emptyPosition, mayBeCut, positionOf } from "./position.js";
import { words } from "./words.js";

/** @import {Advice} from "../board/advice.js" */
/** @import {State} from "../lib/types.js" */

const BEST_FEW = 3;

/** The link of the position last entered, for somebody who leaves the board and comes to it again. */
let draft = "";

/**
 * The editor and the ranking each have their history entry, so Back goes from one to the other.
 * @typedef {{editing?: boolean, aside?: import("./editor.js").Aside}} Entry
 */

/** @type {(entry: Entry, address: string) => void} */
function keepEntry(entry, address) {
  try {
    history.replaceState(entry, "", address);
  } catch {
    // Safari refuses when a held key asks too often.
  }
}

/** @param {unknown} error */
function faultText(error) {
  const facts = error instanceof Refusal ? error.facts : {};
  if (facts.code === "in_rated_game") return words.boardMustWait;
  const owner = facts.seat ? words.player(facts.seat + 1) : words.you;
  return (
    words.faults[facts.fault]?.({ ...facts, owner, name: words.speciesNames[facts.species] }) ?? refusalText(error)
  );
}

/** @type {(answer: {view: State["view"], moves: Advice[]}, edit: () => void, share: () => void, doubtful: boolean) => Board} */
function rankedBoard({ view, moves, ...warnings }, edit, share, doubtful) {
  const page = { ...warnings, previews: Object.fromEntries(moves.map(({ move, preview }) => [move, preview])) };
  const seats = view.hand_sizes.map(() => ({ bot: null, named: false }));
  const state = /** @type {State} */ ({ seat: 0, seats, view, page, options: { memory_aid: true }, result: null });
  const ranking = () => [
    h("div.ranking", { tabindex: 0, role: "group", "aria-label": words.allMoves }, adviceView(board, moves)),
  ];

  /** @type {(usual: import("../board/prompt.js").Prompt) => import("../board/prompt.js").Prompt} */
  function prompt(usual) {
    const actions = [{ name: "edit", label: words.edit, primary: true, run: edit }];
    const shown = view.phase === "lay" || board.picked.species ? choiceOf(state, board.picked).shown : moves[0].move;
    const advice = moves.find(({ move }) => move === shown);
    if (!advice) return { ...usual, actions };
    const detail = words.sentences([
      words.standing(percent(advice.chance), percent(moves[0].chance)),
      view.phase === "lay" ? usual.detail : "",
    ]);
    return { title: moveName(advice.move, view.phase, view.hand), detail, actions };
  }

  const openRanking = () => openDialog(() => ({ title: words.allMoves, body: ranking() }));
  const board = new Board(state, { play: () => {}, think: () => {} }, () => ({
    kind: "analysed",
    caption: words.analysisBoard,
    tools: [
      iconButton("log", words.allMoves, openRanking, "narrow-only"),
      iconButton("link", words.sharePosition, share),
      iconButton("settings", words.settings, openSettings),
    ],
    notices: [doubtful && notice("warning", words.linkMayBeCut), adviceView(board, moves.slice(0, BEST_FEW))],
    side: [h("section.panel", {}, h("h2", {}, words.allMoves), ranking())],
    prompt,
  }));
  board.picked = pickedBy(moves[0].move);
  return board;
}

/** @returns {import("../lib/shell.js").Screen} */
export function screen() {
  /** @type {Entry} */
  const entry = history.state ?? {};
  const fragment = location.hash.slice(1);
  const linked = positionOf(fragment);
  const resumed = fragment ? undefined : positionOf(draft.split("#")[1] ?? "");
  let editor = new Editor(linked ?? resumed ?? emptyPosition(), changed, entry.aside);
  /** @type {Board | undefined} */
  let board;
  /** In words only when shown, since the language may change. @type {(() => string) | undefined} */
  let fault = location.hash && !linked ? () => words.badLink : undefined;
  /** The address of the position that the engine is working on. */
  let asked = "";

  function changed() {
    [fault, asked] = [undefined, ""];
    draft = addressOf(editor.position);
    keepEntry({ editing: true, aside: editor.aside }, draft);
    redraw();
  }

  /** @param {boolean} editing */
  const addEntry = (editing) => history.pushState({ editing, aside: editor.aside }, "", addressOf(editor.position));

  function edit() {
    addEntry(true);
    turnTo();
  }

  function clear() {
    // A new entry, so that Back undoes a slip of the thumb.
    history.pushState(null, "", "analysis");
    editor = new Editor(emptyPosition(), changed);
    changed();
    scrollTo(0, 0);
  }

  /** @param {Board} [next] */
  function turnTo(next) {
    board = next;
    redraw();
    scrollTo(0, 0);
    find("h1")?.focus();
  }

  function share() {
    loadSite().then(redraw);
    const body = () => [linkView(words.sharePosition, addressOf(editor.position), words.shareExplained)];
    openDialog(() => ({ title: words.sharePosition, body: body() }));
  }

  /** @param {boolean} byLink */
  async function analyse(byLink) {
    if (asked) return;
    const address = addressOf(editor.position);
    [fault, asked] = [undefined, address];
    redraw();
    try {
      const answer = await request("POST", "page/analysis", editor.position, null, { patience: ENGINE_PATIENCE_MS });
      if (asked === address) {
        if (!byLink) {
          changed();
          addEntry(false);
        }
        turnTo(rankedBoard(answer, edit, share, byLink && mayBeCut(fragment)));
      }
    } catch (error) {
      if (asked === address) fault = () => faultText(error);
    }
    if (asked === address) asked = "";
    redraw();
  }
  if (!entry.editing && linked?.rows.every(Boolean) && (linked.hand || linked.phase !== "lay")) analyse(true);

  const editorView = () =>
    frameView(
      "plain wide analysis",
      h("h1", { tabindex: -1 }, words.analysisBoard),
      h(
        "div.editor",
        { onkeydown: (/** @type {KeyboardEvent} */ event) => editor.onKey(event) },
        editor.placesView(),
        editor.optionsView(clear),
        editor.padView(
          h("div", { role: "alert" }, fault && h("p.caution", {}, fault())),
          button(asked ? words.engineThinks : words.analyse, () => analyse(false), "primary"),
        ),
      ),
    );

  function close() {
    asked = "";
    board?.close();
  }

  return { view: () => board?.view() ?? editorView(), title: () => words.analysisBoard, close };
}
