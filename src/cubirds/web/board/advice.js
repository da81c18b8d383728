// The engine's moves with their chances. Choosing one sets it up on the board, and plays nothing.

import { bird } from "../art/birds.js";
import { h } from "../lib/dom.js";
import { closeDialog } from "../lib/shell.js";
import { moveName, percent } from "../words/sentences.js";
import { words } from "../words/words.js";
import { spoken } from "./card.js";
import { choiceOf, speciesOf } from "./choice.js";

/** @typedef {{move: string, chance: number, preview: import("../lib/types.js").Preview}} Advice */

/** @type {(board: import("./board.js").Board, moves: Advice[]) => import("../lib/dom.js").Tag} */
export function adviceView(board, moves) {
  const { phase, hand } = board.state.view;
  const chosen = choiceOf(board.state, board.picked).move;
  const items = moves.map(({ move, chance }) => {
    const species = speciesOf(move);
    const name = moveName(move, phase, hand);
    const [kind, , row, end] = move.split(" ");
    const brief = kind === "lay" ? words.rowEnd(Number(row), end) : kind === "flock" ? words.flyHome : name;
    const content = [
      species && bird(species),
      h("span.move", { "aria-hidden": "true" }, h("span", {}, brief), h("b", {}, percent(chance))),
      spoken(words.labelled(name, words.chance(percent(chance)))),
    ];
    const onclick = () => {
      closeDialog();
      board.setUp(move);
    };
    const props = { type: "button", "aria-pressed": String(move === chosen), onclick };
    return h("li", { "data-move": move }, h("button", props, content));
  });
  return h("ol.advice", { "aria-label": words.bestMoves }, items);
}
