// The screen on which puzzles are solved: the day's, one from a link, or a run.

import { iconButton } from "../art/icons.js";
import { connection } from "../connection/connection.js";
import { today } from "../lib/calendar.js";
import { h } from "../lib/dom.js";
import { button, link } from "../ui/controls.js";
import { linkView } from "../ui/links.js";
import { loadingView, pageView } from "../ui/page.js";
import { explain, refusalText } from "../ui/refusals.js";
import { navigate, openDialog, redraw, replaceAddress } from "../ui/shell.js";
import { loadSite } from "../ui/site.js";
import { levelName, signed } from "../words/sentences.js";
import { puzzleAddress } from "./address.js";
import { Challenge } from "./challenge.js";
import { shareResult } from "./daily.js";
import { nextPuzzle, PUZZLES, puzzleOfDay } from "./library.js";
import { words } from "./words.js";

/** @import {Action} from "../board/prompt.js" */
/** @import {Progress} from "../lib/messages.js" */
/** @import {Puzzle} from "./library.js" */

export class SolvingScreen {
  /** @type {Challenge | undefined} */
  challenge;
  /** @type {Progress | undefined} */
  progress;
  /** @type {unknown} */
  failure;
  /** Answers are stored in their order, and the next puzzle waits for the rating that they give. */
  noting = Promise.resolve();
  /** The puzzles of this run, which the stored ones lack if they were skipped or could not be stored. @type {string[]} */
  seen = [];
  opening = false;
  closed = false;
  /** It stays, should midnight pass while the puzzle is open. */
  day = today();

  /** @param {import("./address.js").Wish} wish */
  constructor(wish) {
    this.wish = wish;
    this.open(wish.daily ? puzzleOfDay(this.day) : PUZZLES[(wish.number ?? 0) - 1]);
  }

  title() {
    const { daily, theme = "" } = this.wish;
    return daily ? words.dailyPuzzle : (words.themes[theme] ?? words.puzzles);
  }

  close() {
    this.closed = true;
    this.challenge?.close();
  }

  /** @param {Puzzle} [chosen] */
  async open(chosen) {
    if (this.opening) return;
    this.opening = true;
    try {
      await this.noting;
      this.progress ??= await connection.progress();
      const puzzle = chosen ?? this.choose(this.progress);
      const challenge = await Challenge.open(puzzle, this.frame(puzzle, this.progress.rating));
      if (this.closed) return;
      if (!chosen) replaceAddress(document.baseURI + puzzleAddress({ ...this.wish, number: puzzle.number }));
      this.seen.push(String(puzzle.number));
      this.challenge = challenge;
      redraw();
      challenge.board.focus();
    } catch (error) {
      if (!this.challenge) this.failure = error;
      else if (!this.closed) explain(error);
      redraw();
    } finally {
      this.opening = false;
    }
  }

  /** @param {Progress} progress */
  choose({ rating, tried }) {
    const daily = puzzleOfDay(this.day);
    const others = PUZZLES.filter((puzzle) => puzzle !== daily);
    const themed = others.filter(({ theme }) => theme === this.wish.theme);
    // A run of all themes never has one twice in a row.
    const last = PUZZLES[Number(this.seen.at(-1)) - 1]?.theme;
    const puzzles = themed.length ? themed : others.filter(({ theme }) => theme !== last);
    return nextPuzzle(puzzles, rating, [...tried, ...this.seen]);
  }

  /** @type {(puzzle: Puzzle, outcome: import("./challenge.js").Outcome) => void} */
  note(puzzle, { solved, tries, done }) {
    const result = {
      id: String(puzzle.number),
      difficulty: puzzle.rating,
      solved,
      // Asking for the answer counts as a try.
      tries: tries + Number(done && !solved),
      daily: puzzle === puzzleOfDay(this.day) ? this.day : null,
    };
    const store = async () => {
      this.progress = await connection.notePuzzle(result);
      redraw();
    };
    this.noting = this.noting.then(store).catch(explain);
  }

  /** @returns {Action[]} */
  actions() {
    const { daily, streak = 0 } = this.progress ?? {};
    if (this.wish.daily && daily?.solved) {
      return [{ name: "share", label: words.share, primary: true, run: () => shareResult(daily, streak) }];
    }
    const isRun = this.wish.run || this.wish.theme;
    const run = () => (isRun ? this.open() : navigate(puzzleAddress({ run: true })));
    return [{ name: "next", label: words.nextPuzzle, primary: true, run }];
  }

  /** @type {(ratingBefore: number) => string} */
  standing(ratingBefore) {
    const { rating = ratingBefore, streak = 0 } = this.progress ?? {};
    if (this.wish.daily && streak) return words.streakOf(streak);
    return rating === ratingBefore
      ? ""
      : words.puzzleRatingIs(words.qualified(`${rating}`, signed(rating - ratingBefore)));
  }

  /** @type {(puzzle: Puzzle, ratingBefore: number) => import("./challenge.js").Frame} */
  frame(puzzle, ratingBefore) {
    const { number, theme, level } = puzzle;
    const share = () => {
      loadSite().then(redraw);
      const body = () => [linkView(words.puzzleLink, puzzleAddress({ number }), words.puzzleLinkExplained)];
      openDialog(() => ({ title: words.puzzleLink, body: body() }));
    };
    return {
      caption: () => (this.wish.daily ? words.dailyCaption : words.puzzleNumber(number)),
      tools: () => [
        iconButton("link", words.puzzleLink, share),
        iconButton("close", words.morePuzzles, () => navigate(puzzleAddress())),
      ],
      onAnswer: (outcome) => this.note(puzzle, outcome),
      next: () => this.actions(),
      after: () =>
        words.sentences([words.puzzleFacts(words.themes[theme], levelName(level)), this.standing(ratingBefore)]),
    };
  }

  view() {
    if (this.challenge) return this.challenge.view();
    if (!this.failure) return loadingView(words.opening);
    const retry = button(words.retry, () => navigate(location.href, true), "primary");
    return pageView(refusalText(this.failure), h("div.buttons", {}, retry, link(words.morePuzzles, puzzleAddress())));
  }
}
