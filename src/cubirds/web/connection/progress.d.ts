// The part of the connection that keeps a player's progress. It goes by this device's calendar.

import type { Progress, PuzzleResult } from "../lib/messages.js";
import type { GameSource } from "./study.js";

export interface ProgressKeeper {
  progress(): Promise<Progress>;
  /** Call it after every answer. Only the first for a puzzle moves the rating. */
  notePuzzle(result: PuzzleResult): Promise<Progress>;
  /** The player failed to find a better move than the one at this index of the game, so it comes back on a later day. */
  keepMistake(mistake: { game: GameSource; move: number }): Promise<void>;
}
