// Sets the service worker up, where the browser allows one: on https and on the computer itself.

import { connection } from "../connection/connection.js";

const root = document.baseURI;

async function register() {
  const workers = navigator.serviceWorker;
  if (workers.controller) workers.addEventListener("controllerchange", leaveIfStuck);
  await workers.register(new URL("service-worker.js", root), { updateViaCache: "none" });
  const folder = import.meta.url.match(/^.*\/static\/[0-9a-f]{12}\//)?.[0];
  workers.controller?.postMessage(folder);
}

/** A newer version has come. If this one's engine was never kept, it may be gone from the site, and no retry can help. */
function leaveIfStuck() {
  connection.device?.follow(({ engine, keeping }) => engine === "failed" && keeping && location.reload());
}

// The page works without it, so a refusal needs no word.
addEventListener("load", () => register().catch(() => {}));
