import { puzzles as en } from "../words/en/puzzles.js";
import { withWords } from "../words/words.js";
import { puzzles as zh } from "../words/zh/puzzles.js";

export const words = withWords(en, zh);
