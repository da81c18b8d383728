// Saving all of a device's games to one file, and reading such a file back.

import { connection } from "../connection/connection.js";
import { Refusal } from "../connection/refusal.js";
import { find, h } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { words } from "../words/words.js";
import { button } from "./controls.js";
import { engineProgress, engineTrouble } from "./device.js";
import { refusalText } from "./refusals.js";
import { openDialog, redraw } from "./shell.js";

/** @import {Device} from "../connection/device.js" */

/** @param {unknown} error */
function faultText(error) {
  const fault = error instanceof Refusal && words.importFaults[error.facts.fault ?? error.code];
  return fault ? words.sentences([fault, words.nothingChanged]) : refusalText(error);
}

/** @type {(device: Device, onImported: () => void) => void} */
function open(device, onImported) {
  /** In words only when shown, since the language may change. @type {(() => string) | undefined} */
  let outcome;
  let busy = false;

  /** @param {() => Promise<() => string>} work */
  async function attempt(work) {
    if (busy) return;
    [busy, outcome] = [true, () => words.working];
    redraw();
    outcome = await work().catch((error) => () => faultText(error));
    busy = false;
    redraw();
  }

  const exportGames = () =>
    attempt(async () => {
      const file = await device.exportGames();
      const name = `cubirds-games-${new Date().toLocaleDateString("sv")}.json`;
      saveFile(file, name);
      return () => words.exported(name);
    });

  /** @param {{target: HTMLInputElement}} event */
  async function importGames({ target }) {
    const file = target.files?.[0];
    if (!file) return;
    await attempt(async () => {
      const { added, known } = await device.importGames(file);
      onImported();
      return () => words.imported(added, known);
    });
    // The same file must count as a new choice.
    target.value = "";
  }

  openDialog(() => ({
    title: words.backUp,
    body: [
      h("p", {}, words.backUpExplained),
      h(
        "div.buttons",
        {},
        button(words.exportGames, exportGames, "primary"),
        button(words.importGames, () => find("dialog [type=file]")?.click()),
      ),
      h("input", { type: "file", hidden: true, onchange: importGames }),
      h("div", { role: "status" }, outcome && h("p.caution", {}, outcome())),
      busy && (engineTrouble() ?? engineProgress()),
    ],
  }));
}

/** Nothing on a server's page. @param {() => void} onImported Reads again whatever the screen shows of the games. */
export function backupButton(onImported) {
  const { device } = connection;
  return device && button(words.backUp, () => open(device, onImported));
}
