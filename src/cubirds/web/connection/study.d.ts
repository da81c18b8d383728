// The part of the connection that studies a game or a position.

import type {
  Analysis,
  Choice,
  EnteredPosition,
  Replay,
  ReviewDone,
  ReviewInProgress,
  TableReplay,
} from "../lib/messages.js";

/** A finished table, or a record. */
export type GameSource = { table: string } | { record: string };

export interface Study {
  replayTable(table: string, token?: string): Promise<TableReplay>;
  replayRecord(file: Blob): Promise<Replay>;
  /** Starts a review, or tells how far it is. Ask again until it is done. Up to eight moves can go `first`. */
  review(game: GameSource, first?: number[]): Promise<ReviewInProgress | ReviewDone>;
  /** The legal moves after so many of a game's, each compared with the played one and with the `best`. */
  choices(game: GameSource, moves: number, best: string): Promise<Choice[]>;
  analyse(position: EnteredPosition): Promise<Analysis>;
}
