// What JupyterLab, Notebook 7 and Voilà load first from an extension: a module federation
// container. This one is written by hand, so that the extension needs no build.

{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const page = /** @type {any} */ (globalThis);
  /** @type {Record<string, Record<string, { get(): Promise<() => any> }>>} */
  let shared;

  page._JUPYTERLAB ??= {};
  page._JUPYTERLAB["cosmos-lab"] = {
    /** @param {typeof shared} scope the application's own packages, by name and version */
    init(scope) {
      shared = scope;
    },
    async get() {
      const [rendermime] = Object.values(shared["@jupyterlab/rendermime"]);
      const [{ plugin }, load] = await Promise.all([
        import(new URL("plugin.js", script.src).href).catch((error) => {
          reportError(error); // JupyterLab only logs it, and the site's lab/ must tell the student
          throw error;
        }),
        rendermime.get(),
      ]);
      return () => ({ __esModule: true, default: plugin(load().RenderMimeRegistry) });
    },
  };
}
