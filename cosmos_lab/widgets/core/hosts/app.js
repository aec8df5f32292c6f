// The pages that Voilà serves.

/** @import { Host } from "./host.js" */

import { kernelWatch, serverStatus } from "./kernel.js";
import { pageHost } from "./page.js";

/**
 * @param {any} manager
 * @returns {Partial<Host> | null}
 */
export function appHost(manager) {
  if (!document.body.dataset.voila) return null;
  const { serverSettings } = manager.kernel;
  const isServed = async () =>
    (await serverStatus(serverSettings, "voila/static/page.css")) === 200;
  return { ...kernelWatch(() => manager.kernel), ...pageHost(isServed) };
}
