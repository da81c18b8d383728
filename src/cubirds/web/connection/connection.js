// The page's one connection. Only this file knows which host is behind it.

import { server } from "./server/server.js";

/** @type {import("./types.js").Connection} */
export const connection = server;
