import { analysis as en } from "../words/en/analysis.js";
import { withWords } from "../words/words.js";
import { analysis as zh } from "../words/zh/analysis.js";

export const words = withWords(en, zh);
