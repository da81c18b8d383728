// The rules and the tutorial.

import { game } from "./game.js";

/** @import {WithNumber} from "./game.js" */

export const help = {
  /** A heading, then paragraphs. */
  ruleSections: {
    cards: [
      "The goal and the cards",
      "You win as soon as your collection holds seven different species, or three birds each of two species.",
      "A card shows the sizes of its small and big flock at the top, and its number of copies at the bottom.",
    ],
    setup: [
      "Set-up",
      "Four rows start with three different birds each. Every player gets a hidden hand of eight cards, and one face-up bird to start their collection. The first player is drawn by lot.",
    ],
    lay: [
      "1. Lay",
      "Put all your cards of one species at the left or right end of a row. If the row already holds that species, you must take every card between the new birds and the old ones into your hand.",
    ],
    refill: [
      "2. Refill or draw",
      "If you took cards and the row is left with one species, choose an end. Cards from the draw pile are added there until the row holds two species.",
      "If you took nothing, you may draw two cards.",
    ],
    flock: [
      "3. Fly a flock home",
      "You may show all your cards of one species, if they number at least its small flock. One joins your collection, or two from a big flock, and the rest are discarded. You may fly one flock a turn.",
    ],
    round: [
      "The end of a round",
      "If you finish your turn with no cards, everybody discards their hand and is dealt eight new cards, and you move again. Rows and collections stay.",
      "If the draw and discard piles together cannot give everybody eight cards, the game ends instead. The most birds in a collection wins, and ties are shared.",
      "An empty draw pile is replaced by shuffling the discard pile. If both are empty, a draw or refill stops with what there was.",
    ],
    box: [
      "If you know the box",
      "In print, a round ends the moment a hand is empty. Here, as on Board Game Arena, the draw comes first: if you lay your last cards and take nothing, you may draw two and keep the round going.",
    ],
    thinking: [
      "Thinking time",
      "A turn that ended at once would show that you had no flock. So at a table with other people, the flock decision lasts a few seconds whatever you hold. With no flock, you need do nothing. If you have one, the table waits for you.",
      "A longer wait does hint at a flock. “Keep thinking” makes the table wait with any hand, so it can be a bluff.",
    ],
    screen: [
      "Reading the table",
      "The bar under a stack in your hand fills towards its small flock and, after the gap, its big one. The dots under a player’s birds count their collection, and a red frame marks a species that could win for them in one flock. “Needs 2 species or 3 birds” is how far they are from each way to win. Tap any player to see who is winning.",
      "With the memory aid, a dark number on a player’s bird counts the cards of that species known to be in their hand.",
      "With a mouse, drag a stack to a row’s end, or click a chosen end again. With a keyboard, use Tab, the arrows and Enter; 1 to 8 pick a stack, and Escape puts it back.",
    ],
  },
  cardColumns: ["Species", "Small flock", "Big flock", "Copies"],
  exampleBefore: "Two parrots laid on the left surround two owls and a flamingo.",
  exampleAfter: "You take those three cards, and the row closes up.",

  introduction: [
    "You pick up birds from four rows by surrounding them, and when you hold enough of one species, you fly them home as a flock.",
    "The first player with seven different species at home, or three birds each of two species, wins. Let’s play a few turns together.",
  ],
  begin: "Begin",
  /** @type {WithNumber} */
  resumeLesson: (step) => `Go on from step ${step}`,
  beginAgain: "Start again",
  notInThisLesson: "In a real game you could, but let’s follow the lesson.",
  waitForComputer: "Wait a moment: it’s the computer’s turn.",
  /** @type {(species: string[]) => string} */
  tapBirds: (species) =>
    `First tap the ${species.map((each) => game.speciesNames[each].toLowerCase()).join(" or ")} card in your hand.`,
  /** @type {(row: number, end: string) => string} */
  tapEnd: (row, end) => `Tap the marked space at the ${end} end of row\u00a0${row}.`,
  /** @type {WithNumber} */
  tapAnEnd: (row) => `Tap the plus sign at either end of row\u00a0${row}.`,
  /** @type {(label: string) => string} */
  pressButton: (label) => `Press “${label}”.`,
  leaveLesson: "Leave the tutorial",
  playForReal: "Play a real game",
  backToTable: "Back to the table",
  /** @type {Record<string, string>} */
  lessons: {
    take: "Birds that you surround are yours. Pick your parrots, then the left end of the top row, and lay them: you take everything between parrots and parrots.",
    smallFlock:
      "A flamingo says 2/3: two make a small flock, three a big one. You hold two, so fly them home. One stays in your collection.",
    watch: "Now the computer takes its turn in the same way.",
    takeAgain: "Your turn again. Lay your reed warbler at the right end of the second row, to surround the two robins.",
    refill:
      "Only warblers are left in that row, and a row needs two species. Choose either end, and the draw pile refills it.",
    wait: "Your three owls are a small flock, but four would be a big one, which keeps two birds. Flocking is optional: don’t flock yet.",
    takeNothing:
      "You always lay all your cards of a species. Lay the robins at the right end of the bottom row. It has no robins, so you take nothing.",
    draw: "When you take nothing, you may draw two cards. Try your luck.",
    bigFlock:
      "Two more owls: a big flock! Fly them home to keep two. That also empties your hand, which ends the round.",
    newRound:
      "Everybody got a new hand, and you move again. You have three owls at home and two flamingos. Find a lay that takes a flamingo!",
    win: "Three birds each of two species wins the game. Fly your flamingos home!",
    won: "Three owls and three flamingos: you win!",
    done: "That is the whole game: lay, take or draw, and flock. Seven different species wins too. And if the cards run too low for a new deal, the largest collection wins.",
  },
};
