// The status line: whose turn it is, what they are deciding, and the buttons that decide it.

import { change } from "../lib/settings.js";
import { countOf } from "../lib/species.js";
import {
  cardList,
  endingReason,
  hasCompany,
  isYou,
  lastDeed,
  seatName,
  standinName,
  verdict,
} from "../words/sentences.js";
import { words } from "../words/words.js";

/** @import {Preview, State} from "../lib/types.js" */
/** @import {Choice} from "./choice.js" */

/** @typedef {{name: string, label: string, run?: () => unknown, primary?: boolean}} Action Disabled without `run`. */
/** @typedef {{title: string, detail: string, warning?: boolean, actions: Action[]}} Prompt */
/** @typedef {{play: (move: string) => unknown, think: () => unknown}} Moves */

/** What a move does to the round or the game, or "". @type {(state: State, preview: Preview | undefined) => string} */
function consequence(state, preview) {
  if (preview?.reason === "collection") return words.winsTheGame;
  if (preview?.reason === "no_deal") return words.endsTheGame(verdict(state, preview.winners));
  return preview?.ends_round ? words.endsTheRound : "";
}

/** @type {(state: State, preview: Preview) => string} */
export function laySentence(state, preview) {
  if (preview.taken) return words.willTake(cardList(preview.taken), preview.refills);
  const canDraw = state.view.draw_count + state.view.discard_count > 0;
  return consequence(state, preview) || words.willTakeNothing(canDraw);
}

/** @type {(state: State, choice: Choice, moves: Moves) => Prompt} */
function lay(state, { species, move, shown, preview }, { play }) {
  const actions = [{ name: "lay", label: words.lay, primary: true, run: move ? () => play(move) : undefined }];
  if (!species) {
    const title = isYou(state, state.view.to_move)
      ? words.pickBirds
      : words.pickBirdsAs(seatName(state.seats, state.view.to_move));
    return { title, detail: lastDeed(state), actions };
  }
  const birds = words.birds(species, countOf(state.view.hand, species));
  if (!shown || !preview) return { title: words.pickEnd(birds), detail: words.endsExplained, actions };
  const title = words.layIn(birds, Number(shown.split(" ")[2]));
  return { title, detail: laySentence(state, preview), warning: preview.ends_round, actions };
}

/** @type {(state: State, choice: Choice, moves: Moves) => Prompt} */
function refill({ view }, { move }, { play }) {
  const stopAsking = () => {
    change({ askRefill: false });
    play(view.legal[0]);
  };
  const actions = [
    { name: "stop-asking", label: words.dontAskAgain, run: stopAsking },
    { name: "left", label: words.ends.left, primary: move === "refill left", run: () => play("refill left") },
    { name: "right", label: words.ends.right, primary: move !== "refill left", run: () => play("refill right") },
  ];
  return { title: words.refillRow(view.refill_row ?? 0), detail: words.refillExplained, actions };
}

/** @type {(state: State, move: string, play: Moves["play"]) => Action["run"]} */
const ifLegal = (state, move, play) => (state.view.legal.includes(move) ? () => play(move) : undefined);

/** @type {(state: State, choice: Choice, moves: Moves) => Prompt} */
function draw(state, { move }, { play }) {
  const { previews } = state.page;
  const ending = consequence(state, previews.pass);
  const actions = [
    { name: "pass", label: words.dontDraw, primary: move === "pass", run: ifLegal(state, "pass", play) },
    {
      name: "draw",
      label: words.draw(previews.draw.drawn),
      primary: move !== "pass",
      run: ifLegal(state, "draw", play),
    },
  ];
  const detail = ending ? words.ifNoDraw(ending) : words.drawExplained;
  return { title: words.drawQuestion, detail, warning: Boolean(ending), actions };
}

/** @type {(state: State, choice: Choice, moves: Moves) => Prompt} */
function flock(state, { move, pickable, species = pickable[0] }, { play, think }) {
  const passing = move === "pass";
  const preview = state.page.previews[`flock ${species}`];
  const counting = state.think_remaining !== null && !state.thinking;
  const keepThinking = { name: "think", label: words.keepThinking, run: counting ? think : undefined };
  const pass = state.held ? undefined : ifLegal(state, "pass", play);
  if (!species || !preview) {
    const endTurn = { name: "pass", label: words.endTurn, primary: true, run: pass };
    const actions = !counting ? [endTurn] : passing ? [keepThinking, endTurn] : [keepThinking];
    const ending = consequence(state, state.page.previews.pass);
    const detail = ending || (counting ? words.windowExplained : words.tableWaits);
    return { title: words.noFlock, detail, warning: Boolean(ending), actions };
  }
  const actions = [
    // It stays when the window ends, or the other buttons would move under a finger.
    ...(state.options.think_seconds && hasCompany(state) ? [keepThinking] : []),
    { name: "pass", label: words.dontFlock, primary: passing, run: pass },
    { name: "flock", label: words.flyHome, primary: !passing, run: ifLegal(state, `flock ${species}`, play) },
  ];
  const title = words.flockQuestion(words.birds(species, countOf(state.view.hand, species)));
  const ending = consequence(state, preview);
  const more = ending || (pickable.length > 1 ? words.otherFlocks : "");
  const outcome = passing ? words.willNotFlock : words.sentences([words.willKeep(preview.kept.length), more]);
  return { title, detail: state.held ? words.passHeld : outcome, warning: !passing && preview.ends_round, actions };
}

/** @type {(state: State, choice: Choice, moves: Moves) => Prompt} */
export function promptOf(state, choice, moves) {
  const { phase, legal, to_move } = state.view;
  if (state.result) return { title: verdict(state, state.result.winners), detail: endingReason(state), actions: [] };
  if (phase !== "over" && legal.length) return { lay, refill, draw, flock }[phase](state, choice, moves);
  const name = state.seats[to_move].standin ? standinName(state, to_move) : seatName(state.seats, to_move);
  const title = words.deciding[phase](name);
  return { title, detail: state.warming_up ? words.warmingUp : lastDeed(state), actions: [] };
}
