// node precompile.mjs PYODIDE SCRIPT IN OUT: runs a script in Pyodide, which reads `in.zip` and writes `out.zip`.
// Bytecode belongs to one version of Python, so only Pyodide itself can write what Pyodide will read.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, script, input, output] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")));
  // The seed fixes the order of sets, so that the same source gives the same bytes.
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  python.FS.writeFile("in.zip", readFileSync(input));
  python.runPython(readFileSync(script, "utf8"));
  writeFileSync(output, python.FS.readFile("out.zip"));
} catch (error) {
  // Node would print the line at fault, which in Pyodide is a megabyte long.
  console.error(error.message.trim().split("\n").slice(-4).join("\n"));
  process.exitCode = 1;
}
