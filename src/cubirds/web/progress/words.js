import { progress as en } from "../words/en/progress.js";
import { withWords } from "../words/words.js";
import { progress as zh } from "../words/zh/progress.js";

export const words = withWords(en, zh);
