// How a kernel is doing, in the hosts that are built on JupyterLab's services.

/** @import { Host, State } from "./host.js" */
/** @import { AnyModel } from "@anywidget/types" */

const PATIENCE_MS = 10_000;

/**
 * @param {() => any} kernelNow
 * @param {typeof serverStatus} statusOf
 * @returns {Pick<Host, "stateOf" | "diagnose">}
 */
export function kernelWatch(kernelNow, statusOf = serverStatus) {
  /** @type {Set<string>} a server that ends a kernel leaves its socket open */
  const ended = new Set();

  /** @type {(model: AnyModel) => State} */
  function stateOf(model) {
    const kernel = kernelNow();
    if (!kernel?.hasComm(model.get("_id")) || kernel.status === "dead") return "ended";
    if (ended.has(kernel.id)) return "ended";
    return kernel.connectionStatus === "connected" ? "alive" : "offline";
  }

  return {
    stateOf,
    async diagnose(model) {
      if (stateOf(model) !== "alive") return stateOf(model);
      const { id, serverSettings } = kernelNow();
      const status = await statusOf(serverSettings, `api/kernels/${id}`);
      if (status === 404) ended.add(id);
      return status ? stateOf(model) : "offline";
    },
  };
}

/**
 * The HTTP status of the server's answer, or 0 if it gives none.
 * @param {{ baseUrl: string, token: string }} settings
 * @param {string} path
 */
export async function serverStatus({ baseUrl, token }, path) {
  const headers = new Headers(token ? { Authorization: `token ${token}` } : {});
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(baseUrl + path, { headers, signal, cache: "no-store" }).then(
    (response) => response.status,
    () => 0,
  );
}
