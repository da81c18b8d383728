// A game's review: asking for it, and putting its verdicts into words and onto the table.

import { connection } from "../connection/connection.js";
import { Refusal } from "../connection/refusal.js";
import { find, h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { avatar } from "../ui/names.js";
import { refusalText } from "../ui/refusals.js";
import { announce, closeDialog, openDialog, redraw } from "../ui/shell.js";
import { cardList, moveName, percent, who } from "../words/sentences.js";
import { accountsView, chartView, MARKS } from "./chart.js";
import { sourceOf } from "./model.js";
import { words } from "./words.js";

/** @import {Review, ReviewDone, ReviewedMove} from "../lib/messages.js" */
/** @typedef {{[Field in keyof ReviewedMove]: NonNullable<ReviewedMove[Field]>}} Blamed A move with a verdict, which has every field. */

const POLL_MS = 700;

/** @param {Blamed} judged */
const drop = ({ chance, loss }) => `${percent(chance)}\u00a0→\u00a0${percent(chance - loss)}`;

/** @param {unknown} error */
const failureText = (error) =>
  error instanceof Refusal && error.code === "in_rated_game" ? words.reviewMustWait : refusalText(error);

export class ReviewPanel {
  asked = false;
  /** @type {Review | undefined} */
  made;
  /** The best move in the place of each blamed one. @type {ReviewDone["better"]} */
  better = [];
  progress = { ahead: 0, done: 0, total: 0 };
  /** @type {unknown} */
  failure;

  /** @param {import("./replay.js").ReplayScreen} replay */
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
        const answer = await connection.review(sourceOf(game));
        if (ended.signal.aborted) return;
        if (answer.status === "done") {
          [this.made, this.better] = [answer.review, answer.better];
          // The move in view may be a blamed one.
          this.replay.board.set(this.replay.model());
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
    return this.made?.moves[at]?.verdict ? /** @type {Blamed} */ (this.made.moves[at]) : undefined;
  }

  /** @param {Blamed} judged */
  why({ reason }) {
    const name = reason.seat === undefined ? "" : who(this.replay.board.model, reason.seat);
    return (
      words.reasons[reason.code]?.({ count: 0, row: 0, ...reason, cards: cardList(reason.cards ?? ""), name }) ?? ""
    );
  }

  /** @param {number} at */
  judgement(at) {
    const judged = this.blamed(at);
    const drawn = this.drawn(at);
    if (!judged || !drawn) return undefined;
    const { view, hands } = this.replay.game.frames[at];
    const [played, best] = [drawn.instead, drawn.move].map((move) => moveName(move, view.phase, hands[judged.seat]));
    const player = who(this.replay.board.model, judged.seat);
    return {
      title: words.labelled(player, words.qualified(words.verdicts[judged.verdict], drop(judged))),
      detail: words.sentences([words.playedAndBetter(played, best), this.why(judged)]),
    };
  }

  /** @type {(at: number) => import("../board/choice.js").Drawn | undefined} */
  drawn(at) {
    const [move, instead] = [this.better[at], this.replay.game.frames[at + 1]?.played];
    return move && instead ? { move, instead } : undefined;
  }

  /** @type {(judged: Blamed, at: number) => import("../lib/dom.js").Tag} */
  keyMomentView(judged, at) {
    const { replay } = this;
    const { model } = replay.board;
    const onclick = () => {
      closeDialog();
      replay.goToKeyMoment(at);
    };
    const heading = h(
      "span.heading",
      {},
      avatar(model.seats, judged.seat),
      h("b", {}, words.verdicts[judged.verdict], h("span", { "aria-hidden": "true" }, ` ${MARKS[judged.verdict]}`)),
      h("span.name", {}, who(model, judged.seat)),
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
    const moments = made.key_moments.map((at) => this.keyMomentView(/** @type {Blamed} */ (made.moves[at]), at));
    return [
      chartView(made, replay.at, (at) => replay.go(at)),
      h(
        "div.findings",
        { tabindex: 0, role: "group", "aria-label": words.review },
        accountsView(made, replay.at, replay.board.model),
        h("h3", {}, words.keyMoments),
        moments.length ? h("ol.key-moments", {}, moments) : h("p", {}, words.noKeyMoments),
        h("p.hint", {}, words.luckExplained),
      ),
    ];
  }
}
