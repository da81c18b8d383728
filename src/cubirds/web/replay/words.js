import { replay as en } from "../words/en/replay.js";
import { withWords } from "../words/words.js";
import { replay as zh } from "../words/zh/replay.js";

export const words = withWords(en, zh);
