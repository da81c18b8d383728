// Who this browser is, from table to table: a secret in storage, with a copy in a cookie that outlasts the storage.

import { send } from "./http.js";
import { forgetSeats, load, save } from "./storage.js";

/** @param {string} text */
const isSecret = (text) => /^[\w-]{22,128}$/.test(text);

/** `crypto.randomUUID` is missing over plain HTTP. */
const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

let inCookie = "";

/** If the server cannot be asked for the cookie, this fails: a new secret would replace the player's own. @returns {Promise<string>} */
export async function playerSecret() {
  if (!isSecret(load("player"))) {
    const { secret } = await send("GET", "page/secret");
    // Another request or another tab may have settled it meanwhile.
    if (!isSecret(load("player"))) save("player", isSecret(secret) ? secret : newSecret());
  }
  const secret = load("player");
  if (inCookie !== secret) {
    inCookie = secret;
    send("PUT", "page/secret", { secret }).catch(() => (inCookie = ""));
  }
  return secret;
}

/** The seats of the person who was here before do not go with the browser. @param {string} secret */
export function becomePlayer(secret) {
  forgetSeats();
  save("player", secret);
}

/** The secret or token at the start of a link's fragment, without whatever a sentence put after it. @param {string} fragment */
export function secretIn(fragment) {
  const ours = fragment.match(/^[0-9a-f]{32}(?![0-9a-f])/)?.[0];
  const any = fragment.match(/^[\w-]*/)?.[0] ?? "";
  const isCutShort = /^[0-9a-f]{0,31}$/.test(any);
  return ours ?? (isSecret(any) && !isCutShort ? any : undefined);
}

// Another tab has become somebody else, and this one may be showing a hand.
addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (key === "cubirds.player" && oldValue && newValue) location.reload();
});
