// The bar's word on how Python is getting on.

import { one, say } from "./elements.js";

/**
 * @param {string} stage
 * @param {number} share of the whole wait, from 0 to 1
 */
export function showLoading(stage, share) {
  say(one(".loading span"), stage);
  one(".loading progress").setAttribute("value", String(share));
}

export function endLoading() {
  one(".loading").hidden = true;
}
