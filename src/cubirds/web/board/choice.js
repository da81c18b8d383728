// A move in the making: what the player has picked so far, read against the legal moves.

import { stacks } from "../lib/species.js";

/** @import {End, Preview, State} from "../lib/types.js" */

/** @typedef {{species?: string, place?: string, pointed?: string}} Picked A place is a row's end, such as `1 left`. */

/**
 * @typedef {object} Choice
 * @property {string[]} pickable The species that can be laid or flocked.
 * @property {string | undefined} species
 * @property {string | undefined} move What the main button would play.
 * @property {string | undefined} shown The move being previewed, which a pointer may make another.
 * @property {Preview | undefined} preview
 * @property {Drawn} [drawn]
 */

/** @typedef {{move: string, preview: Preview, instead: string}} Drawn A move to look at, and the one played instead. */

/** What a player would pick to make a move. @type {(move: string) => Picked} */
export function pickedBy(move) {
  const [kind, what, row, end] = move.split(" ");
  return kind === "refill" ? {} : { species: what, place: row && `${row} ${end}` };
}

/** @type {(drawn: Drawn, own: boolean) => Choice} Only its player's own hand shows the stack. */
export function drawnChoice(drawn, own) {
  const species = own ? pickedBy(drawn.move).species : undefined;
  return { pickable: [], species, move: undefined, shown: drawn.move, preview: drawn.preview, drawn };
}

/** @type {(state: State, picked: Picked) => Choice} */
export function choiceOf(state, picked) {
  const { phase, legal } = state.view;
  const { previews } = state.page;
  // A lesson may allow only the pass. The flock that it turns down is still shown.
  const offered = legal.join() === "pass" ? Object.keys(previews) : legal;
  const named = offered.filter((move) => /^(lay|flock) /.test(move)).map((move) => move.split(" ")[1]);
  const pickable = [...new Set(named)];
  let species = pickable.find((letter) => letter === picked.species);
  let move;
  let shown;
  if (phase === "flock") {
    const worth = (/** @type {string} */ letter) => {
      const { reason, kept } = previews[`flock ${letter}`];
      return reason === "collection" ? 3 : kept.length;
    };
    species ??= [...pickable].sort((a, b) => worth(b) - worth(a))[0];
    move = species && `flock ${species}`;
  } else if (phase === "lay") {
    if (stacks(state.view.hand).length === 1) species = pickable[0];
    [move, shown] = [picked.place, picked.pointed].map((place) => legal.find((m) => m === `lay ${species} ${place}`));
  }
  shown ??= move;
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
