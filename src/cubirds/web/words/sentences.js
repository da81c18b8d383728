// Puts seats, cards and events into words.

import { countOf, stacks } from "../lib/species.js";
import { words } from "./words.js";

/** @import {Event, Move, Options, RecordedResult, SeatState, View} from "../lib/messages.js" */
/** @typedef {Pick<SeatState, "name" | "bot" | "named"> & Partial<SeatState>} Seat A record or a position tells less of a seat than a table does. */
/** @typedef {{seats: Seat[], seat: number | null, sharedDevice: boolean}} Seating Who sits where. `seat` is the reader's. */

/** @type {(table: {seats: Seat[], seat: number | null, options: Options}) => Seating} */
export const seatingOf = ({ seats, seat, options }) => ({ seats, seat, sharedDevice: options.shared_device });

/** @param {string} level */
export const levelName = (level) => (Object.hasOwn(words.levels, level) ? words.levels[level] : level);

/** A host's own bot is known by its name, which is kept as it was written. @type {(level: string, name?: string) => string} */
export function computerName(level, name = words.computer) {
  if (Object.hasOwn(words.levels, level)) return words.qualified(name, levelName(level));
  return name === words.computer ? words.programNamed(level) : `${name} · ${level}`;
}

/** Tells computers apart when there are several. @type {(seats: Seat[], seat: number) => string} */
export function computerLetter(seats, seat) {
  const computers = seats.filter(({ bot }) => bot);
  return computers.length > 1 ? "ABCDE"[computers.indexOf(seats[seat])] : "";
}

// Unicode's blocks for scripts that run right to left, and the mark that starts such a run.
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const LONGEST_NAME = 24;

/**
 * A bare name, made safe to stand in a sentence or a list. One that runs right to left would otherwise change
 * places with the names and numbers beside it.
 * @param {string} name
 */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** @type {Intl.Segmenter | undefined} */
let segmenter;

/** What a reader takes for single characters, such as a flag, or a letter with its marks. @param {string} text */
function characters(text) {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** The first character that can be seen. @param {string} name */
export const initial = (name) => (characters(name).find((each) => /[^\s\p{DI}]/u.test(each)) ?? "").toUpperCase();

/** Keeps the end of a long name, where the server numbers look-alikes. @param {string} name */
function shortened(name) {
  const all = name.length > LONGEST_NAME ? characters(name) : [];
  return all.length > LONGEST_NAME ? `${all.slice(0, 16).join("")}…${all.slice(-5).join("")}` : name;
}

/** The name that a person gave, or "". @param {Seat} seat */
const givenName = ({ name, named, bot, invited }) => (!bot && named && (name ?? invited)) || "";

/** Each form in which a person's own name can stand in a sentence. @param {Seat[]} seats */
export const givenNames = (seats) =>
  seats
    .map(givenName)
    .filter(Boolean)
    .flatMap((name) => [name, shortened(name)].map(isolated));

/** @type {(seats: Seat[], seat: number, fit: (name: string) => string) => string} */
function personName(seats, seat, fit) {
  const own = givenName(seats[seat]);
  if (!own) return words.player(seat + 1);
  // The server keeps people apart, but does not know the page's own names for seats.
  const plain = own.normalize("NFKC").toLowerCase();
  const pageNames = [
    words.you,
    words.yourStandin,
    ...seats.map((_, other) => (other === seat ? "" : words.player(other + 1))),
  ];
  const taken =
    plain.startsWith(words.computer.toLowerCase()) || pageNames.some((text) => text.toLowerCase() === plain);
  const shown = isolated(fit(own));
  return taken ? words.qualified(shown, words.seat(seat + 1)) : shown;
}

/** A name short enough for a sentence. @type {(seats: Seat[], seat: number) => string} */
export function seatName(seats, seat) {
  if (!seats[seat].bot) return personName(seats, seat, shortened);
  return `${words.computer} ${computerLetter(seats, seat)}`.trim();
}

/** With a computer's level or the mark of a program, which sentences leave out. @type {(seats: Seat[], seat: number) => string} */
export function fullName(seats, seat) {
  const { bot, program } = seats[seat];
  if (bot) return computerName(bot, seatName(seats, seat));
  const name = personName(seats, seat, (name) => name);
  return program ? words.programNamed(name) : name;
}

/** Whether people play at more than one device. @param {Seating} table */
export const isOnline = ({ sharedDevice, seats }) => !sharedDevice && seats.filter(({ bot }) => !bot).length > 1;

/** On a shared device everybody is "you", so names are used. @type {(table: Seating, seat: number) => boolean} */
export const isYou = (table, seat) => seat === table.seat && !table.sharedDevice;

/** @type {(table: Seating, seat: number) => string} */
export const who = (table, seat) => (isYou(table, seat) ? words.you : seatName(table.seats, seat));

/** The computer that plays for a person. @type {(table: Seating, seat: number) => string} */
export const standinName = (table, seat) =>
  isYou(table, seat) ? words.yourStandin : words.standinFor(seatName(table.seats, seat));

/** Who made a move. @type {(table: Seating, event: Event) => string} */
export const mover = (table, { seat, standin }) => (standin ? standinName(table, seat) : who(table, seat));

/** How a player left the game, as a label, or "" if they did not. @param {Seat} seat */
export const leftText = ({ resigned, timed_out }) => (!resigned ? "" : timed_out ? words.lostOnTime : words.resigned);

/** How a player left the game. @type {(table: Seating, seat: number) => string} */
export const leftSentence = (table, seat) =>
  (table.seats[seat].timed_out ? words.playerLostOnTime : words.playerResigned)(who(table, seat));

/** @param {string} cards */
export const cardList = (cards) => words.list(stacks(cards).map(({ species, count }) => words.birds(species, count)));

/** @type {(table: Seating, winners: number[]) => string} */
export function verdict(table, winners) {
  const readerFirst = [...winners].sort((a, b) => Number(isYou(table, b)) - Number(isYou(table, a)));
  if (winners.length > 1) return words.shareWin(words.list(readerFirst.map((seat) => who(table, seat))));
  if (!winners.length) return words.noWinner;
  return isYou(table, winners[0]) ? words.youWin : words.wins(who(table, winners[0]));
}

/** What happened, or "" for an event that needs no sentence. @type {(table: Seating, event: Event) => string} */
export function sentence(table, event) {
  const name = mover(table, event);
  switch (event.type) {
    case "deal":
      return words.dealt(who(table, event.seat));
    case "lay": {
      const { species, count, row, end, taken } = event;
      return words.laid(name, words.birds(species, count), words.rowEnd(row, end), cardList(taken));
    }
    case "refill":
      return words.refilled(event.row, cardList(event.cards));
    case "draw":
      return words.drew(name, event.cards ? cardList(event.cards) : words.cards(event.count));
    case "flock":
      return words.flocked(name, words.birds(event.species, event.count), event.kept);
    case "pass":
      return event.phase === "draw" ? words.didNotDraw(name) : "";
    case "take_back":
      return words.tookBack(name);
    case "reshuffle":
      return words.reshuffled(event.count);
    case "round_end":
      return words.roundEnded(name);
    case "over":
      return "";
  }
}

/** Why a game ended, or "". @param {Seating & {view: Pick<View, "collections">, result: RecordedResult | null}} table */
export function endingReason(table) {
  const { result, view, seats } = table;
  if (!result) return "";
  const gone = seats.flatMap(({ resigned, timed_out }, seat) => (resigned || timed_out ? [seat] : []));
  if (gone.length && result.reason === "resigned")
    return words.sentences(gone.map((seat) => leftSentence(table, seat)));
  if (gone.length && result.reason === "no_deal") return words.noDealAmongTheRest;
  if (result.reason !== "collection") return words.endings[result.reason] ?? "";
  const trios = stacks(view.collections[result.winners[0]]).filter(({ count }) => count >= 3);
  return trios.length >= 2 ? words.endings.trios : words.endings.species;
}

/** A log without the moves that were taken back. @param {Event[]} log */
export function standing(log) {
  const undone = new Set(log.flatMap((event) => (event.type === "take_back" ? [event.n, event.undone] : [])));
  return log.filter(({ n }) => !undone.has(n));
}

/** The latest turn in brief: its lay, its flock, or the round that it ended. @type {(table: Seating, log: Event[]) => string} */
export function lastDeed(table, log) {
  const deeds = standing(log).filter(({ n, type }) => n === 0 || ["lay", "flock", "round_end"].includes(type));
  return deeds.length ? sentence(table, deeds[deeds.length - 1]) : "";
}

/** @type {(move: Move, phase: View["phase"], hand: string) => string} */
export function moveName({ kind, species, row, end }, phase, hand) {
  const birds = species ? words.birds(species, countOf(hand, species)) : "";
  switch (kind) {
    case "lay":
      return words.layAt(birds, words.rowEnd(Number(row), String(end)));
    case "refill":
      return words.refillAt(String(end));
    case "draw":
      return words.drawCards;
    case "flock":
      return words.flyBirds(birds);
    case "pass":
      return phase === "draw" ? words.dontDraw : words.dontFlock;
  }
}

/** @param {number} chance */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/** @param {number} whole */
export const signed = (whole) => `${whole > 0 ? "+" : whole < 0 ? "−" : ""}${Math.abs(whole)}`;

/** `0:42`, or the largest unit that fits. @param {number} seconds */
export function timeLeft(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  if (whole >= 3600) return duration(Math.floor(whole / 3600) * 3600, "narrow");
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** @type {(seconds: number, unitDisplay?: "long" | "narrow") => string} */
export function duration(seconds, unitDisplay = "long") {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size && seconds % size === 0) ?? ["second", 1];
  const text = (seconds / size).toLocaleString(words.tag, {
    style: "unit",
    unit,
    unitDisplay,
    maximumFractionDigits: 1,
  });
  // Intl writes 3秒钟, where the page's Chinese has 3 秒.
  return unitDisplay === "long" ? text.replace(/(\d)(\p{sc=Han})/u, "$1 $2").replace("秒钟", "秒") : text;
}

/** An unsure rating has a question mark. @param {{rating?: number | null, provisional?: boolean}} player */
export const ratingText = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;
