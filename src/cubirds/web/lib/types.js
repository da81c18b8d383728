// What the server sends. A set of cards is a string of species letters.

/**
 * @typedef {object} Event Which fields are set depends on the type.
 * @property {number} n
 * @property {"deal" | "lay" | "refill" | "draw" | "flock" | "pass" | "reshuffle" | "round_end" | "over"} type
 * @property {number} seat
 * @property {string} species
 * @property {number} count
 * @property {number} kept
 * @property {number} row
 * @property {End} end
 * @property {string} taken
 * @property {string} [cards]
 * @property {string} phase
 * @property {string} reason
 * @property {boolean} [standin] A stand-in did it, in the place of the seat's player.
 */

/** @typedef {"left" | "right"} End */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {string} hand
 * @property {string[]} rows
 * @property {string[]} collections
 * @property {string[]} known
 * @property {number} to_move
 * @property {"lay" | "refill" | "draw" | "flock" | "over"} phase
 * @property {number | null} refill_row
 * @property {number[]} hand_sizes
 * @property {number} draw_count
 * @property {number} discard_count
 * @property {string[]} legal
 * @property {Event[]} log
 */

/**
 * @typedef {object} Preview
 * @property {string} laid
 * @property {string} taken
 * @property {boolean} refills
 * @property {number} drawn
 * @property {string} kept
 * @property {boolean} ends_round
 * @property {number[]} winners
 * @property {"collection" | "no_deal" | null} reason
 */

/**
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {string | null} bot
 * @property {boolean} named
 * @property {boolean} reserved
 * @property {string | null} invited
 * @property {boolean} resigned
 * @property {boolean} [timed_out] With `resigned`: the player lost a rated game by missing turns.
 * @property {number} [missed_turns] Their last turns in a row that a stand-in made.
 * @property {"clock" | "absent" | "resigned" | null} standin
 * @property {number} score
 */

/**
 * @typedef {object} Options
 * @property {number} think_seconds
 * @property {number} bot_seconds
 * @property {number | null} turn_seconds
 * @property {boolean} memory_aid
 * @property {boolean} shared_device
 * @property {boolean} hints
 * @property {boolean} public
 * @property {boolean} rated
 */

/**
 * @typedef {object} Page What the server works out for the page, so that the page holds no rules.
 * @property {Record<string, Preview>} previews
 * @property {number} round
 * @property {boolean} deal_fails
 * @property {Record<string, number>[]} threats
 * @property {string | null} [unseen]
 * @property {number | null} handover_in
 */

/** @typedef {{winners: number[], reason: "collection" | "no_deal" | "resigned" | "abandoned" | "capped"}} Result */

/**
 * @typedef {object} State `view` and `page` are null while the table is waiting.
 * @property {string} table
 * @property {number | null} seat
 * @property {number | null} host
 * @property {Options} options
 * @property {"waiting" | "playing" | "over"} status
 * @property {Seat[]} seats
 * @property {number} version
 * @property {View} view
 * @property {Page} page
 * @property {Result | null} result
 * @property {number | null} think_remaining
 * @property {number | null} clock_remaining
 * @property {boolean} held
 * @property {boolean} thinking
 * @property {boolean} warming_up
 * @property {boolean} hints
 * @property {boolean} practice
 * @property {boolean} [paired]
 * @property {boolean} [waits_for_presence]
 * @property {string | null} rematch
 * @property {{started: boolean, seated: number[], invited: number[]} | null} [rematch_state]
 * @property {string} seed_sha256
 * @property {string | null} seed
 */

/** @typedef {Pick<State, "table" | "status" | "options" | "result"> & {seats: (Seat & {rating?: number | null, provisional?: boolean})[], updated: number}} Listing */
/** @typedef {Listing & {seat: number | null, my_turn: boolean, rating_change?: number | null}} MyGame */
/** @typedef {{name: string | null, rating: number | null, provisional: boolean, rated_games: number}} Profile */

/** @typedef {{n: number, seat: number | null, text?: string, phrase?: string, erased?: boolean}} Message */
/** @typedef {{connected: boolean[], spectators: number}} Presence */

export {};
