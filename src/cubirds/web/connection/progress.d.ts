// The part of the connection that keeps a player's progress. It goes by this device's calendar.

import type { GameProgress, KeptMistake, Progress, PuzzleResult } from "../lib/messages.js";
import type { GameSource } from "./study.js";

export interface ProgressKeeper {
  progress(): Promise<Progress>;
  /** Call it after every answer. Only the first for a puzzle moves the rating. */
  notePuzzle(result: PuzzleResult): Promise<Progress>;
  /** The player failed to find a better move than the one at this index of the game, so it comes back on a later day. */
  keepMistake(mistake: { game: GameSource; move: number }): Promise<void>;
  /** Those that are due today, the oldest first. */
  waitingMistakes(): Promise<KeptMistake[]>;
  /** Only the day's first answer counts. A right one ends the mistake, and a wrong one puts it off to a later day. */
  noteMistake(answer: { id: string; solved: boolean }): Promise<void>;

  gameProgress(): Promise<GameProgress>;
  /** Grades the player's own seat at a finished table: by its review if there is one, and otherwise by a quick pass. */
  gradeGame(table: string): Promise<void>;

  eraseProgress(): Promise<void>;
}
