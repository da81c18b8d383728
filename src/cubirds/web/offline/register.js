// Sets the service worker up, where the browser allows one: on https and on the computer itself.

const root = document.baseURI;

async function register() {
  const workers = navigator.serviceWorker;
  await workers.register(new URL("service-worker.js", root), { updateViaCache: "none" });
  const folder = import.meta.url.match(/^.*\/static\/[0-9a-f]{12}\//)?.[0];
  workers.controller?.postMessage(folder);
}

// The page works without it, so a refusal needs no word.
addEventListener("load", () => register().catch(() => {}));
