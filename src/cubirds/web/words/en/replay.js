// The words of replays, reviews and practice games.

/** @import {ByCode, WithNumber, WithText} from "./game.js" */
/** @typedef {(facts: {cards: string, count: number, name: string, row: number}) => string} Reason */

/** @param {string} text */
const inSentence = (text) => text[0].toLowerCase() + text.slice(1);

export const replay = {
  openExplained: "A record is a game as text. Choose or drop its file, or paste it.",
  chooseFile: "Choose a file",
  pasteHere: "Paste a record here",
  open: "Open",
  /** The server gives a cause in each language. @param {{en: string, zh: string}} causes */
  causeIn: (causes) => causes.en,
  /** @type {(line: number, cause: string) => string} */
  faultInLine: (line, cause) => `The record cannot be opened. Line ${line}: ${cause}.`,
  /** @type {WithText} */
  faultInRecord: (cause) => `${cause[0].toUpperCase()}${cause.slice(1)}.`,
  falseResult: "The record’s result line does not fit its moves, so it is ignored.",
  recordTooLarge: "That is too large for a record on this server.",

  steps: { first: "Start", back: "Step back", forward: "Step forward", last: "End", key: "Next key moment" },
  movesMade: "Moves made",
  /** @type {(made: number, all: number) => string} */
  moveOf: (made, all) => `${made} of ${all}`,
  side: "Hands shown",
  /** @type {WithText} */
  sideOf: (name) => `${name}’s side`,
  allHands: "All hands",
  recordEnds: "The record ends here",
  replayKeys: "Keys: ← and → step, Home and End jump, and Shift with an arrow goes to a key moment.",
  shareReplay: "Link to this moment",
  shareExplained: "Whoever opens this link can step through the game, and see every hand.",
  analyseMoment: "Analyse this moment",
  seed: "Seed",
  hashSeen: "Hash seen during the game",
  /** @type {ByCode} */
  seedChecks: {
    same: "The seed matches the hash that this browser saw before the game ended.",
    different: "The seed does not match the hash that this browser saw before the game ended.",
    unseen: "This browser did not see the game being played. If you noted its hash, compare it with this one.",
  },

  reviewExplained: "The engine goes through every move, finds those that mattered, and tells luck from skill.",
  startReview: "Review the game",
  /** @type {(done: number, all: number) => string} */
  reviewing: (done, all) => `The engine has judged ${done} of ${all} moves…`,
  /** @type {WithNumber} */
  reviewsAhead: (count) => `Waiting for the engine. Games ahead of this one: ${count}.`,
  reviewMustWait: "This game starts from a position, so its review waits until your rated game is over.",
  reviewReady: "The review is ready.",
  chart: "Each player’s winning chance through the game. The table below has the figures.",
  accounts: ["Chance here", "Own errors", "Others’ errors", "Luck"],
  luckExplained:
    "Errors and luck are points of winning chance over the whole game. Luck is the cards, and differences too small to blame. Each chance rests on what that player could know, so they need not add up to 100%.",
  keyMoments: "Key moments",
  noKeyMoments: "No move was clearly worse than the engine’s.",
  /** @type {ByCode} */
  verdicts: { inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" },
  /** @type {(played: string, better: string) => string} */
  playedAndBetter: (played, better) => `✕ Played: ${inSentence(played)}.\n✓ Better: ${inSentence(better)}.\n`,
  /** @type {Record<string, Reason>} */
  reasons: {
    wins_collection: () => "A flock would have won the game.",
    wins_no_deal: () => "Ending the round would have won: too few cards were left to deal.",
    loses_no_deal: () => "The move ends the game, with too few cards to deal and a larger collection elsewhere.",
    makes_winning_flock: ({ cards }) => `The better lay leaves ${cards} in hand: a flock that wins.`,
    makes_flock: ({ cards, count }) => `The better lay leaves ${cards} in hand: a flock that keeps ${count}.`,
    leaves_win: ({ cards, name }) => `${name} can now reach ${cards}, and win with them.`,
    leaves: ({ cards, name }) => `${name} can now reach ${cards}, for a flock.`,
    gives_up: ({ cards }) => `The move gives up ${cards}, most of a flock or more.`,
    takes: ({ cards }) => `The better lay takes ${cards}.`,
    takes_nothing: ({ cards }) => `The choice of drawing was worth more than ${cards}.`,
    exposes: ({ cards, row }) => `The move puts ${cards} in row ${row}, where the others gain more from it.`,
    ends_round: ({ count }) => `Ending the round would have cost the others their cards: ${count} in all.`,
    keeps_round: () => "The move ends the round, which was worth keeping open.",
    draws: () => "Two more cards were worth having.",
    stays_small: ({ count }) => `With a hand of only ${count}, ending the round stays within reach.`,
    flock_now: ({ cards, count }) => `Flying ${cards} home keeps ${count} for good.`,
    wait_for_big: ({ cards }) => `With ${cards} more, it would have been a big flock.`,
    outlook: () => "The cards were worth more in the hand for now.",
  },

  tryAgain: "Try again",
  tryAgainFromHere: "Try again from here",
  practiceExplained:
    "Play on from this moment against the computer, unrated and with hints. The cards that you had not seen are dealt afresh.",
  playAs: "Play as",
};
