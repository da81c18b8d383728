// The four rows, and the ends where cards are laid.

import { bird } from "../art/birds.js";
import { icon } from "../art/icons.js";
import { classes, h } from "../lib/dom.js";
import { stacks } from "../lib/species.js";
import { mover } from "../words/sentences.js";
import { words } from "../words/words.js";
import { card, spoken } from "./card.js";
import { moveAt, speciesOf } from "./choice.js";
import { avatar } from "./players.js";
import { laySentence } from "./prompt.js";

/** @import {End, State} from "../lib/types.js" */
/** @import {Choice} from "./choice.js" */
/** @typedef {{point: (place?: string) => void, choose: (place: string, move: string, event: MouseEvent) => void}} Ends */

/** An end that cannot be pressed, though a move may be drawn on it. The status line has the words. @type {(state: State, choice: Choice, row: number, end: End) => import("../lib/dom.js").Tag} */
function stillEndView({ view }, { drawn }, row, end) {
  const lands = (/** @type {string} */ move) =>
    move.endsWith(` ${row} ${end}`) || (view.refill_row === row && move === `refill ${end}`);
  const move = drawn && [drawn.move, drawn.instead].find(lands);
  const better = move && move === drawn.move;
  const species = speciesOf(move ?? "");
  const face = move && [
    species ? bird(species) : icon("plus"),
    better && drawn.preview.taken && h("b", {}, `+${drawn.preview.taken.length}`),
    h("span.tick", {}, icon(better ? "check" : "close")),
  ];
  const props = { key: end, class: classes({ [end]: true, better, instead: move && !better }) };
  return h("span.end", props, h("span.slot", { "data-at": `end ${row} ${end}`, "aria-hidden": "true" }, face));
}

/** @type {(state: State, choice: Choice, ends: Ends, row: number, end: End) => import("../lib/dom.js").Tag} */
function endView(state, choice, { point, choose }, row, end) {
  const place = `${row} ${end}`;
  const move = moveAt(state, choice, row, end);
  const slot = { "data-at": `end ${place}`, "aria-hidden": "true" };
  if (!move) return stillEndView(state, choice, row, end);
  const preview = state.page.previews[move];
  const { laid, taken } = preview;
  const props = {
    key: end,
    type: "button",
    class: classes({ [end]: true, takes: taken || !laid, shown: move === choice.shown }),
    "data-place": place,
    "aria-pressed": laid ? String(move === choice.move) : null,
    onclick: (/** @type {MouseEvent} */ event) => choose(place, move, event),
    onpointerenter: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && point(place),
    onpointerleave: () => point(),
    onfocus: () => point(place),
    onblur: () => point(),
  };
  const face = laid
    ? [move === choice.shown && bird(laid[0]), h("b", {}, taken ? `+${taken.length}` : "0")]
    : [icon("plus")];
  const label = words.labelled(words.rowEnd(row, end), laid ? laySentence(state, preview) : words.refillHere);
  const tick = move === choice.move && h("span.tick", {}, icon("check"));
  return h("button.end", props, h("span.slot", slot, face, tick), spoken(label));
}

/** @type {(state: State, choice: Choice, ends: Ends) => import("../lib/dom.js").Tag} */
export function rowsView(state, choice, ends) {
  const last = state.view.log.filter((event) => event.type === "lay").pop();
  const rows = state.view.rows.map((cards, i) => {
    const row = i + 1;
    const taken = choice.shown?.split(" ")[2] === String(row) ? choice.preview?.taken : "";
    const items = stacks(cards).map(({ species, count }) => {
      const marked = last?.row === row && last.species === species;
      return h(
        "li.stack",
        { key: species, "data-at": `row ${row} ${species}`, class: classes({ lit: taken?.includes(species) }) },
        card(species, count),
        spoken(words.birds(species, count)),
        marked && h("span.last-lay", {}, avatar(state.seats, last.seat), spoken(words.lastLay(mover(state, last)))),
      );
    });
    return h(
      "div.row",
      { vars: { stacks: items.length }, "data-row": row },
      endView(state, choice, ends, row, "left"),
      h("ol.stacks", { "aria-label": words.row(row) }, items),
      endView(state, choice, ends, row, "right"),
    );
  });
  return h("section.rows", { "aria-label": words.rows }, rows);
}
