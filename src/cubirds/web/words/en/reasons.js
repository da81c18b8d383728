// Why one move is better than another. `cli/terminal/reasons.py` has the terminal's sentences.

/**
 * @typedef {object} Facts
 * @property {string} cards
 * @property {number} count
 * @property {string} name A player, who may be "You".
 * @property {number} row
 * @property {string} laid The name of a species.
 * @property {string} it The better move.
 * @property {string} other The worse move.
 */
/** @typedef {Record<import("../../lib/messages.js").Reason["code"], (facts: Facts) => string>} Sentences */

/** @param {string} text */
const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {Facts} facts */
const It = ({ it }) => capital(it);

/** @param {Facts} facts */
const take = ({ cards, row, laid }) => `take ${cards} from row ${row} by laying ${laid.toLowerCase()}s`;

/** @type {(facts: Facts, how: string) => string} */
const denied = (f, how) =>
  `${It(f)} does not let ${f.name === "You" ? "you" : f.name} take ${f.cards}${how}. ${capital(f.other)} does, in row ${f.row}.`;

/** @param {Facts} facts */
const flock = ({ count }) => (count > 1 ? "a big flock" : "a small flock");

const NO_FACT = "No single fact tells the moves apart";

export const reasons = {
  betterMove: { it: "the better move", other: "the played move" },
  thisMove: { it: "this move", other: "another move" },

  /** What is good about the better move. @type {Sentences} */
  merits: {
    wins_collection: (f) => `${It(f)} wins this turn, with a flock of ${f.cards}.`,
    wins_no_deal: (f) => `${It(f)} can empty the hand. Too few cards are left to deal, so the largest collection wins.`,
    avoids_no_deal: (f) => `${It(f)} keeps the game going, where a failed deal would lose it.`,
    discards_win: (f) => `${f.name} could win with ${f.cards} in hand. ${It(f)} can end the round, and discard them.`,
    stops_win: (f) => denied(f, " and win"),
    stops_sure_win: (f) => denied(f, " with a card that is known to be in hand, and win"),
    ends_round: (f) => `${It(f)} can empty the hand and end the round: another turn, and the others lose their cards.`,
    makes_flock: (f) => `${It(f)} leaves ${f.cards} in hand: ${flock(f)} to fly home.`,
    better_flock: (f) => `${It(f)} leaves ${f.cards} in hand: ${flock(f)} that does more for the collection.`,
    flock_now: (f) => `${It(f)} flies ${f.cards} home, which brings a win nearer.`,
    sets_up_win: (f) => `${It(f)} threatens to ${take(f)} next turn, and win.`,
    second_flock: (f) => `${It(f)} leaves one more flock in hand, for a later turn: ${f.cards}.`,
    denies_wanted: (f) => denied(f, " towards a flock that would win"),
    denies_flock: (f) => denied(f, " for a flock"),
    keeps_round: (f) => `${It(f)} lets the round go on.`,
    wait_for_big: (f) => `${It(f)} holds ${f.cards} back: with ${f.count} more they are a big flock, which keeps two.`,
    nears_win: (f) => `${It(f)} leaves ${f.cards} in hand, only ${f.count} short of a flock that wins.`,
    nears_end: (f) => `${It(f)} leaves only ${f.cards} to lay, so the next turn may end the round.`,
    sets_up_flock: (f) => `${It(f)} prepares to ${take(f)} next turn, for a flock.`,
    may_draw_flock: (f) => `${It(f)} may complete a flock: ${f.cards} in hand, and ${f.count} more needed.`,
    nears_flock: (f) => `${It(f)} leaves ${f.cards} in hand, only ${f.count} short of a flock.`,
    takes_more: (f) => `${It(f)} takes more cards: ${f.cards}.`,
    allows_draw: (f) => `${It(f)} takes nothing, and so leaves the choice of drawing.`,
    draws: (f) => `${It(f)} adds to the hand, which gives more to lay and to flock.`,
    stays_small: (f) => `${It(f)} keeps the hand at ${f.count}, which is easier to empty.`,
    no_fact: (f) => `${NO_FACT}. ${f.name} could next ${take(f)} after ${f.other}.`,
    no_fact_no_reply: (f) => `${NO_FACT}, and ${f.other} leaves the others nothing to take.`,
  },

  /** What is wrong with the reader's own move, without naming the better one. @type {Sentences} */
  misses: {
    wins_collection: () => "That misses a win this turn.",
    wins_no_deal: () => "That misses a win this turn.",
    avoids_no_deal: () => "That ends the game, with too few cards to deal and a larger collection elsewhere.",
    discards_win: (f) => `${f.name} already holds ${f.cards}, and could win with them.`,
    stops_win: (f) => `${f.name} could then ${take(f)}, and win.`,
    stops_sure_win: (f) => `${f.name} holds the cards to ${take(f)}, and win.`,
    ends_round: () => "That gives up a sure way to end the round.",
    makes_flock: () => "That leaves you no flock to fly home.",
    better_flock: () => "That allows a flock, but another does more for your collection.",
    flock_now: () => "Your collection can gain more than that now.",
    sets_up_win: () => "That sets up no win for your next turn.",
    second_flock: () => "That leaves you fewer flocks in hand than you could have.",
    denies_wanted: (f) => `${f.name} could then ${take(f)}, and a flock of them would win.`,
    denies_flock: (f) => `${f.name} could then ${take(f)}, for a flock.`,
    keeps_round: () => "That ends the round at once.",
    wait_for_big: (f) => `That keeps only one of ${f.cards}, and a big flock would keep two.`,
    nears_win: () => "That leaves you with fewer of the cards that could win.",
    nears_end: () => "That leaves you several species to get rid of before you can end the round.",
    sets_up_flock: () => "That prepares less for your next turn than you could.",
    may_draw_flock: () => "That gives up a chance of completing a flock.",
    nears_flock: () => "That leaves you further from one of your flocks than you need be.",
    takes_more: () => "That takes fewer cards than you could.",
    allows_draw: () => "That takes cards, so you may not draw.",
    draws: () => "That leaves you fewer cards to work with.",
    stays_small: () => "That makes your hand harder to empty.",
    no_fact: (f) => `No single fact tells that from the best move. ${f.name} could next ${take(f)}.`,
    no_fact_no_reply: () => "No single fact tells that from the best move, and it leaves the others nothing to take.",
  },
};
