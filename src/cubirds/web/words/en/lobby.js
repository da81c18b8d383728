// The words of the lobby and of a player's own page.

/** @import {WithNumber, WithText} from "./game.js" */

export const lobby = {
  findOpponents: "Find opponents",
  pairMe: "Play now",
  setUpPublic: "Set up a public table",
  reading: "Loading…",
  openTables: "Open tables",
  noOpenTables: "Nobody is waiting just now. Press Play now, and whoever comes next can join you.",
  beingPlayed: "Being played",
  nothingPlayed: "No public game is being played.",
  join: "Join",
  watch: "Watch",
  goBack: "Return",
  leaderboard: "Leaderboard",
  noLeaders: "Nobody has finished five rated games yet.",
  rank: "Rank",
  games: "Games",
  nameless: "No name",
  provisionalExplained: "A rating has a question mark, and stays off the leaderboard, until its fifth rated game.",
  trust: "Identities are free and the engine is public, so ratings rest on trust.",

  save: "Save",
  saved: "Your name is saved.",
  cancel: "Cancel",
  identityExplained:
    "There is no account or password: this browser knows who you are. Keep your private link, in case its data is ever cleared.",
  deviceExplained: "Your games and progress are kept in this browser alone. A backup takes them to another device.",
  eraseNames: "Erase my name",
  eraseNamesExplained: "Your name and your guests’ are removed from every game here. Your games and progress stay.",
  namesErased: "The names are erased.",
  identityLink: "Use on another device",
  identityLinkExplained:
    "Whoever opens this link becomes you, with your games, hands, rating and progress. Keep it to yourself.",
  becomeQuestion: "Use this identity here?",
  /** @type {WithText} */
  linkBelongsTo: (player) => `This link belongs to: ${player}. Go on only if it is your own.`,
  /** @type {WithText} */
  replaces: (player) =>
    `It replaces this browser’s identity: ${player}. You can return to that one only by its own private link.`,
  become: "Use this identity",
  unrated: "no rating",
  noRating: "You have no rating yet. A rated game in the lobby gives you one.",
  /** @type {WithNumber} */
  ratedGames: (count) => `after ${count} rated ${count === 1 ? "game" : "games"}`,
  noHistory: "Your finished games will be here, each with its replay.",
  older: "Older games",
  erase: "Erase my name and chat",
  eraseExplained:
    "Your name and all your messages are removed from every table, for good. Your games, rating and progress stay, without a name.",
  eraseNow: "Erase",
  erased: "Your name and chat are erased.",
  nothingErased: "There was no name or chat to erase.",
  /** @type {WithText} */
  alsoErase: (names) => `Erase ${names} too`,
  borrowed: "That seat came to this browser by a private link. Switch this off if it is somebody else’s.",
};
