// The routes of Web Push.

import { request } from "./secret.js";

/** @type {import("../push.js").Push} */
export const push = {
  key: async () => (await request("GET", "page/push/key")).key,
  subscribe: (subscription, language) =>
    request("POST", "page/push/subscribe", { body: { ...subscription, language } }),
  unsubscribe: (endpoint) => request("POST", "page/push/unsubscribe", { body: { endpoint } }),
  look: async (table, token) => (await request("POST", `page/push/looking/${table}`, { token })).subscribed,
};
