import { icon } from "../art/icons.js";
import { connection } from "../connection/connection.js";
import { h } from "../lib/dom.js";
import { screenAddress, tableAddress } from "../ui/addresses.js";
import { button, link } from "../ui/controls.js";
import { frameView, perch } from "../ui/page.js";
import { redraw } from "../ui/shell.js";
import { chosenLevel, levelChooser, loadSite } from "../ui/site.js";
import { sitDown } from "../ui/sitting.js";
import { words } from "../words/words.js";
import { gameView, myGames } from "./games.js";
import { openSetup } from "./setup.js";

/** @import {MyGame} from "../lib/messages.js" */

const REFRESH_MS = 10000;
const MOST_FINISHED = 5;

/** @type {(games: MyGame[], failure: unknown) => import("../lib/dom.js").Tag} */
function gamesView(games, failure) {
  const sorted = [...games].sort((a, b) => Number(b.my_turn) - Number(a.my_turn) || b.updated - a.updated);
  const shown = [
    ...sorted.filter((game) => !game.result),
    ...sorted.filter((game) => game.result).slice(0, MOST_FINISHED),
  ];
  const lines = shown.map((game) => gameView(game, tableAddress(game.table)));
  const trouble = failure ? h("p.caution", { role: "status" }, words.gamesOutOfReach) : null;
  return h("section.panel.games", { key: "games" }, h("h2", {}, words.myGames), trouble, h("ol", {}, lines));
}

/** @type {(name: "computer" | "people" | "learn" | "globe" | "chart", title: string, text: string, ...controls: import("../lib/dom.js").Tag[]) => import("../lib/dom.js").Tag} */
const offer = (name, title, text, ...controls) =>
  h("section.panel.offer", {}, h("h2", {}, icon(name), title), h("p", {}, text), controls);

/** @returns {import("../ui/shell.js").Screen} */
export function homeScreen() {
  /** @type {MyGame[]} */
  let games = [];
  /** @type {unknown} */
  let failure;
  const siteLoaded = loadSite().then(redraw);

  async function refresh() {
    try {
      [games, failure] = [await myGames(), undefined];
    } catch (error) {
      failure = error;
    }
    redraw();
  }
  refresh();
  const timer = setInterval(refresh, REFRESH_MS);

  async function playComputer() {
    await siteLoaded;
    sitDown(() => connection.createTable({ seats: ["human", `bot:${chosenLevel()}`] }));
  }

  function view() {
    const list = (games.length > 0 || Boolean(failure)) && gamesView(games, failure);
    const urgent = Boolean(failure) || games.some((game) => game.my_turn);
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
          levelChooser(),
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
          link(words.learn, screenAddress("learn"), "primary"),
          link(words.rules, screenAddress("rules")),
        ),
        offer("globe", words.online, words.onlineText, link(words.lobby, "lobby"), link(words.profile, "me")),
        offer(
          "chart",
          words.study,
          words.studyText,
          link(words.analysisBoard, screenAddress("analysis")),
          link(words.openRecord, screenAddress("replay")),
        ),
      ),
      !urgent && list,
    );
  }

  const title = () => (games.some((game) => game.my_turn) ? `● ${words.yourTurn}` : "");
  return { view, title, close: () => clearInterval(timer) };
}
