// Telling the player why something that they asked for failed.

import { Refusal } from "../connection/refusal.js";
import { words } from "../words/words.js";
import { toast } from "./shell.js";

/** Why a request failed. @param {unknown} error */
export function refusalText(error) {
  if (!(error instanceof Refusal)) throw error;
  return words.refusals[error.code] ?? words.refusals.unavailable;
}

/** @param {unknown} error */
export const explain = (error) => toast(refusalText(error));
