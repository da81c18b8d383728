// The player's settings, kept in this browser.

import { load, save } from "../lib/storage.js";
import { speak } from "../words/words.js";
import { redraw } from "./shell.js";

const preferred = navigator.languages.find((tag) => /^(zh|en)/.test(tag));
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

const DEFAULTS = {
  language: preferred?.startsWith("zh") ? "zh" : "en",
  theme: "auto",
  speed: "normal",
  sound: true,
  askRefill: true,
  quickPlay: false,
  // Counted only as far as the offer of quick play lasts.
  laysConfirmed: 0,
  chat: true,
  notify: false,
  level: "easy",
  // The name as the server last gave it. Without `nameSent`, it is one that an earlier release had yet to send.
  name: "",
  nameSent: false,
};

export const settings = { ...DEFAULTS };

/** Reads what is stored, and takes the default for anything of the wrong type. */
export function applySettings() {
  const stored = load("settings");
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    Object.assign(settings, { [name]: typeof stored?.[name] === typeof usual ? stored[name] : usual });
  }
  const dark = settings.theme === "dark" || (settings.theme !== "light" && darkSystem.matches);
  const root = document.documentElement;
  root.dataset.theme = dark ? "dark" : "light";
  root.dataset.speed = settings.speed;
  root.lang = speak(settings.language);
  const sky = getComputedStyle(root).getPropertyValue("--sky");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", sky);
  redraw();
}

/**
 * Only what the player chose is stored, so the rest keeps following the browser.
 * @param {Partial<typeof DEFAULTS>} changes
 */
export function change(changes) {
  save("settings", { ...load("settings"), ...changes });
  applySettings();
}

darkSystem.addEventListener("change", applySettings);
addEventListener("storage", applySettings);
