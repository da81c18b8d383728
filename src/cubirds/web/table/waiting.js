// The waiting room.

import { notice } from "../board/board.js";
import { withNames } from "../board/names.js";
import { avatar } from "../board/players.js";
import { explain, levels } from "../lib/api.js";
import { button, form, link, select, submitButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, navigate, openDialog } from "../lib/shell.js";
import { nameInput, sitDownByName } from "../screens/name.js";
import { frameView, perch } from "../screens/page.js";
import { notifyToggle } from "../screens/settings.js";
import { computerName, duration, fullName, seatName } from "../words/sentences.js";
import { words } from "../words/words.js";
import { chatAppNotice, invitationView, openPrivateLink } from "./invitation.js";

/** @import {Options, State} from "../lib/types.js" */
/** @import {Tag} from "../lib/dom.js" */
/** @import {Visit} from "./visit.js" */

/** @param {Options} options */
export function optionsText({ think_seconds, turn_seconds, memory_aid, hints, rated }) {
  const facts = [
    rated && words.rated,
    hints && words.hints,
    words.labelled(words.thinkingTime, think_seconds ? duration(think_seconds) : words.none),
    words.labelled(words.turnClock, turn_seconds ? duration(turn_seconds) : words.none),
    memory_aid && words.memoryAid,
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {State} state */
export const factsView = ({ options, seed_sha256 }) => [
  h("p.hint", {}, optionsText(options)),
  options.rated && h("p.caution", {}, words.labelled(words.rated, words.ratedHint)),
  h("p.hint", {}, words.labelled(words.seedHash, ""), h("code", { translate: "no" }, seed_sha256)),
];

/** @param {Visit} visit @param {State} state */
function leaveButton(visit, state) {
  const go = () => visit.leave().then(() => navigate(state.options.public ? "lobby" : "./", true), explain);
  const alone = state.seats.filter(({ name, bot }) => name && !bot).length === 1;
  const buttons = () =>
    h("div.buttons", {}, button(words.keepWaiting, closeDialog), button(words.closeTable, go, "danger"));
  const confirm = () =>
    openDialog(() => ({ title: words.closeTable, body: [h("p", {}, words.closeExplained), buttons()] }));
  if (state.seat === state.host && !alone) return button(words.closeTable, confirm);
  return button(state.options.public || alone ? words.stopWaiting : words.leave, go);
}

/** @type {(visit: Visit, state: State, seat: number) => Tag} */
function seatView(visit, state, seat) {
  const { name, bot, reserved, score } = state.seats[seat];
  const hosting = state.seat !== null && state.seat === state.host;
  if (!name && !reserved) {
    const choices = [["", words.addComputer], ...levels().map((level) => [level, computerName(level)])];
    const fill = (/** @type {string} */ level) => visit.act("PUT", `seats/${seat}`, { bot: level });
    const free = h("span.seat-name", {}, words.freeSeat);
    return h(
      "li.free",
      {},
      h("span.avatar"),
      free,
      hosting && !state.options.rated && select(words.addComputerAt(seat + 1), choices, "", fill),
    );
  }
  const presence = visit.presence && (visit.presence.connected[seat] ? words.connected : words.away);
  const marks = [
    seat === state.seat && words.you,
    seat === state.host && !state.paired && words.host,
    !bot && (reserved ? words.invited : presence),
    score > 0 && words.winCount(score),
  ];
  const remove =
    hosting && seat !== state.seat && button(words.freeTheSeat, () => visit.act("DELETE", `seats/${seat}`));
  return h(
    "li",
    {},
    avatar(state.seats, seat),
    h(
      "span.seat-name",
      {},
      h("b", {}, withNames(state.seats, fullName(state.seats, seat))),
      h("small", {}, marks.filter(Boolean).join(" · ")),
    ),
    remove,
    seat === state.seat && leaveButton(visit, state),
  );
}

/** @param {State} state */
const learnLink = ({ table }) => link(words.learnFirst, `learn?table=${table}`);

/** @type {(visit: Visit, state: State) => Tag} */
function joinView(visit, state) {
  const { seats, host, table } = state;
  if (!visit.invited && seats.every(({ name, reserved }) => name || reserved))
    return h("section.panel", {}, perch(), h("h2", {}, words.noSeatFree), h("p", {}, words.willWatch));
  const title = host === null || state.paired ? words.seatIsFree : words.invitedBy(seatName(seats, host));
  return h(
    "section.panel",
    {},
    perch(),
    h("h2", {}, withNames(seats, title)),
    h("p", {}, words.tagline),
    form("form.joined", () => sitDownByName(`tables/${table}/join`), nameInput(), submitButton(words.takeSeat)),
    learnLink(state),
  );
}

/** Why a full table has not started. @type {(visit: Visit, state: State) => Tag | false} */
function awayNotice({ presence }, { seats, paired }) {
  const away = seats.flatMap((_, seat) => (presence?.connected[seat] === false ? [seatName(seats, seat)] : []));
  const text = words.sentences([words.waitingFor(words.list(away)), paired ? words.orNextToCome : ""]);
  return seats.every(({ name }) => name) && away.length > 0 && notice("people", withNames(seats, text));
}

/** @type {(visit: Visit, state: State) => Tag} */
export function waitingView(visit, state) {
  const { seat, seats, table } = state;
  const present = seats.filter(({ name }) => name).length;
  const start =
    seat !== null &&
    seat === state.host &&
    present >= 2 &&
    button(words.startWith(present), () => visit.act("POST", "start"), "primary");
  return frameView(
    state.options.public && seat !== null ? "plain waiting public" : "plain waiting",
    h("h1", { tabindex: -1 }, words.waitingRoom),
    h(
      "div.notices",
      { role: "status" },
      !visit.online && notice("offline", words.reconnecting),
      awayNotice(visit, state) || (seat !== null && state.options.public && notice("people", words.listed)),
      chatAppNotice(visit),
    ),
    seat === null
      ? joinView(visit, state)
      : h(
          "section.panel",
          { key: "invite" },
          h("h2", {}, words.inviteFriends),
          invitationView(table, words.invitationExplained),
        ),
    h(
      "section.panel.seating",
      { key: "seats" },
      h("h2", { "aria-live": "polite" }, words.seatsTaken(present, seats.length)),
      h(
        "ol.seats",
        {},
        seats.map((_, index) => seatView(visit, state, index)),
      ),
      start,
      h("p.hint", {}, state.waits_for_presence ? words.startsWhenAllHere : words.startsWhenFull),
      factsView(state),
      seat !== null && notifyToggle(),
      seat !== null &&
        h(
          "div.buttons",
          {},
          learnLink(state),
          button(words.moveSeat, () => openPrivateLink(visit)),
        ),
    ),
    seat !== null && h("section.panel", { key: "chat" }, h("h2", {}, words.chat), visit.chat.view()),
  );
}
