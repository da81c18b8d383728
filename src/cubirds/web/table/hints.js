// Asking the engine for the best few moves.

import { iconButton } from "../art/icons.js";
import { adviceView } from "../board/advice.js";
import { notice } from "../board/board.js";
import { ENGINE_PATIENCE_MS, explain, request } from "../lib/api.js";
import { redraw, toast } from "../lib/shell.js";
import { words } from "../words/words.js";

export class Hints {
  /** The hint asked for, which has no moves until it comes. @type {{decision: number, moves?: import("../board/advice.js").Advice[]} | undefined} */
  asked;

  /** @param {import("./visit.js").Visit} visit @param {import("../board/board.js").Board} board */
  constructor(visit, board) {
    this.visit = visit;
    this.board = board;
  }

  /** A hint lasts as long as its decision. */
  get current() {
    const { legal, log } = this.board.state.view;
    return legal.length && this.asked?.decision === log.length ? this.asked : undefined;
  }

  async ask() {
    const { board, visit } = this;
    if (!board.state.view.legal.length) return toast(words.hintsOnYourTurn);
    if (this.current) return this.pickBest();
    const asked = { decision: board.state.view.log.length };
    this.asked = asked;
    redraw();
    try {
      const path = `tables/${visit.table}/hint`;
      Object.assign(asked, await request("POST", path, {}, visit.live.token, { patience: ENGINE_PATIENCE_MS }));
      if (this.current === asked) this.pickBest();
    } catch (error) {
      const wanted = this.current === asked;
      if (this.asked === asked) this.asked = undefined;
      if (wanted) explain(error);
    }
  }

  pickBest() {
    const best = this.current?.moves?.[0];
    if (best) this.board.suggest(best.move);
  }

  button() {
    const { hints, result } = this.board.state;
    return hints && !result && iconButton("hint", words.hint, () => this.ask(), "hint-button");
  }

  view() {
    const { current } = this;
    return current && (current.moves ? adviceView(this.board, current.moves) : notice("computer", words.engineThinks));
  }
}
