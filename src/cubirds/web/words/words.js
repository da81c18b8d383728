// The words of the chosen language. Each Chinese file has the type of its English twin, so none can be missing.

import { device as enDevice } from "./en/device.js";
import { game as enGame } from "./en/game.js";
import { help as enHelp } from "./en/help.js";
import { site as enSite } from "./en/site.js";
import { device as zhDevice } from "./zh/device.js";
import { game as zhGame } from "./zh/game.js";
import { help as zhHelp } from "./zh/help.js";
import { site as zhSite } from "./zh/site.js";

export const LANGUAGES = {
  en: { ...enGame, ...enSite, ...enHelp, ...enDevice },
  zh: { ...zhGame, ...zhSite, ...zhHelp, ...zhDevice },
};

export let words = LANGUAGES.en;

/** Switches language, and returns its tag. @param {string} language */
export function speak(language) {
  words = language === "zh" ? LANGUAGES.zh : LANGUAGES.en;
  return words.tag;
}

/**
 * `words`, and more that only some screens load.
 * @type {<T extends object>(en: T, zh: T) => T & typeof words}
 */
export const withWords = (en, zh) =>
  new Proxy(/** @type {any} */ ({}), {
    get: (_, name) => Reflect.get(words === LANGUAGES.zh ? zh : en, name) ?? Reflect.get(words, name),
  });
