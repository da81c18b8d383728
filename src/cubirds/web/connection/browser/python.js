// Starts Python in the worker, with the package and the engine installed.

import { build } from "./build.js";
import { startEngine } from "./engine.js";
import { fetchPart } from "./parts.js";

/** @import {Files} from "./parts.js" */
/** @typedef {any} Pyodide Its types come with its package, which only `cubirds site` installs. */

// The rest of the progress bar is for starting.
const DOWNLOADS_SHARE = 0.9;

/** This browser is too old to run the engine, so there is no use in trying again. */
export class UnsupportedError extends Error {
  name = "Unsupported";
}

/** @type {Promise<Pyodide> | undefined} */
let starting;

/**
 * May be called again after a failure, and then fetches only what it lacks.
 * @param {(progress: number) => void} onProgress From 0 to 1.
 * @returns {Promise<Pyodide>}
 */
export function startPython(onProgress) {
  starting ??= start(onProgress).catch((error) => {
    starting = undefined;
    throw error instanceof UnsupportedError || !isTooNew(error) ? error : new UnsupportedError(error.message);
  });
  return starting;
}

/** The files are known to be whole by the time that they are compiled, so the fault is the browser's. @param {Error} error */
const isTooNew = (error) => error instanceof SyntaxError || error instanceof WebAssembly.CompileError;

/** @param {(progress: number) => void} onProgress */
async function start(onProgress) {
  if (!globalThis.WebAssembly || !("Tag" in WebAssembly) || !globalThis.DecompressionStream) {
    throw new UnsupportedError("This browser lacks WebAssembly's exceptions or DecompressionStream.");
  }
  const { pyodide, stdlib, packages, engine } = fetchParts((share) => onProgress(share * DOWNLOADS_SHARE));
  // Python starts while the other parts are still on their way.
  const booting = Promise.all([pyodide, stdlib]).then((files) => boot(Object.assign({}, ...files)));
  // If one fails, the others still finish, so that the next attempt finds them kept.
  await Promise.allSettled([booting, pyodide, stdlib, packages, engine]);
  const python = await booting;
  const folder = python.runPython("import sys; sys.path[-1]");
  for (const [path, bytes] of Object.entries(await packages)) {
    python.FS.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${folder}/${path}`, bytes, { canOwn: true });
  }
  python.runPython("sys.path_importer_cache.clear()");
  python.registerJsModule("cubirds_engine", await startEngine((await engine)["engine.wasm"]));
  onProgress(1);
  return python;
}

/** @param {(share: number) => void} onProgress @returns {Record<string, Promise<Files>>} */
function fetchParts(onProgress) {
  const parts = Object.entries(build.parts);
  const total = parts.reduce((sum, [, { size }]) => sum + size, 0);
  const come = parts.map(() => 0);
  let percent = 0;
  /** @param {number} index @param {number} bytes */
  function count(index, bytes) {
    come[index] = Math.min(bytes, parts[index][1].size);
    const now = Math.floor((100 * come.reduce((a, b) => a + b)) / total);
    if (now > percent) onProgress(now / 100);
    percent = Math.max(percent, now);
  }
  const fetching = parts.map(([name, part], index) => [
    name,
    fetchPart(part, (bytes) => count(index, bytes)).then((files) => {
      count(index, part.size);
      return files;
    }),
  ]);
  return Object.fromEntries(fetching);
}

/** @param {Files} files */
async function boot(files) {
  const [loader, runtime, stdLibURL] = ["pyodide.mjs", "pyodide.asm.mjs", "stdlib.zip"].map((name) =>
    URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })),
  );
  const { instantiateStreaming } = WebAssembly;
  try {
    const [{ loadPyodide }, { default: createPyodideModule }, module] = await Promise.all([
      import(loader),
      import(runtime),
      WebAssembly.compile(files["pyodide.asm.wasm"]),
    ]);
    return await new Promise((resolve, reject) => {
      // Pyodide has no option to take its module ready-made. It fetches one from `indexURL`, and if that fails, as it
      // does when memory is short, it waits for ever. So it fetches an empty address, and gets this module instead.
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
      loadPyodide({ indexURL: "data:,", createPyodideModule, stdLibURL, lockFileContents }).then(resolve, reject);
    });
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    for (const address of [loader, runtime, stdLibURL]) URL.revokeObjectURL(address);
  }
}
