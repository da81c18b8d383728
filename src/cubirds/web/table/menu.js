import { withNames } from "../board/names.js";
import { button, link } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog } from "../lib/shell.js";
import { settingsView } from "../screens/settings.js";
import { seatName } from "../words/sentences.js";
import { words } from "../words/words.js";
import { invitationView, openPrivateLink } from "./invitation.js";
import { factsView } from "./waiting.js";

/** @import {State} from "../lib/types.js" */
/** @import {Visit} from "./visit.js" */

/** @type {(visit: Visit, state: State) => void} */
function confirmResign(visit, { seats, seat, options }) {
  const resign = () => {
    closeDialog();
    visit.act("POST", "resign");
  };
  const goesOn = seats.filter(({ resigned }) => !resigned).length > 2;
  openDialog(() => ({
    title: options.shared_device
      ? withNames(seats, words.labelled(words.resign, seatName(seats, seat ?? 0)))
      : words.resign,
    body: [
      h("p", {}, goesOn ? words.resignGoesOn : words.resignEnds),
      h("div.buttons", {}, button(words.playOn, closeDialog), button(words.resign, resign, "danger")),
    ],
  }));
}

/** @type {(visit: Visit, game: {openLog: () => void, canResign: () => boolean}) => void} */
export function openMenu(visit, { openLog, canResign }) {
  const inviteToWatch = () =>
    openDialog(() => ({ title: words.inviteToWatch, body: [invitationView(visit.table, words.watchExplained)] }));
  openDialog(() => {
    const state = /** @type {State} */ (visit.state);
    const playing = state.seat !== null && !state.result && !state.seats[state.seat].resigned;
    const actions = h(
      "div.menu",
      {},
      button(words.log, openLog),
      button(words.inviteToWatch, inviteToWatch),
      state.seat !== null && !state.options.shared_device && button(words.moveSeat, () => openPrivateLink(visit)),
      state.result && link(words.replay, `replay/${state.table}`),
      link(words.home, "./"),
      playing && canResign() && button(words.resign, () => confirmResign(visit, state), "danger"),
    );
    return { title: words.menu, body: [actions, settingsView(), ...factsView(state)] };
  });
}
