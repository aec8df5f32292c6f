// Send files to Python in slices. upload.py is the other end.

/** @import { Ask } from "./page.js" */

import { base64 } from "../../core/files.js";

// Jupyter drops a message of over 10 MB without a word, and base 64 adds a third.
const MESSAGE_BYTES = 2_000_000;
const MOST_SLICES = 200;
const PATIENCE_MS = 120_000; // for a school's slow line

/** @returns {Promise<File[]>} */
export function chooseFiles() {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    input.onchange = () => resolve(Array.from(input.files ?? []));
    input.click();
  });
}

/** @param {File[]} files */
export const sizeOf = (files) => files.reduce((sum, file) => sum + file.size, 0);

/**
 * Small files share a message, since each round trip takes a twentieth of a second.
 * @param {File[]} files
 * @param {Ask} ask
 * @param {(done: number) => void} advance
 * @returns {Promise<boolean>} whether they all arrived
 */
export async function send(files, ask, advance) {
  const total = sizeOf(files) || 1;
  let sent = 0;
  for (const message of messages(files)) {
    const slices = await Promise.all(
      message.map(async ({ name, at, blob }) => ({ name, at, data: await base64(blob, name) })),
    );
    if (!(await ask("receive", { slices }, PATIENCE_MS))) return false;
    sent += message.reduce((sum, { blob }) => sum + blob.size, 0);
    advance(sent / total);
  }
  return true;
}

/** @param {File[]} files */
function* messages(files) {
  /** @type {{ name: string, at: number, blob: Blob }[]} */
  let message = [];
  let room = MESSAGE_BYTES;
  for (const file of files) {
    let at = 0;
    do {
      const blob = file.slice(at, at + room);
      message.push({ name: file.name, at, blob });
      at += blob.size;
      room -= blob.size;
      if (room === 0 || message.length === MOST_SLICES) {
        yield message;
        [message, room] = [[], MESSAGE_BYTES];
      }
    } while (at < file.size);
  }
  if (message.length) yield message;
}
