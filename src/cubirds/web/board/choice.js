// A move in the making: what the player has picked so far, read against the legal moves.

import { stacks } from "../lib/species.js";

/** @import {End, Preview, State} from "../lib/types.js" */

/**
 * @typedef {object} Picked
 * @property {string} [species]
 * @property {string} [place] A row's end, such as `1 left`.
 * @property {string} [pointed] The place under the mouse or the focus.
 * @property {string} [move] A move that is made without birds: a refill, a draw or a pass.
 */

/**
 * @typedef {object} Choice
 * @property {string[]} pickable The species that can be laid, or flocked with the best flock first.
 * @property {string | undefined} species
 * @property {string | undefined} move What the main button would play.
 * @property {string | undefined} shown The move being previewed: that one, or until it is chosen the one pointed at.
 * @property {Preview | undefined} preview
 * @property {Drawn} [drawn]
 */

/** @typedef {{move: string, preview: Preview, instead: string}} Drawn A move to look at, and the one played instead. */

const NO_BIRDS = "none";

/** The species that a move lays or flocks. @param {string} move */
export const speciesOf = (move) => move.match(/^(?:lay|flock) (\w)/)?.[1];

/** What a player would pick to make a move. @type {(move: string) => Picked} */
export function pickedBy(move) {
  const [, , row, end] = move.split(" ");
  const species = speciesOf(move);
  return species ? { species, place: row && `${row} ${end}` } : { species: NO_BIRDS, move };
}

/** @type {(drawn: Drawn, own: boolean) => Choice} Only its player's own hand shows the stack. */
export function drawnChoice(drawn, own) {
  const species = own ? speciesOf(drawn.move) : undefined;
  return { pickable: [], species, move: undefined, shown: drawn.move, preview: drawn.preview, drawn };
}

/** @type {(state: State, picked: Picked) => Choice} */
export function choiceOf(state, picked) {
  const { phase, legal } = state.view;
  const { previews } = state.page;
  // A lesson may allow only the pass. The flock that it turns down is still shown.
  const offered = legal.join() === "pass" ? Object.keys(previews) : legal;
  const named = offered.flatMap((move) => speciesOf(move) ?? []);
  const pickable = [...new Set(named)];
  let species = pickable.find((letter) => letter === picked.species);
  let move = legal.find((each) => each === picked.move);
  let pointed;
  if (phase === "flock") {
    const worth = (/** @type {string} */ letter) => {
      const { reason, kept } = previews[`flock ${letter}`];
      return reason === "collection" ? 3 : kept.length;
    };
    pickable.sort((a, b) => worth(b) - worth(a));
    if (!move) species ??= pickable[0];
    move ??= species && `flock ${species}`;
  } else if (phase === "lay") {
    if (stacks(state.view.hand).length === 1) species = pickable[0];
    [move, pointed] = [picked.place, picked.pointed].map((place) => legal.find((m) => m === `lay ${species} ${place}`));
  }
  const shown = move ?? pointed;
  return { pickable, species, move, shown, preview: shown ? previews[shown] : undefined };
}

/**
 * The legal move that a row's end stands for.
 * @type {(state: State, choice: Choice, row: number, end: End) => string | undefined}
 */
export function moveAt({ view }, choice, row, end) {
  const move = view.refill_row === row ? `refill ${end}` : `lay ${choice.species} ${row} ${end}`;
  return view.legal.includes(move) ? move : undefined;
}
