// HiGHS's WebAssembly build, as the Python module `highs_wasm` that survey/analysis/highs.py calls.

/**
 * `Problem`, in highs.py.
 * @typedef {Record<"objective" | "column_upper" | "row_lower" | "row_upper" | "starts" | "columns"
 *   | "weights", number[]>} Problem
 */

// The package's loader waits twice, though nothing is pending once it is handed an instance.
// Python cannot wait, so these two `await`s are taken out.
const START_WITH_WAITS = "wasmExports=await createWasm();await run();";
const START_AT_ONCE = "createWasm();run();";

/**
 * Let Python solve integer programs. Call it in a worker. Nothing is fetched until the first one.
 * @param {{ registerJsModule(name: string, module: object): void }} pyodide
 * @param {string | URL} folderUrl Absolute, and ending in "/". It holds `highs.js` and `highs.wasm`
 *   from the `build` folder of npm's `highs`.
 * @param {(url: string) => Uint8Array<ArrayBuffer>} fetchSync If it cannot get the file, it throws
 *   an error whose message is for a student.
 */
export function registerSolver(pyodide, folderUrl, fetchSync) {
  /** @type {any} */
  let highs;
  pyodide.registerJsModule("highs_wasm", {
    /** Returns what went wrong, if a download failed. The next call then tries again. */
    load() {
      if (highs) return;
      let files;
      try {
        files = ["highs.js", "highs.wasm"].map((name) => fetchSync(new URL(name, folderUrl).href));
      } catch (error) {
        return /** @type {Error} */ (error).message;
      }
      highs = start(new TextDecoder().decode(files[0]), new WebAssembly.Module(files[1]));
    },
    /**
     * From `[problem, options]` to `[status, values]`, both in JSON.
     * @param {string} request
     */
    maximize(request) {
      const [problem, options] = JSON.parse(request);
      return JSON.stringify(maximize(highs, problem, options));
    },
  });
}

/**
 * The package's API.
 * @param {string} script
 * @param {WebAssembly.Module} compiled
 */
function start(script, compiled) {
  const body = `${script.replace(START_WITH_WAITS, START_AT_ONCE)}\nreturn Module;`;
  // With no globals to recognise, the loader takes one path in browsers and in Node.
  const fillIn = new Function("globalThis", body)({});
  const highs = {
    /** @type {(imports: WebAssembly.Imports, use: (made: WebAssembly.Instance) => void) => void} */
    instantiateWasm: (imports, use) => use(new WebAssembly.Instance(compiled, imports)),
  };
  fillIn(highs);
  if (!("createModel" in highs)) throw new Error("This version of highs did not start at once.");
  return highs;
}

/**
 * @param {any} highs
 * @param {Problem} problem
 * @param {Record<string, number | boolean>} options
 * @returns {[number, number[]]} The model's status, and each column's value.
 */
function maximize(highs, problem, options) {
  const size = { numCols: problem.objective.length, numRows: problem.row_upper.length };
  const model = highs.createModel();
  try {
    model.options.set(options);
    model.passModel({
      ...size,
      sense: highs.constants.objectiveSense.maximize,
      colCost: problem.objective,
      colLower: Array(size.numCols).fill(0),
      colUpper: problem.column_upper,
      rowLower: problem.row_lower,
      rowUpper: problem.row_upper,
      integrality: Array(size.numCols).fill(highs.constants.variableType.integer),
      matrix: {
        ...size,
        format: "csr",
        starts: problem.starts,
        indices: problem.columns,
        values: problem.weights,
      },
    });
    model.run();
    return [model.getModelStatus(), Array.from(model.getSolution().colValue)];
  } finally {
    model.dispose();
  }
}
