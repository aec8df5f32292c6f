// JupyterLite, which is JupyterLab with its server in the page.

/** @import { Host } from "./host.js" */

import { jupyterLabHost, labExtension } from "./jupyterlab.js";

/**
 * @param {any} manager
 * @returns {Partial<Host> | null}
 */
export function jupyterLiteHost(manager) {
  const lab = labExtension()?.isLite ? jupyterLabHost(manager, async () => 200) : null;
  return lab && { ...lab, serverRoot: null };
}
