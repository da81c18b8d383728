// Whether a game is played live or over days.

import { SLOW_TURN_SECONDS } from "./constants.js";

/** In such a game people come and go, and are not missed. @param {{turn_seconds?: number | null}} options */
export const isOverDays = ({ turn_seconds }) => (turn_seconds ?? 0) >= SLOW_TURN_SECONDS;
