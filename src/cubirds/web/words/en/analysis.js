// The words of the analysis board.

/** @import {ByCode, WithText} from "./game.js" */
/** @typedef {(facts: {name: string, owner: string, count: number, copies: number, row: number}) => string} Fault */

export const analysis = {
  pad: "Birds to add",
  /** @type {WithText} */
  adding: (place) => `${place} – tap its birds`,
  leftToRight: ", left to right",
  removeLast: "Remove the last bird",
  nextPlace: "Next",
  handLabel: "Hand",
  collection: "Collection",
  known: "Known",
  handSize: "Cards in hand",
  orderExplained: "It is your turn. The others follow in order of play.",
  fewer: "one fewer",
  more: "one more",
  decision: "Decision",
  /** @type {ByCode} */
  phases: { lay: "Lay", draw: "Draw", flock: "Flock" },
  discardPile: "Discard pile",
  discardPileHint: "A rough count will do.",
  knownCards: "Known cards",
  knownCardsHint: "Those that you saw the others take, and that they still hold.",
  clear: "Clear the board",
  analyse: "Analyse",
  edit: "Edit",
  allMoves: "All moves",
  /** @type {(chance: string, best: string) => string} */
  standing: (chance, best) =>
    `Winning chance ${chance}, ${chance === best ? "the best there is" : `against ${best} at best`}.`,
  sharePosition: "Link to this position",
  shareExplained: "The whole position is in the link, your hand included.",
  badLink: "This link holds no position that can be read here. Check that all of it was copied.",
  linkMayBeCut: "The link may have been cut short. Check the position under Edit.",
  boardMustWait: "You can use the analysis board once your rated game is over.",
  /** @type {Record<string, Fault>} */
  faults: {
    too_many: ({ name, count, copies }) =>
      `There are ${count} ${name.toLowerCase()}s here, and the game has ${copies}.`,
    too_many_known: ({ owner }) => `${owner} has more known cards than cards in hand.`,
    total: ({ count }) => `That makes ${count} cards, and the game has 110. Check the hands and the discard pile.`,
    empty_row: ({ row }) => `Row ${row} is empty. A row always holds cards.`,
    split_row: ({ name, row }) =>
      `The ${name.toLowerCase()}s in row ${row} are apart. In a row, a species stays together.`,
    one_species: ({ row }) => `Row ${row} holds one species. While the pile has cards, a row is refilled to two.`,
    no_collection: ({ owner }) => `${owner} must have a bird in the collection: everybody starts with one.`,
    no_piles: () => "Both piles are empty, so there is nothing to draw.",
    already_won: ({ owner }) => `${owner} would have won already, with that collection.`,
    empty_hand: ({ owner }) => `${owner} must hold a card: an empty hand would have ended the round.`,
  },
};
