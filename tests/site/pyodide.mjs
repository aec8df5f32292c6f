// Python in Pyodide, for conftest.py: node pyodide.mjs PYODIDE HIGHS '{"/inside": "/outside", …}'
// Each line in is Python source as JSON. Each line out is {"json": …} or {"error": …}.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [home, highs, mounts] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ stdout: console.error });
for (const [inside, outside] of Object.entries(JSON.parse(mounts))) {
  pyodide.mountNodeFS(inside, outside);
}
// Node takes a .js file for CommonJS, unless it comes as data.
const solver = readFileSync(new URL("../../cosmos_lab/site/static/highs.js", import.meta.url));
const { registerSolver } = await import(`data:text/javascript;base64,${solver.toString("base64")}`);
registerSolver(pyodide, pathToFileURL(`${highs}/build/`), (url) => readFileSync(new URL(url)));
const run = pyodide.runPython(`
import json, pyodide.code
lambda source: json.dumps(pyodide.code.eval_code(source, {"__name__": "__main__"}))
`);

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(JSON.stringify({ json: run(JSON.parse(line)) }));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
