// Chooses the screen that the address names.

import { button } from "./lib/controls.js";
import { applySettings } from "./lib/settings.js";
import { navigate, show, toast } from "./lib/shell.js";
import { homeScreen } from "./screens/home.js";
import { learnScreen } from "./screens/learn.js";
import { loadingView, pageView } from "./screens/page.js";
import { rulesScreen } from "./screens/rules.js";
import { followName } from "./screens/settings.js";
import { tableScreen } from "./table/table.js";
import { words } from "./words/words.js";

// The base is relative, so that a proxy may put the site under any path. Fix it before the address changes.
const root = document.baseURI;
document.querySelector("base")?.setAttribute("href", root);

/** @typedef {{screen: (table?: string) => import("./lib/shell.js").Screen}} Module */

/** Screens that are loaded when first asked for, each with its style sheets. @type {Map<string, [() => Promise<Module>, ...string[]]>} */
const ON_DEMAND = new Map([
  ["replay", [() => import("./replay/opening.js"), "replay", "review"]],
  ["analysis", [() => import("./analysis/analysis.js"), "analysis"]],
  ["lobby", [() => import("./lobby/lobby.js"), "lobby"]],
  ["me", [() => import("./lobby/me.js"), "lobby"]],
]);

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();
let routes = 0;

/** @param {string} name */
function loadSheet(name) {
  const props = { rel: "stylesheet", href: `static/styles/${name}.css` };
  const loading =
    sheets.get(name) ??
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("link"), props, { onload, onerror }));
    });
  sheets.set(name, loading);
  return loading;
}

// A browser does not ask twice for a module that failed, so only a reload can mend this.
const unloadedView = () =>
  pageView(
    words.refusals.offline,
    button(words.retry, () => location.reload(), "primary"),
  );

async function route() {
  const [first, table] = location.pathname.slice(new URL(root).pathname.length).split("/");
  const [load, ...styles] = ON_DEMAND.get(first) ?? [];
  const latest = ++routes;
  if (first === "t") return show(() => tableScreen(table));
  if (!load) return show(first === "rules" ? rulesScreen : first === "learn" ? learnScreen : homeScreen);
  show(() => ({ view: () => loadingView(words.opening) }));
  const [module] = await Promise.all([load(), ...styles.map(loadSheet)]).catch(() => []);
  if (latest === routes) show(() => module?.screen(table) ?? { view: unloadedView });
}

addEventListener("popstate", route);
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a:not([download])");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(link.href);
});
applySettings();
followName();
route();
if (!CSS.supports("height: calc(1dvh + 1cqh)")) toast(words.oldBrowser);
