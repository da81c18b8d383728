import { iconButton } from "../art/icons.js";
import { levels } from "../lib/api.js";
import { field, segments, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { change, settings } from "../lib/settings.js";
import { openDialog } from "../lib/shell.js";
import { canNotify, setNotify } from "../table/attention.js";
import { levelName } from "../words/sentences.js";
import { LANGUAGES, words } from "../words/words.js";

/** @type {(label: string, name: "language" | "theme" | "speed", choices: string[][]) => import("../lib/dom.js").Tag} */
const choice = (label, name, choices) =>
  field(
    label,
    segments(label, choices, settings[name], (value) => change({ [name]: value })),
  );

export const notifyToggle = () => canNotify() && toggle(words.notify, settings.notify, setNotify);

export const settingsView = () =>
  h(
    "div.fields",
    {},
    choice(
      words.languageLabel,
      "language",
      Object.entries(LANGUAGES).map(([code, { language }]) => [code, language]),
    ),
    choice(words.theme, "theme", Object.entries(words.themes)),
    choice(words.motion, "speed", Object.entries(words.speeds)),
    toggle(words.sound, settings.sound, (sound) => change({ sound })),
    toggle(words.askRefill, settings.askRefill, (askRefill) => change({ askRefill })),
    notifyToggle(),
  );

export const openSettings = () => openDialog(() => ({ title: words.settings, body: [settingsView()] }));

/** @param {string} [classes] */
export const soundButton = (classes) =>
  iconButton(
    settings.sound ? "sound" : "muted",
    settings.sound ? words.mute : words.unmute,
    () => change({ sound: !settings.sound }),
    classes,
  );

export const chosenLevel = () => (levels().includes(settings.level) ? settings.level : levels()[0]);

export function levelChooser() {
  const choices = levels().map((name) => [name, levelName(name)]);
  return segments(words.level, choices, chosenLevel(), (level) => change({ level }));
}
