// A player's line: name, hand size and collection, and how near each way of winning is.

import { bird } from "../art/birds.js";
import { icon } from "../art/icons.js";
import { MOST_MISSED_TURNS } from "../lib/constants.js";
import { classes, h, range } from "../lib/dom.js";
import { countOf, ORDER, stacks } from "../lib/species.js";
import { cardBack, cardStrip, spoken } from "../ui/card.js";
import { avatar, withNames } from "../ui/names.js";
import { openDialog } from "../ui/shell.js";
import { cardList, computerName, fullName, isYou, leftText } from "../words/sentences.js";
import { words } from "../words/words.js";

/** @import {Tag} from "../lib/dom.js" */
/** @import {Seating} from "../words/sentences.js" */
/** @import {BoardModel} from "./model.js" */
/** @typedef {{away?: boolean, clock?: string, says?: string, hand?: string}} Signs What a live table or a replay adds to a player. */

/** @type {(model: Seating, seat: number) => string} */
export function playerName(model, seat) {
  const name = fullName(model.seats, seat);
  if (!isYou(model, seat)) return name;
  return model.seats[seat].named ? words.qualified(name, words.you) : words.you;
}

/** @param {string} collection */
function progress(collection) {
  const counts = stacks(collection).map(({ count }) => Math.min(count, 3));
  const [best = 0, second = 0] = counts.sort().reverse();
  return words.progress(Math.min(counts.length, 7), best + second);
}

/** @type {(collection: string, more?: {seat?: number, threats?: Record<string, number>, known?: string}) => Tag} */
export function collectionView(collection, { seat, threats = {}, known = "" } = {}) {
  const tiles = ORDER.map((species) => {
    const count = countOf(collection, species);
    const props = {
      class: classes({ owned: count, wanted: threats[species] }),
      "data-species": species,
      "data-at": seat === undefined ? null : `home ${seat} ${species}`,
    };
    const pips = count > 3 ? h("b", {}, count) : range(3).map((i) => h("i", { class: classes({ held: i < count }) }));
    const held = known.includes(species) && h("span.known", {}, countOf(known, species));
    return h("span.tile", props, bird(species), h("span.pips", {}, pips), held);
  });
  return h(
    "span.collection",
    { "aria-hidden": "true" },
    tiles,
    h("span.total", { title: words.collected(collection.length, "") }, collection.length),
  );
}

/** @type {(model: BoardModel, seat: number) => Record<string, number>} */
const threatsOf = (model, seat) => (model.result || model.seats[seat].resigned ? {} : model.threats[seat]);

/** @type {(model: BoardModel, seat: number) => string} */
const knownOf = (model, seat) => model.known?.[seat] ?? "";

/** @type {(model: BoardModel, seat: number, signs: Signs) => string} */
function standing({ seats, showsMissedTurns, result }, seat, { away, clock }) {
  const { resigned, standin, missed_turns } = seats[seat];
  if (resigned) return leftText(seats[seat]);
  if (standin) return words.standin;
  // Beside a clock it would leave a phone no room for the name.
  if (showsMissedTurns && missed_turns && !result && !clock) return words.missed(missed_turns, MOST_MISSED_TURNS);
  return away ? words.away : "";
}

/** @type {(model: BoardModel, seat: number) => string[]} */
function facts(model, seat) {
  const collection = model.view.collections[seat];
  const flocks = Object.entries(threatsOf(model, seat)).map(([species, size]) => words.flockOf(species, size));
  return [
    words.holds(model.view.hand_sizes[seat]),
    words.collected(collection.length, cardList(collection)),
    flocks.length ? words.wouldWinWith(flocks) : "",
  ].filter(Boolean);
}

/** @type {(current: () => BoardModel, seat: number) => void} */
const openPlayer = (current, seat) =>
  openDialog(() => {
    const model = current();
    const known = knownOf(model, seat);
    const body = [
      cardStrip(model.view.collections[seat]),
      h("p", {}, h("b", {}, words.list(progress(model.view.collections[seat]))), h("br"), words.progressExplained),
      ...facts(model, seat).map((fact) => h("p", {}, fact)),
      known && h("p", {}, words.knownToHold(cardList(known))),
      model.seats.some(({ score }) => score) && h("p", {}, words.winCount(model.seats[seat].score ?? 0)),
    ];
    return { title: withNames(model.seats, fullName(model.seats, seat)), body };
  });

/** @param {string} hand */
function openHand(hand) {
  const runs = stacks(hand).map(({ species, count }) => h("span", { "data-species": species }, bird(species), count));
  return h("span.open-hand", { "aria-hidden": "true" }, cardBack(), runs);
}

/** @type {(current: () => BoardModel, seat: number, signs: Signs) => Tag} */
export function playerView(current, seat, signs) {
  const model = current();
  const { view, seats } = model;
  const { bot } = seats[seat];
  const toMove = !model.result && view.to_move === seat;
  const [threats, known, status] = [threatsOf(model, seat), knownOf(model, seat), standing(model, seat, signs)];
  const near = Object.keys(threats).length > 0;
  const name = playerName(model, seat);
  const label = [
    toMove && words.toMove,
    status,
    signs.clock,
    ...facts(model, seat),
    known && words.knownToHold(cardList(known)),
    signs.hand && words.holdsCards(cardList(signs.hand)),
  ];
  const summary = h(
    "span.summary",
    { "aria-hidden": "true" },
    // The avatar has a computer's letter, and the line is short.
    // A name too long for it loses its end, which for some is on the left.
    h("span.name", { dir: "auto" }, bot ? computerName(bot) : withNames(seats, name)),
    status && h("span.status", {}, status),
    near && h("b.near", {}, icon("warning"), !status && !signs.clock && words.oneFlockAway),
    signs.clock && h("span.clock", { translate: "no" }, signs.clock),
    h(
      "span.hand-size",
      { title: words.holds(view.hand_sizes[seat]) },
      h("span", { "data-at": `seat ${seat}` }, cardBack()),
      view.hand_sizes[seat],
    ),
    h(
      "span.progress",
      {},

      progress(view.collections[seat]).map((part) => h("span", {}, part)),
    ),
  );
  return h(
    "button.player",
    {
      key: seat,
      type: "button",
      class: classes({ "to-move": toMove }),
      onclick: () => openPlayer(current, seat),
    },
    spoken(words.labelled(name, label.filter(Boolean).join(" "))),
    avatar(seats, seat),
    summary,
    collectionView(view.collections[seat], { seat, threats, known }),
    signs.hand !== undefined && openHand(signs.hand),
    signs.says && h("span.bubble", { "aria-hidden": "true" }, signs.says),
  );
}

/** The memory aid's count of the cards that the viewer has not seen. @param {string} unseen */
export function unseenView(unseen) {
  const tiles = ORDER.map((species) =>
    h(
      "span.tile.owned",
      { "data-species": species },
      bird(species),
      h("span.pips", {}, h("b", {}, countOf(unseen, species))),
    ),
  );
  return h(
    "p.unseen",
    {},
    h("span.name", {}, words.unseen),
    spoken(cardList(unseen)),
    h("span.collection", { "aria-hidden": "true" }, tiles, h("span.total", {}, unseen.length)),
  );
}
