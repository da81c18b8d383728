// A game's review: asking for it, and putting its verdicts into words and onto the table.

import { avatar } from "../board/players.js";
import { Refusal, refusalText, request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { find, h } from "../lib/dom.js";
import { announce, closeDialog, openDialog, redraw } from "../lib/shell.js";
import { cardList, moveName, percent, who } from "../words/sentences.js";
import { accountsView, chartView, MARKS } from "./chart.js";
import { sourceOf } from "./moments.js";
import { words } from "./words.js";

/**
 * @typedef {object} Judged Of a blamed move; others lack some of these.
 * @property {number} seat
 * @property {string} move
 * @property {string} best
 * @property {number} chance
 * @property {number} loss
 * @property {string} verdict
 * @property {{code: string, cards?: string, count: number, seat?: number, row: number}} reason
 */

/** @typedef {{lost: number, given: number, luck: number}} Account */
/** @typedef {{moves: Judged[], key_moments: number[], chances: number[][], players: Account[]}} Made */

const POLL_MS = 700;

/** @param {Judged} judged */
const drop = ({ chance, loss }) => `${percent(chance)}\u00a0→\u00a0${percent(chance - loss)}`;

/** @param {unknown} error */
const failureText = (error) =>
  error instanceof Refusal && error.code === "in_rated_game" ? words.reviewMustWait : refusalText(error);

export class Review {
  asked = false;
  /** @type {Made | undefined} */
  made;
  /** Of the better moves. @type {import("../lib/types.js").Preview[]} */
  previews = [];
  progress = { ahead: 0, done: 0, total: 0 };
  /** @type {unknown} */
  failure;

  /** @param {import("./replay.js").Replay} replay */
  constructor(replay) {
    this.replay = replay;
  }

  /** Shows the review, which needs a dialog where the board has no side. */
  open() {
    if (!this.asked) this.ask();
    if (!find(".side")?.offsetWidth) openDialog(() => ({ title: words.review, name: "review", body: this.view() }));
  }

  async ask() {
    const { game, ended } = this.replay;
    [this.asked, this.failure] = [true, undefined];
    this.replay.keepAddress();
    redraw();
    try {
      while (!ended.signal.aborted) {
        const answer = await request("POST", "page/reviews", sourceOf(game));
        if (ended.signal.aborted) return;
        [this.made, this.previews] = [answer.review, answer.previews];
        if (this.made) {
          // The move in view may be a blamed one.
          this.replay.board.state = this.replay.state();
          return announce(words.reviewReady);
        }
        this.progress = answer;
        redraw();
        await new Promise((done) => setTimeout(done, POLL_MS));
      }
    } catch (error) {
      [this.asked, this.failure] = [false, error];
      redraw();
    }
  }

  /** The move made from a moment, if it is blamed. @param {number} at */
  blamed(at) {
    return this.made?.moves[at]?.verdict ? this.made.moves[at] : undefined;
  }

  /** @param {Judged} judged */
  why({ reason }) {
    const name = reason.seat === undefined ? "" : who(this.replay.board.state, reason.seat);
    return words.reasons[reason.code]?.({ ...reason, cards: cardList(reason.cards ?? ""), name }) ?? "";
  }

  /** @param {number} at */
  judgement(at) {
    const judged = this.blamed(at);
    if (!judged) return undefined;
    const { view, hands } = this.replay.game.frames[at];
    const [played, best] = [judged.move, judged.best].map((move) => moveName(move, view.phase, hands[judged.seat]));
    const player = who(this.replay.board.state, judged.seat);
    return {
      title: words.labelled(player, words.qualified(words.verdicts[judged.verdict], drop(judged))),
      detail: words.sentences([words.playedAndBetter(played, best), this.why(judged)]),
    };
  }

  /** @type {(at: number) => import("../board/choice.js").Drawn | undefined} */
  drawn(at) {
    const judged = this.blamed(at);
    return judged && { move: judged.best, preview: this.previews[at], instead: judged.move };
  }

  /** @type {(judged: Judged, at: number) => import("../lib/dom.js").Tag} */
  keyMomentView(judged, at) {
    const { replay } = this;
    const { state } = replay.board;
    const onclick = () => {
      closeDialog();
      replay.goToKeyMoment(at);
    };
    const heading = h(
      "span.heading",
      {},
      avatar(state.seats, judged.seat),
      h("b", {}, words.verdicts[judged.verdict], h("span", { "aria-hidden": "true" }, ` ${MARKS[judged.verdict]}`)),
      h("span.name", {}, who(state, judged.seat)),
      h("span", {}, drop(judged)),
    );
    const props = { type: "button", "aria-current": at === replay.at && "step", onclick };
    return h("li", {}, h("button", props, heading, this.why(judged)));
  }

  view() {
    const { made, replay } = this;
    const { ahead, done, total } = this.progress;
    if (!this.asked) {
      const text = this.failure ? h("p.caution", { role: "alert" }, failureText(this.failure)) : words.reviewExplained;
      return [h("div", {}, text), button(words.startReview, () => this.ask(), "primary")];
    }
    if (!made) {
      const bar = h("progress", { max: total || 1, value: done, "aria-label": words.review });
      return [h("div", {}, ahead ? words.reviewsAhead(ahead) : words.reviewing(done, replay.last)), bar];
    }
    const moments = made.key_moments.map((at) => this.keyMomentView(made.moves[at], at));
    return [
      chartView(made, replay.at, (at) => replay.go(at)),
      h(
        "div.findings",
        { tabindex: 0, role: "group", "aria-label": words.review },
        accountsView(made, replay.at, replay.board.state),
        h("h3", {}, words.keyMoments),
        moments.length ? h("ol.key-moments", {}, moments) : h("p", {}, words.noKeyMoments),
        h("p.hint", {}, words.luckExplained),
      ),
    ];
  }
}
