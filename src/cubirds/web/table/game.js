// A running or finished game at a live table: the board, and all that a table puts round it.

import { icon, iconButton } from "../art/icons.js";
import { Board, notice } from "../board/board.js";
import { logView } from "../board/log.js";
import { motionLeft } from "../board/motion.js";
import { classes, h } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { announce, openDialog, redraw } from "../lib/shell.js";
import { sound } from "../lib/sound.js";
import { rulesButton } from "../screens/rules.js";
import { soundButton } from "../screens/settings.js";
import { hasCompany, personToMove, timeLeft } from "../words/sentences.js";
import { words } from "../words/words.js";
import { absenceNotices, missedTurnsWarning } from "./absence.js";
import { callPlayer } from "./attention.js";
import { endingActions, openEnding, rematchOffer } from "./ending.js";
import { Hints } from "./hints.js";
import { chatAppNotice } from "./invitation.js";
import { openMenu } from "./menu.js";
import { PassAndPlay } from "./pass-and-play.js";

/** @import {State} from "../lib/types.js" */
/** @import {Prompt} from "../board/prompt.js" */

const HURRY_SECONDS = 10;

export class Game {
  passAndPlay = new PassAndPlay(this);
  opened = false;
  myTurn = false;
  hurried = false;
  endingTimer = 0;

  /** @param {import("./visit.js").Visit} visit @param {State} state */
  constructor(visit, state) {
    this.visit = visit;
    this.state = state;
    this.board = new Board(this.shown(), { play: (move) => visit.play(move), think: () => visit.think() }, () =>
      this.frame(),
    );
    this.hints = new Hints(visit, this.board);
    this.ticker = setInterval(() => this.tick(), 1000);
  }

  /** Set if this browser holds every person's seat. They may come late, when another device made the table. */
  get sharing() {
    return this.visit.ticket?.tokens ? this.passAndPlay : undefined;
  }

  /** The state without what this screen must not offer or show. @returns {State} */
  shown() {
    const state = this.sharing?.shown(this.state) ?? this.state;
    return personToMove(state) ? state : { ...state, view: { ...state.view, legal: [] } };
  }

  /** @param {State} state */
  receive(state) {
    const old = this.state;
    const seen = this.opened ? old.view.log.length : state.view.log.length > 1 ? Number.POSITIVE_INFINITY : 0;
    this.state = state;
    this.sharing?.follow(state, state.view.log.slice(seen));
    const shown = this.shown();
    this.board.show(shown, shown.view.log.slice(seen));

    const myTurn = shown.view.legal.length > 0;
    const warning = missedTurnsWarning(state);
    if (myTurn && !this.myTurn && this.opened && !state.options.shared_device)
      callPlayer(warning ? words.labelled(words.yourTurn, warning) : words.yourTurn, motionLeft());
    this.myTurn = myTurn;
    if (myTurn && state.view.phase === "refill" && !settings.askRefill) this.visit.play(state.view.legal[0]);
    if (state.result && !(this.opened && old.result)) this.end();
    if (rematchOffer(state) && !rematchOffer(old)) callPlayer(words.rematchOffered);
    this.opened = true;
  }

  end() {
    if (this.state.options.rated) this.visit.readRating();
    if (this.opened) sound("ending", motionLeft());
    this.endingTimer = setTimeout(() => openEnding(this.visit), motionLeft());
  }

  tick() {
    const { clock_remaining: clock, page } = this.state;
    const hurry = this.myTurn && clock !== null && this.visit.left(clock) <= HURRY_SECONDS;
    if (hurry && !this.hurried) {
      sound("turn");
      announce(words.sentences([words.hurry, missedTurnsWarning(this.state)]));
    }
    this.hurried = hurry;
    if (clock !== null || page.handover_in !== null) redraw();
  }

  title() {
    return this.state.result ? words.gameOver : this.myTurn ? `● ${words.yourTurn}` : "";
  }

  /** @param {Prompt} usual @returns {Prompt} */
  prompt(usual) {
    const { state } = this;
    if (state.result) return { ...usual, actions: endingActions(this.visit, state) };
    return this.sharing?.prompt(usual) ?? usual;
  }

  /** @param {number} seat */
  signs(seat) {
    const { visit, state } = this;
    const timed = state.clock_remaining !== null && seat === state.view.to_move;
    return {
      away: visit.presence?.connected[seat] === false && seat !== state.seat,
      clock: timed ? timeLeft(visit.left(state.clock_remaining ?? 0)) : "",
      says: visit.chat.bubbles.get(seat),
    };
  }

  /** @returns {import("../board/board.js").Frame} */
  frame() {
    const { visit, state } = this;
    const social = hasCompany(state);
    const spectators = visit.presence?.spectators ?? 0;
    const openLog = () => openDialog(() => ({ title: words.log, name: "tall", body: [logView(this.board.state)] }));
    return {
      tools: [
        spectators > 0 &&
          h(
            "span.spectators",
            { role: "img", "aria-label": words.spectators(spectators), title: words.spectators(spectators) },
            icon("eye"),
            spectators,
          ),
        this.hints.button(),
        social
          ? iconButton(
              "chat",
              words.chatButton(visit.chat.unread),
              () => visit.chat.open(),
              classes({ "narrow-only": true, unread: visit.chat.unread }),
            )
          : this.sharing?.button() || iconButton("log", words.log, openLog, "narrow-only"),
        soundButton("wide-only"),
        rulesButton(),
        iconButton("menu", words.menu, () => openMenu(visit, { openLog, canResign: () => !this.sharing?.covered })),
      ],
      notices: [
        !visit.online && notice("offline", words.reconnecting),
        state.seat === null && notice("eye", words.watching),
        ...absenceNotices(visit, state),
        state.practice && !state.view.log.length && !state.result && notice("computer", words.practising),
        this.hints.view(),
        rematchOffer(state) && notice("people", words.rematchOffered),
        !state.result && state.view.log.length < 12 && chatAppNotice(visit),
      ],
      side: [
        h("section.panel", {}, h("h2", {}, words.log), logView(this.board.state)),
        social && h("section.panel", {}, h("h2", {}, words.chat), visit.chat.view()),
      ],
      prompt: (usual) => this.prompt(usual),
      hand: this.sharing?.handView(),
      signs: (seat) => this.signs(seat),
    };
  }

  close() {
    clearInterval(this.ticker);
    clearTimeout(this.endingTimer);
    this.passAndPlay.close();
    this.board.close();
  }
}
