// The board: draws a state, lets the player build a legal move, and plays events. It knows no server and no rules.

import { icon } from "../art/icons.js";
import { classes, find, h, range } from "../lib/dom.js";
import { announce, redraw } from "../lib/shell.js";
import { countOf } from "../lib/species.js";
import { isStray } from "../lib/taps.js";
import { sentence } from "../words/sentences.js";
import { words } from "../words/words.js";
import { cardBack } from "./card.js";
import { choiceOf, drawnChoice, pickedBy } from "./choice.js";
import { drag } from "./drag.js";
import { clearSky, measure } from "./flights.js";
import { handView } from "./hand.js";
import { isFollowing, lead, onEscape } from "./keys.js";
import { animate } from "./motion.js";
import { withNames } from "./names.js";
import { playerView, unseenView } from "./players.js";
import { promptOf } from "./prompt.js";
import { rowsView } from "./rows.js";

/** @import {Event, State} from "../lib/types.js" */
/** @import {Child, Tag} from "../lib/dom.js" */
/** @import {Action, Moves, Prompt} from "./prompt.js" */

/**
 * @typedef {object} Frame What the screen around the board adds to it.
 * @property {Child[]} tools
 * @property {Child[]} side
 * @property {Child[]} notices
 * @property {(usual: Prompt) => Prompt} [prompt]
 * @property {string} [kind] A class for the board.
 * @property {string} [caption] Shown in place of the round.
 * @property {Tag} [controls] Shown under the hand.
 * @property {import("./choice.js").Drawn} [drawn]
 * @property {Tag} [hand] Shown in place of the hand.
 * @property {(seat: number) => import("./players.js").Signs} [signs]
 */

// The countdown ends early, so that a press at its last instant still reaches the server in time.
const WINDOW_MARGIN_MS = 300;
const FLASH_MS = 700;

/** @type {(name: "warning" | "offline" | "eye" | "computer" | "people", ...content: Child[]) => Tag} */
export const notice = (name, ...content) => h("div.notice", { class: name }, icon(name), content);

export class Board {
  /** @type {import("./choice.js").Picked} */
  picked = {};
  /** The decision that the buttons stand for, and since when. */
  meaning = "";
  changedAt = 0;
  // Taken from `pointerdown`, since Safari calls the click of a tap a mouse's.
  pointer = "";

  /** @param {State} state @param {Moves} moves @param {() => Frame} frame */
  constructor(state, moves, frame) {
    this.state = state;
    this.moves = moves;
    this.frame = frame;
  }

  /** @param {State} state @param {Event[]} events What has happened since the last state. */
  show(state, events) {
    const before = measure();
    const decision = (/** @type {State} */ { view, result }) =>
      [view.log.length, view.legal, view.seat, view.hand, result].join();
    const isNew = events.length > 0 || decision(state) !== decision(this.state);
    this.state = state;
    if (isNew) this.picked = {};
    redraw();
    animate(state, events, before);
    const { title, detail, actions } = this.prompt();
    if (isNew) {
      const asked = actions.length ? [title, state.view.phase === "lay" && !state.result ? "" : detail] : [];
      const news = [...events.slice(-8).map((event) => sentence(state, event)), ...asked].filter(Boolean);
      if (news.length) announce(news.join(" "));
    }
    if ((isNew && actions.length && isFollowing()) || document.activeElement === document.body) this.focus();
  }

  focus() {
    lead(
      ".actions .primary:not([aria-disabled])",
      ".hand .pickable",
      ".actions button:not([aria-disabled])",
      ".prompt",
    );
  }

  close() {
    clearSky();
  }

  prompt() {
    const usual = promptOf(this.state, choiceOf(this.state, this.picked), this.moves);
    return this.frame().prompt?.(usual) ?? usual;
  }

  /** @param {import("./choice.js").Picked} picked */
  set(picked) {
    this.picked = picked;
    redraw();
  }

  /** @param {string} species */
  pick(species) {
    this.set({ species });
    lead("button.end.takes", "button.end", ".actions .primary");
  }

  /** Puts a move on the main button, and plays nothing. @param {string} move */
  setUp(move) {
    this.set(pickedBy(move));
    lead(".actions .primary");
  }

  /** Sets up a move that has come in answer to a press, which may be repeated just then. @param {string} move */
  suggest(move) {
    this.changedAt = performance.now();
    this.setUp(move);
  }

  /**
   * The next decision's button appears where the last one was. A press meant for that one lights up the new question.
   * @type {(event: MouseEvent, run: () => unknown) => void}
   */
  press(event, run) {
    if (!isStray(event, this.changedAt)) run();
    else find(".prompt h2")?.animate({ color: ["var(--red)", "var(--red)", "var(--ink)"] }, FLASH_MS);
  }

  /** @param {Action[]} actions */
  noteMeaning(actions) {
    const meaning = [this.state.view.log.length, actions.at(-1)?.name].join();
    if (meaning !== this.meaning) [this.meaning, this.changedAt] = [meaning, performance.now()];
  }

  /**
   * A lay cannot be taken back, so a tap only chooses. A mouse may confirm with a second click, if no double one.
   * @type {import("./rows.js").Ends["choose"]}
   */
  choose(place, move, event) {
    const again = this.picked.place === place && event.detail > 0 && event.detail !== 2 && this.pointer === "mouse";
    if (again || move.startsWith("refill")) return this.press(event, () => this.moves.play(move));
    this.set({ species: this.picked.species, place });
    lead(".actions .primary");
  }

  /** @type {(species: string, event: PointerEvent) => void} */
  grab(species, event) {
    const drop = (/** @type {string} */ place) => {
      this.set({ species, place });
      const { move, preview } = choiceOf(this.state, this.picked);
      if (move && !preview?.ends_round) this.moves.play(move);
    };
    drag(
      event,
      { species, count: countOf(this.state.view.hand, species) },
      { lift: () => this.set({ species }), drop },
    );
  }

  back() {
    lead(".hand [aria-pressed=true]");
    this.set({});
  }

  /** @param {Action} action */
  actionView({ name, label, run, primary }) {
    const props = {
      key: name,
      type: "button",
      class: classes({ primary }),
      "data-action": name,
      "aria-disabled": run ? null : "true",
      "aria-describedby": "prompt-text",
      onclick: (/** @type {MouseEvent} */ event) => run && this.press(event, run),
    };
    return h("button.button", props, label);
  }

  countdown() {
    const { think_remaining: remaining, options, view, thinking } = this.state;
    if (!remaining || thinking) return null;
    const frames = [{ transform: `scaleX(${remaining / options.think_seconds})` }, { transform: "scaleX(0)" }];
    const duration = Math.max(0, remaining * 1000 - WINDOW_MARGIN_MS);
    const created = (/** @type {HTMLElement} */ bar) => bar.animate(frames, { duration, fill: "forwards" });
    return h("span.countdown", { key: view.log.length, created });
  }

  /** @type {(name: "draw" | "discard", count: number) => Tag} */
  pileView(name, count) {
    const top = h("span.pile-top", { "data-at": name, class: classes({ empty: !count }) }, cardBack());
    return h("p.pile", { class: name }, top, h("span", {}, h("small", {}, words.piles[name]), " ", h("b", {}, count)));
  }

  view() {
    const { state } = this;
    const { view, page } = state;
    const frame = this.frame();
    const choice = frame.drawn ? drawnChoice(frame.drawn, view.seat === view.to_move) : choiceOf(state, this.picked);
    const { title, detail, warning, actions } = this.prompt();
    const players = range(state.seats.length).map((i) => {
      const seat = (i + (view.seat ?? 0)) % state.seats.length;
      return playerView(() => this.state, seat, frame.signs?.(seat) ?? {});
    });
    const mine = view.seat === null ? null : players.shift();
    const rows = rowsView(state, choice, {
      point: (pointed) => pointed !== this.picked.pointed && this.set({ ...this.picked, pointed }),
      choose: (place, move, event) => this.choose(place, move, event),
    });
    const hand = handView(state, choice, {
      pick: (species) => this.pick(species),
      grab: (species, event) => this.grab(species, event),
    });
    const prompt = h(
      "div.prompt",
      { tabindex: -1, role: "group", "aria-labelledby": "prompt-text" },
      h(
        "div.prompt-text",
        { id: "prompt-text" },
        h("h2", {}, withNames(state.seats, title)),
        h("p", { class: classes({ warning }) }, withNames(state.seats, detail)),
      ),
      h(
        "div.actions",
        {},
        actions.map((action) => this.actionView(action)),
      ),
    );
    const props = {
      key: "board",
      class: classes({ [frame.kind ?? ""]: frame.kind, asking: view.legal.length, roomy: players.length <= 2 }),
      "data-phase": state.result ? "over" : view.phase,
      "data-events": view.log.length,
      onpointerdown: (/** @type {PointerEvent} */ event) => (this.pointer = event.pointerType),
      updated: () => {
        this.noteMeaning(actions);
        onEscape(() => this.back());
      },
    };
    return h(
      "main.board",
      props,
      h(
        "div.title",
        {},
        h("h1", { tabindex: -1 }, h("a", { href: "./", translate: "no" }, words.cubirds)),
        h("span", {}, frame.caption ?? words.round(page.round)),
      ),
      h("div.tools", {}, frame.tools),
      h(
        "div.notices",
        { role: "status" },
        frame.notices,
        page.deal_fails && !state.result && notice("warning", words.dealWouldFail),
      ),
      h("div.piles", {}, this.pileView("draw", view.draw_count), this.pileView("discard", view.discard_count)),
      h(
        "section.opponents",
        { "aria-label": words.players },
        players,
        typeof page.unseen === "string" && unseenView(page.unseen),
      ),
      h("div.field-of-play", { "data-at": "rows" }, rows),
      h("div.dock", {}, frame.controls, frame.hand ?? (view.seat !== null && hand), prompt, this.countdown()),
      h("div.mine", {}, mine),
      h("div.side", {}, frame.side),
    );
  }
}
