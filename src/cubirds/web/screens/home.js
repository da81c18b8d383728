import { bird } from "../art/birds.js";
import { icon } from "../art/icons.js";
import { levels, loadSite, request, sitDown } from "../lib/api.js";
import { button, link, segments } from "../lib/controls.js";
import { classes, h } from "../lib/dom.js";
import { change, settings } from "../lib/settings.js";
import { redraw } from "../lib/shell.js";
import { ORDER } from "../lib/species.js";
import { tickets } from "../lib/storage.js";
import { fullName, levelName, verdict } from "../words/sentences.js";
import { words } from "../words/words.js";
import { frameView, perch } from "./page.js";
import { ownName } from "./settings.js";
import { openSetup } from "./setup.js";

/** @import {State} from "../lib/types.js" */
/** @typedef {Pick<State, "table" | "status" | "seat" | "seats" | "result" | "options"> & {my_turn: boolean, updated: number}} Summary */

const REFRESH_MS = 10000;
const MOST_GAMES = 50;
const MOST_FINISHED = 5;

const level = () => (levels().includes(settings.level) ? settings.level : levels()[0]);

/** @param {Summary} game */
function gameView(game) {
  const { seats, seat, result, my_turn, updated, options } = game;
  const company = seats.flatMap(({ name, reserved }, i) =>
    (name || reserved) && (i !== seat || options.shared_device) ? [fullName(seats, i)] : [],
  );
  const waiting = game.status === "waiting" ? words.waitingForPlayers : words.theirTurn;
  const status = result ? verdict(game, result.winners) : my_turn ? words.yourTurn : waiting;
  const when = new Date(updated * 1000).toLocaleString(words.tag, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return h(
    "li",
    { key: game.table },
    h(
      "a",
      { href: `t/${game.table}`, class: classes({ "my-turn": my_turn }) },
      bird(ORDER[game.table.charCodeAt(0) % ORDER.length]),
      h("span.seat-name", {}, h("b", {}, words.list(company) || words.newTable), h("small", {}, when)),
      h("span.game-status", {}, status),
    ),
  );
}

/** @param {Summary[]} games */
function gamesView(games) {
  const sorted = [...games].sort((a, b) => Number(b.my_turn) - Number(a.my_turn) || b.updated - a.updated);
  const shown = [
    ...sorted.filter((game) => !game.result),
    ...sorted.filter((game) => game.result).slice(0, MOST_FINISHED),
  ];
  return h("section.panel.games", { key: "games" }, h("h2", {}, words.myGames), h("ol", {}, shown.map(gameView)));
}

/** @type {(name: "computer" | "people" | "learn", title: string, text: string, ...controls: import("../lib/dom.js").Tag[]) => import("../lib/dom.js").Tag} */
const offer = (name, title, text, ...controls) =>
  h("section.panel.offer", {}, h("h2", {}, icon(name), title), h("p", {}, text), controls);

/** @returns {import("../lib/shell.js").Screen} */
export function homeScreen() {
  /** @type {Summary[]} */
  let games = [];
  const siteLoaded = loadSite().then(redraw);

  async function refresh() {
    const held = tickets().slice(0, MOST_GAMES);
    if (!held.length) return;
    const tokens = Object.fromEntries(held.map(({ table, token }) => [table, token]));
    ({ games } = await request("POST", "page/games", { tokens }).catch(() => ({ games })));
    redraw();
  }
  refresh();
  const timer = setInterval(refresh, REFRESH_MS);

  async function playComputer() {
    await siteLoaded;
    sitDown("tables", { seats: ["human", `bot:${level()}`], name: ownName() });
  }

  function view() {
    const choices = levels().map((name) => [name, levelName(name)]);

    const list = games.length > 0 && gamesView(games);
    const urgent = games.some((game) => game.my_turn);
    return frameView(
      "home",
      h("div.hero", {}, h("h1", { tabindex: -1 }, words.cubirds), h("p", {}, words.tagline), perch()),
      urgent && list,
      h(
        "div.offers",
        { key: "offers" },
        offer(
          "computer",
          words.againstComputer,
          words.againstComputerText,
          segments(words.level, choices, level(), (chosen) => change({ level: chosen })),
          button(words.playNow, playComputer, "primary"),
        ),
        offer(
          "people",
          words.withFriends,
          words.withFriendsText,
          button(words.setUpTable, () => openSetup(false), "primary"),
          button(words.passAndPlay, () => openSetup(true)),
        ),
        offer(
          "learn",
          words.newHere,
          words.newHereText,
          link(words.learn, "learn", "primary"),
          link(words.rules, "rules"),
        ),
      ),
      !urgent && list,
    );
  }

  const title = () => (games.some((game) => game.my_turn) ? `● ${words.yourTurn}` : "");
  return { view, title, close: () => clearInterval(timer) };
}
