// The static site's pages, whose Python runs in a worker.

/** @import { Host } from "./host.js" */

import { pageHost } from "./page.js";

/**
 * @param {any} manager
 * @returns {Partial<Host> | null}
 */
export function siteHost({ sitePython }) {
  if (!sitePython) return null;
  const stateOf = () => (sitePython.hasEnded ? "ended" : "alive");
  // With the network off, the service worker answers if it can.
  const canReload = () =>
    fetch(location.href, { cache: "no-store" }).then(
      (response) => response.ok,
      () => false,
    );
  return {
    ...pageHost(canReload),
    stateOf,
    diagnose: async () => stateOf(),
    endPython: () => sitePython.end(),
  };
}
