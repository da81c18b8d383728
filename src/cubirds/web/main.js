// Chooses the screen that the address names.

import { applySettings } from "./lib/settings.js";
import { navigate, show, toast } from "./lib/shell.js";
import { homeScreen } from "./screens/home.js";
import { learnScreen } from "./screens/learn.js";
import { rulesScreen } from "./screens/rules.js";
import { tableScreen } from "./table/table.js";
import { words } from "./words/words.js";

// The base is relative, so that a proxy may put the site under any path. Fix it before the address changes.
const root = document.baseURI;
document.querySelector("base")?.setAttribute("href", root);

function route() {
  const [first, table] = location.pathname.slice(new URL(root).pathname.length).split("/");
  if (first === "t") show(() => tableScreen(table));
  else show(first === "rules" ? rulesScreen : first === "learn" ? learnScreen : homeScreen);
}

addEventListener("popstate", route);
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a:not([download])");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(link.href);
});
applySettings();
route();
if (!CSS.supports("height: calc(1dvh + 1cqh)")) toast(words.oldBrowser);
