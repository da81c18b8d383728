// The winning chances through a game, and what became of them. Each seat's line has its own dashes.

import { h } from "../lib/dom.js";
import { percent, signed, who } from "../words/sentences.js";
import { words } from "./words.js";

/** @import {Tag} from "../lib/dom.js" */
/** @import {Review} from "../lib/messages.js" */
/** @import {Seating} from "../words/sentences.js" */
/** @import {Blamed} from "./review.js" */

/** @type {Record<string, string>} */
export const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 124, 38, 9];
const SPAN = WIDTH - LEFT - EDGE;

/** @param {number} chance */
const y = (chance) => EDGE + (1 - chance) * (HEIGHT - 2 * EDGE);

/** @type {(made: Review, at: number, go: (at: number) => void) => Tag} */
export function chartView({ chances, moves, key_moments, players }, at, go) {
  const x = (/** @type {number} */ index) => LEFT + (index * SPAN) / (moves.length || 1);
  const seek = (/** @type {PointerEvent} */ { buttons, clientX, currentTarget }) => {
    const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const share = (((clientX - box.left) * WIDTH) / box.width - LEFT) / SPAN;
    if (buttons === 1) go(Math.round(Math.min(Math.max(share, 0), 1) * moves.length));
  };
  const scale = [0, 0.5, 1].flatMap((chance) => [
    h("path.rule", { d: `M${LEFT} ${y(chance)}h${SPAN}` }),
    h("text.scale", { x: LEFT - 9, y: y(chance) }, percent(chance)),
  ]);
  const lines = players.map((_, seat) =>
    h("path.chances", { "data-seat": seat, d: `M${chances.map((point, i) => `${x(i)} ${y(point[seat])}`).join("L")}` }),
  );
  const marks = key_moments.map((index) => {
    const { seat, chance, verdict } = /** @type {Blamed} */ (moves[index]);
    const onpointerdown = (/** @type {Event} */ event) => {
      event.stopPropagation();
      go(index);
    };
    const props = { "data-seat": seat, transform: `translate(${x(index)} ${y(chance)})`, onpointerdown };
    return h("g.mark", props, h("circle", { r: 8 }), h("text", {}, MARKS[verdict]));
  });
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  const props = { viewBox, role: "img", "aria-label": words.chart, onpointerdown: seek, onpointermove: seek };
  return h("svg.chart", props, scale, h("path.cursor", { d: `M${x(at)} 0v${HEIGHT}` }), lines, marks);
}

/** The chart's legend, and its figures in words. @type {(made: Review, at: number, seating: Seating) => Tag} */
export function accountsView({ players, chances }, at, seating) {
  const lines = players.map(({ lost, given, luck }, seat) => {
    const dashes = h("path.chances", { "data-seat": seat, d: "M0 3h28" });
    const name = h("span", {}, h("svg", { viewBox: "0 0 28 6", "aria-hidden": "true" }, dashes), who(seating, seat));
    const figures = [percent(chances[at][seat]), ...[-lost, given, luck].map((part) => signed(Math.round(part * 100)))];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      figures.map((figure) => h("td", {}, figure)),
    );
  });
  const head = [words.players, ...words.accounts].map((name) => h("th", { scope: "col" }, name));
  return h("table.accounts", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, lines));
}
