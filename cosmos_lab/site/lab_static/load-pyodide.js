// What JupyterLite's kernel takes for Pyodide's loader. It adds the solver and the sky data.
// lab_python.py puts this in python/files/FOLDER/, beside the modules that it imports.

import { Downloads, isFile } from "./downloads.js";
import { registerSolver } from "./highs.js";

/** @param {object} options the kernel's */
export async function loadPyodide(options) {
  const root = new URL("../../", import.meta.url).href;
  const downloads = new Downloads(root, () => {});
  const settings = (await import(new URL("settings.js", import.meta.url).href)).default;
  const folder = downloads.urlOf(settings.pyodide);
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name));
  const [loader, asm] = await Promise.all(scripts);
  const pyodide = await withWholeDownloads(() =>
    loader.loadPyodide({
      ...options,
      indexURL: folder,
      createPyodideModule: asm.default,
      lockFileContents: settings.lock,
      packageBaseUrl: root,
      env: { COSMOS_LAB_SITE: downloads.urlOf("../../") },
    }),
  );
  registerSolver(pyodide, downloads.urlOf(settings.solver), (url) => downloads.now(url));

  const save = downloads.saverTo(pyodide.FS);
  const lazyFiles = pyodide.pyimport("cosmos_lab.site.worker.lazy_files");
  lazyFiles.fetch_when_needed(save, pyodide.toPy({}), pyodide.toPy(settings.sky));
  return pyodide;
}

/**
 * When a download fails, Pyodide waits for ever or carries on without a package. This rejects
 * at once, in words that advice.js knows.
 * @param {() => Promise<any>} load
 */
function withWholeDownloads(load) {
  const plainFetch = fetch.bind(globalThis);
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (url, options) => {
      try {
        const response = await plainFetch(url, options);
        if (!isFile(response.status, response.headers.get("Content-Type"))) throw new Error();
        // Compiling needs this header, which not every host sends. Nothing else reads it.
        const headers = { "Content-Type": "application/wasm" };
        return new Response(await response.arrayBuffer(), { headers });
      } catch {
        reject(new Error("Python did not download."));
        return new Promise(() => {});
      }
    };
    load().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = plainFetch;
  });
}
