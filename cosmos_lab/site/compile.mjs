// Turn a folder's .py files into .pyc files for Pyodide's own Python: node compile.mjs PYODIDE FOLDER LEVEL

import { pathToFileURL } from "node:url";

const [home, folder, level] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`).href);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", folder);
// With no time in them, the files are the same in every build.
const { UNCHECKED_HASH } = pyodide.pyimport("py_compile").PycInvalidationMode;
const options = {
  legacy: true,
  quiet: 1,
  optimize: Number(level),
  stripdir: "/source",
  invalidation_mode: UNCHECKED_HASH,
};
const isCompiled = pyodide.pyimport("compileall").compile_dir.callKwargs("/source", options);
process.exit(isCompiled ? 0 : 1);
