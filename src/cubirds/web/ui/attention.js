// Calling a player back to the table.

import { words } from "../words/words.js";
import { change, settings } from "./settings.js";
import { toast } from "./shell.js";
import { sound } from "./sound.js";

/** Browsers have no notifications over plain HTTP. */
export const canNotify = () => window.isSecureContext && "Notification" in window;

/** @param {boolean} wanted */
export async function setNotify(wanted) {
  const notify = wanted && (await Notification.requestPermission()) === "granted";
  change({ notify });
  if (wanted && !notify) toast(words.notificationsBlocked);
}

/** @type {(text: string, delayMs?: number) => void} */
export function callPlayer(text, delayMs) {
  sound("turn", delayMs);
  if (!settings.notify || !canNotify() || document.hasFocus()) return;
  try {
    const notification = new Notification(words.cubirds, { body: text, icon: "static/art/icon-192.png" });
    notification.onclick = () => window.focus();
    addEventListener("focus", () => notification.close(), { once: true });
  } catch {
    // Phones show them only through a push service.
  }
}
