// A player's own page: name, rating and history, the link that carries them to another device, and erasing.

import { explain, loadSite, refusalText, request } from "../lib/api.js";
import { button, form, link, submitButton, textInput } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { change, settings } from "../lib/settings.js";
import { closeDialog, navigate, openDialog, redraw, replaceAddress, toast } from "../lib/shell.js";
import { becomePlayer, isSecret, playerSecret } from "../lib/storage.js";
import { gameView } from "../screens/games.js";
import { frameView } from "../screens/page.js";
import { linkView } from "../table/invitation.js";
import { words } from "./words.js";

/** @import {MyGame, Profile} from "../lib/types.js" */

// A page of history that is this long may not be the last.
const PAGE_SIZE = 50;

/** @type {(title: string, texts: string[], agree: import("../lib/dom.js").Tag) => ReturnType<import("../lib/shell.js").Dialog>} */
const question = (title, texts, agree) => ({
  title,
  body: [...texts.map((text) => h("p", {}, text)), h("div.buttons", {}, button(words.cancel, closeDialog), agree)],
});

/** @param {Profile} profile */
const described = ({ name, rating }) =>
  words.qualified(name ?? words.nameless, rating === null ? words.unrated : `${words.rating} ${rating}`);

/** A link never changes who this browser is without asking. @type {(secret: string, mine: Profile, theirs: Profile) => void} */
function offerIdentity(secret, mine, theirs) {
  const accept = () => {
    becomePlayer(secret);
    change({ name: theirs.name ?? "", nameSent: true });
    navigate("./");
  };
  openDialog(() =>
    question(
      words.becomeQuestion,
      [words.linkBelongsTo(described(theirs)), words.replaces(described(mine))],
      button(words.become, accept, "primary"),
    ),
  );
}

/** @returns {import("../lib/shell.js").Screen} */
export function screen() {
  let linked = location.hash.slice(1);
  replaceAddress("me");
  /** @type {Profile | undefined} */
  let profile;
  /** @type {MyGame[]} */
  let history = [];
  let hasOlder = false;
  let name = settings.name;
  /** @type {unknown} */
  let failure;
  let closed = false;

  async function readHistory() {
    const oldest = history.at(-1);
    const { games } = await request("GET", `me/history${oldest ? `?before=${oldest.updated}` : ""}`);
    if (oldest !== history.at(-1)) return;
    [history, hasOlder] = [[...history, ...games], games.length >= PAGE_SIZE];
    redraw();
  }

  async function read() {
    try {
      const foreign = linked !== playerSecret() && isSecret(linked);
      const [mine, theirs] = await Promise.all([
        request("GET", "me"),
        foreign && request("GET", "me", undefined, null, { secret: linked }),
        history.length || readHistory(),
      ]);
      if (closed) return;
      [profile, name, failure] = [mine, mine.name ?? name, undefined];
      if (theirs) offerIdentity(linked, mine, theirs);
      else if (linked && !isSecret(linked)) toast(words.checkTheLink);
      linked = "";
    } catch (error) {
      failure = error;
    }
    redraw();
  }
  read();
  loadSite().then(redraw);

  /** @type {(method: string, done: string, body?: object) => Promise<void>} */
  async function update(method, done, body) {
    try {
      profile = await request(method, "me", body);
      name = profile?.name ?? "";
      // Or the next table would bring the old name back.
      change({ name, nameSent: true });
      toast(done);
    } catch (error) {
      explain(error);
    }
  }

  function erase() {
    closeDialog();
    update("DELETE", words.erased);
  }

  const confirmErase = () =>
    openDialog(() => question(words.erase, [words.eraseExplained], button(words.eraseNow, erase, "danger")));

  const openLink = () =>
    openDialog(() => ({
      title: words.identityLink,
      body: [linkView(words.privateLink, `me#${playerSecret()}`, words.identityLinkExplained)],
    }));

  /** @param {Profile} profile */
  function identityView({ rating, rated_games }) {
    const type = (/** @type {string} */ text) => {
      name = text;
      redraw();
    };
    const input = textInput(words.yourName, name, type, { autocomplete: "nickname", required: true });
    return [
      h(
        "section.panel",
        {},
        h("h2", {}, words.name),
        form("form.joined", () => update("PUT", words.saved, { name }), input, submitButton(words.save)),
        h("p.hint", {}, words.identityExplained),
        h("div.buttons", {}, button(words.identityLink, openLink), button(words.erase, confirmErase, "danger")),
      ),
      h(
        "section.panel",
        {},
        h("h2", {}, words.rating),
        rating === null
          ? h("p", {}, words.noRating)
          : h("p.rating", {}, h("b", {}, rating), " ", words.ratedGames(rated_games)),
        h("p.hint", {}, words.trust),
        link(words.lobby, "lobby"),
      ),
    ];
  }

  const historyView = () =>
    h(
      "section.panel.games",
      {},
      h("h2", {}, words.history),
      history.length
        ? h(
            "ol",
            {},
            history.map((game) => gameView(game, `replay/${game.table}`)),
          )
        : h("p.hint", {}, words.noHistory),
      hasOlder && button(words.older, () => readHistory().catch(explain)),
    );

  const view = () =>
    frameView(
      "plain wide",
      h("h1", { tabindex: -1 }, words.profile),
      failure ? [h("p.caution", { role: "alert" }, refusalText(failure)), button(words.retry, read, "primary")] : null,
      profile && h("div.columns", {}, h("div", {}, identityView(profile)), historyView()),
    );

  return { view, title: () => words.profile, close: () => (closed = true) };
}
