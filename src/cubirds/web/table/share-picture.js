// Showing a game's picture, and handing it to another app or to the downloads.

import { h } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/shell.js";
import { words } from "../words/words.js";
import { inChatApp } from "./invitation.js";
import { paintGame } from "./picture.js";

/** The file is ready before the press on Share, since Safari allows no wait after it. @param {import("../board/model.js").BoardModel} model */
export async function openPicture(model) {
  const canvas = await paintGame(model);
  /** @type {Blob} */
  const png = await new Promise((done) => canvas.toBlob((blob) => done(/** @type {Blob} */ (blob))));
  // Not named after the table, whose id is its address.
  const files = [new File([png], "cubirds.png", { type: png.type })];
  const src = canvas.toDataURL();
  const canShare = navigator.canShare?.({ files });
  const save = () => saveFile(png, files[0].name);
  const share = () => navigator.share({ files }).catch((error) => error.name === "NotAllowedError" && save());
  const buttons = () =>
    h(
      "div.buttons",
      {},
      canShare && button(words.share, share, "primary"),
      button(words.savePicture, save, canShare ? "" : "primary"),
    );
  openDialog(() => ({
    title: words.sharePicture,
    name: "picture",
    // A chat app's own browser downloads nothing, and has a menu for a picture that is held.
    body: [h("img", { src, alt: words.pictureOfGame }), inChatApp ? h("p.reason", {}, words.holdPicture) : buttons()],
  }));
}
