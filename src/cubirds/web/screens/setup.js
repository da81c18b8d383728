// Setting up a table of people and computers.

import { levels, sitDown } from "../lib/api.js";
import { field, form, segments, select, submitButton, textInput, toggle } from "../lib/controls.js";
import { h, range } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { openDialog, redraw } from "../lib/shell.js";
import { computerName, duration } from "../words/sentences.js";
import { words } from "../words/words.js";
import { nameField, nameInput, sitDownByName } from "./name.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
const THINKING = [0, 2, 3, 5, 10, 30];
const CLOCKS = [0, 15, 30, MINUTE, 2 * MINUTE, 5 * MINUTE, HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY];
const RATED_CLOCK = 2 * MINUTE;
const PAUSES = [0.3, 0.8, 1.5, 3];

/** @param {boolean} shared Whether everybody plays on this device. */
export function openSetup(shared, listed = false) {
  const plan = {
    players: 2,
    think: 3,
    clock: 0,
    pause: 0.8,
    memory: false,
    hints: false,
    public: listed,
    rated: false,
  };
  const kinds = range(5).map(() => "human");
  /** On a shared device, what has been typed for each seat. These names belong to the table alone. @type {string[]} */
  const names = [];
  const nameAt = (/** @type {number} */ seat) => names[seat] ?? (seat ? "" : settings.name);

  /** @type {(target: object, changes: object) => void} */
  const set = (target, changes) => {
    Object.assign(target, changes);
    redraw();
  };

  const people = () => kinds.slice(0, plan.players).filter((kind) => kind === "human").length;
  const online = () => !shared && people() > 1;
  const ratable = () => !shared && people() === plan.players;
  const rated = () => plan.rated && ratable();

  function create() {
    const seats = kinds.slice(0, plan.players);
    const options = {
      think_seconds: plan.think,
      turn_seconds: plan.clock || null,
      bot_seconds: plan.pause,
      memory_aid: plan.memory,
      shared_device: shared,
      hints: plan.hints && !rated(),
      public: plan.public && online(),
      rated: rated(),
    };
    const named = seats.flatMap((kind, seat) => (kind === "human" ? [nameAt(seat).trim() || null] : []));
    if (shared) sitDown("tables", { seats, options, names: named });
    else sitDownByName("tables", { seats, options });
  }

  /** @param {number} seat */
  function seatView(seat) {
    const label = words.seat(seat + 1);
    const type = (/** @type {string} */ text) => set(names, { [seat]: text });
    if (!seat) return field(label, shared ? nameField(names[0], type) : nameInput());
    const computers = levels().map((level) => [`bot:${level}`, computerName(level)]);
    const kind = select(label, [["human", words.friend], ...computers], kinds[seat], (chosen) =>
      set(kinds, { [seat]: chosen }),
    );
    const name =
      shared &&
      kinds[seat] === "human" &&
      textInput(words.nameOf(seat + 1), nameAt(seat), type, { placeholder: words.name });
    return field(label, h("div.joined", {}, kind, name));
  }

  /** @type {(label: string, name: "think" | "clock" | "pause", values: number[], hint?: string) => import("../lib/dom.js").Tag} */
  function timeField(label, name, values, hint) {
    const choices = values.map((seconds) => [String(seconds), seconds ? duration(seconds) : words.none]);
    return field(
      label,
      select(label, choices, String(plan[name]), (value) => set(plan, { [name]: Number(value) })),
      hint,
    );
  }

  openDialog(() => {
    const counts = ["2", "3", "4", "5"].map((count) => [count, count]);
    const rate = (/** @type {boolean} */ on) => set(plan, { rated: on, clock: plan.clock || (on ? RATED_CLOCK : 0) });
    const fields = h(
      "div.fields",
      {},
      field(
        words.players,
        segments(words.players, counts, String(plan.players), (count) => set(plan, { players: Number(count) })),
      ),
      ...range(plan.players).map(seatView),
      h(
        "div.fields.options",
        {},
        !shared && timeField(words.turnClock, "clock", rated() ? CLOCKS.slice(1) : CLOCKS, words.turnClockHint),
        online() && timeField(words.thinkingTime, "think", THINKING, words.thinkingTimeHint),
        people() < plan.players && timeField(words.computerPause, "pause", PAUSES),
        toggle(words.memoryAid, plan.memory, (memory) => set(plan, { memory }), words.memoryAidHint),
        people() > 1 && !rated() && toggle(words.hints, plan.hints, (hints) => set(plan, { hints }), words.hintsHint),
        online() && toggle(words.public, plan.public, (on) => set(plan, { public: on }), words.publicHint),
        ratable() && toggle(words.rated, plan.rated, rate, words.ratedHint),
      ),
    );
    const submit = submitButton(shared || people() === 1 ? words.startGame : words.createTable);
    return {
      title: shared ? words.passAndPlay : words.setUpTable,
      body: [form("form.long-form", create, fields, submit)],
    };
  });
}
