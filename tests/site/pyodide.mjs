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
/** A solver with nothing downloaded. A test can cut its network, and see what it has fetched. */
globalThis.newSolver = () => {
  const network = { missing: "", fetched: [] };
  registerSolver(pyodide, pathToFileURL(`${highs}/build/`), (url) => {
    const name = url.split("/").at(-1);
    if (name === network.missing) throw new Error("This needs the network.");
    network.fetched.push(name);
    return readFileSync(new URL(url));
  });
  return network;
};
newSolver();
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
