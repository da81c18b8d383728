// A running or finished game at a live table: the board, and all that a table puts round it.

import { icon, iconButton } from "../art/icons.js";
import { Board, notice } from "../board/board.js";
import { cardBack } from "../board/card.js";
import { logView } from "../board/log.js";
import { motionLeft } from "../board/motion.js";
import { button } from "../lib/controls.js";
import { classes, h, range } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { announce, openDialog, redraw } from "../lib/shell.js";
import { sound } from "../lib/sound.js";
import { rulesButton } from "../screens/rules.js";
import { soundButton } from "../screens/settings.js";
import { hasCompany, seatName, sentence, timeLeft } from "../words/sentences.js";
import { words } from "../words/words.js";
import { callPlayer } from "./attention.js";
import { endingActions, openEnding, rematchOffer } from "./ending.js";
import { Hints } from "./hints.js";
import { chatAppNotice } from "./invitation.js";
import { openMenu } from "./menu.js";

/** @import {State} from "../lib/types.js" */
/** @import {Prompt} from "../board/prompt.js" */

const HURRY_SECONDS = 10;

/** Whether a person, and no computer, is to move. @param {State} state */
function personToMove({ seats, view, result }) {
  return !result && !seats[view.to_move].bot && !seats[view.to_move].standin;
}

export class Game {
  /** On a shared device, the seat whose player has asked to see their hand. @type {number | undefined} */
  revealed;
  /** On a shared device, a draw that ended its turn. The hand stays open until its player has seen it. @type {import("../lib/types.js").Event | undefined} */
  lastDraw;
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

  get covered() {
    const { state } = this;
    if (!this.visit.ticket?.tokens || state.result || this.lastDraw) return false;
    return this.revealed !== state.seat || (personToMove(state) && state.view.to_move !== state.seat);
  }

  /** The state without what this screen must not offer or show. @returns {State} */
  shown() {
    const { state } = this;
    const { view, page } = state;
    if (!this.covered) return personToMove(state) ? state : { ...state, view: { ...view, legal: [] } };
    const log = view.log.map((event) => (event.type === "refill" ? event : { ...event, cards: undefined }));
    return { ...state, view: { ...view, hand: "", legal: [], log }, page: { ...page, unseen: null } };
  }

  /** @param {State} state */
  receive(state) {
    const old = this.state;
    const seen = this.opened ? old.view.log.length : state.view.log.length > 1 ? Number.POSITIVE_INFINITY : 0;
    this.state = state;
    const drawn = state.view.log.slice(seen).find(({ type, seat }) => type === "draw" && seat === this.revealed);
    const passed = state.seat === this.revealed && state.view.to_move !== state.seat;
    this.lastDraw = passed ? (drawn ?? this.lastDraw) : undefined;
    const shown = this.shown();
    this.board.show(shown, shown.view.log.slice(seen));

    const myTurn = shown.view.legal.length > 0;
    if (myTurn && !this.myTurn && this.opened && !state.options.shared_device) callPlayer(words.yourTurn, motionLeft());
    this.myTurn = myTurn;
    if (myTurn && state.view.phase === "refill" && !settings.askRefill) this.visit.play(state.view.legal[0]);
    if (state.result && !(this.opened && old.result)) this.end();
    if (state.rematch && !old.rematch && state.seat !== null) callPlayer(words.rematchOffered);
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
      announce(words.hurry);
    }
    this.hurried = hurry;
    if (clock !== null || page.handover_in !== null) redraw();
  }

  title() {
    return this.state.result ? words.gameOver : this.myTurn ? `● ${words.yourTurn}` : "";
  }

  cover() {
    this.lastDraw = undefined;
    this.receive(this.state);
  }

  reveal() {
    this.revealed = this.state.view.to_move;
    if (this.revealed === this.state.seat) this.receive(this.state);
    else this.visit.turnTo(this.revealed);
  }

  /** @param {Prompt} usual @returns {Prompt} */
  prompt(usual) {
    const { state } = this;
    if (state.result) return { ...usual, actions: endingActions(this.visit, state) };
    if (this.lastDraw && personToMove(state)) {
      const cover = { name: "cover", label: words.coverMyHand, primary: true, run: () => this.cover() };
      return { title: words.noFlock, detail: sentence(state, this.lastDraw), actions: [cover] };
    }
    if (!this.covered || !personToMove(state)) return usual;
    const actions = [{ name: "reveal", label: words.showMyHand, primary: true, run: () => this.reveal() }];
    return { title: words.passDevice(seatName(state.seats, state.view.to_move)), detail: usual.detail, actions };
  }

  /** What keeps the table from being stuck. */
  standinNotice() {
    const { visit, state } = this;
    const { seat, seats, view, page } = state;
    if (seat === null || state.result) return null;
    const { standin } = seats[seat];
    const comeBack = standin === "absent" && button(words.comeBack, () => visit.act("POST", "return"));
    if (standin) return notice("computer", words.standingIn[standin], comeBack);
    if (view.to_move === seat || page.handover_in === null || visit.left(page.handover_in) > 0) return null;
    const handOver = button(words.handOver, () => visit.act("POST", `seats/${view.to_move}/standin`));
    return notice("computer", words.keepsWaiting(seatName(seats, view.to_move)), handOver);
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
          : iconButton("log", words.log, openLog, "narrow-only"),
        soundButton("wide-only"),
        rulesButton(),
        iconButton("menu", words.menu, () => openMenu(visit, { openLog, canResign: !this.covered })),
      ],
      notices: [
        !visit.online && notice("offline", words.reconnecting),
        state.seat === null && notice("eye", words.watching),
        this.standinNotice(),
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
      hand: this.covered
        ? h("div.hand.covered", { role: "img", "aria-label": words.handCovered }, range(5).map(cardBack))
        : undefined,
      signs: (seat) => this.signs(seat),
    };
  }

  close() {
    clearInterval(this.ticker);
    clearTimeout(this.endingTimer);
    this.board.close();
  }
}
