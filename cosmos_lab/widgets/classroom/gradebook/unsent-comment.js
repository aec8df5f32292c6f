// A comment goes to Python when its box is left. Until then the tab keeps it, in case of a reload.

/** @import { InitializeProps } from "@anywidget/types" */

import { connect } from "../../core/rpc.js";
import { tabStore } from "../../core/storage.js";

const store = () => tabStore("unsent-comment");

/** @type {(keys: string[], text: string) => void} */
export const keep = (keys, text) => void store().write({ keys, text });

/**
 * Unless she has begun another meanwhile.
 * @type {(keys: string[], text: string) => void}
 */
export function forget(keys, text) {
  const kept = store().read();
  if (kept?.keys[0] === keys[0] && kept.text === text) store().write(undefined);
}

/** @param {InitializeProps} context */
export async function resend({ model, signal }) {
  const kept = store().read();
  if (!kept) return;
  await connect(model, () => {}, signal)("unsent-comment", kept);
  forget(kept.keys, kept.text);
}
