import { lobby as en } from "../words/en/lobby.js";
import { withWords } from "../words/words.js";
import { lobby as zh } from "../words/zh/lobby.js";

export const words = withWords(en, zh);
