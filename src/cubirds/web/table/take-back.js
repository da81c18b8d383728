// The button that takes a move back. Where that is too late, it says why, or offers to practise the turn again.

import { iconButton } from "../art/icons.js";
import { connection } from "../connection/connection.js";
import { classes, h } from "../lib/dom.js";
import { tableAddress } from "../ui/addresses.js";
import { button } from "../ui/controls.js";
import { practiseFrom } from "../ui/practice.js";
import { closeDialog, openDialog, toast } from "../ui/shell.js";
import { standing } from "../words/sentences.js";
import { words } from "../words/words.js";

/** @import {TableClient} from "./client.js" */
/** @import {GameScreen} from "./game-screen.js" */

/** @param {TableClient} client */
function offerPractice({ table, followed }) {
  const practise = () => {
    closeDialog();
    practiseFrom(() => connection.practiseLastTurn(table, followed.token), tableAddress(table));
  };
  openDialog(() => ({
    title: words.tooLateToTakeBack,
    body: [
      h("p", {}, words.practiseTurnExplained),
      h("div.buttons", {}, button(words.playOn, closeDialog), button(words.practiseTurn, practise, "primary")),
    ],
  }));
}

/**
 * It stays while it can do nothing, or the other tools would move under a finger.
 * @param {GameScreen} screen
 */
export function takeBackButton({ client, state, board, sharing }) {
  const { seat, seats, view, options, result, version } = state;
  if (seat === null || result || options.rated || seats[seat].resigned) return null;
  const isAlone = seats.every(({ bot }, each) => bot || each === seat);
  const canPractise = isAlone && standing(view.log).some((event) => event.type === "lay" && event.seat === seat);
  const canTakeBack = state.can_take_back && !sharing?.covered;
  const press = () => {
    if (canTakeBack) client.act({ type: "take_back", version });
    else if (canPractise) offerPractice(client);
    else toast(words.takeBackExplained);
  };
  return iconButton(
    "undo",
    words.takeBack,
    (event) => board.press(event, press),
    classes({ "take-back": true, idle: !canTakeBack }),
  );
}
