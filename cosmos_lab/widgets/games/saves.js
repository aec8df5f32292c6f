// Opening a saved game, and what to ask before another game replaces the one on the table.

import { chooseFile, readText } from "../core/files.js";

/**
 * @param {{ isOver: boolean, question: string, proceed: string }} replacement
 * @returns {import("../core/confirm.js").Loss}
 */
export function lossOfGame({ isOver, question, proceed }) {
  const lost = isOver ? "This game’s result and review" : "The game that you are playing";
  const consequence = `${lost} will be lost, unless you have saved the game to a file.`;
  return { question, consequence, keep: "Keep this game", proceed };
}

/**
 * Where a table's result has taken the place of an unfinished game, what any new game would lose.
 * @param {{ question: string, proceed: string }} replacement
 * @returns {import("../core/confirm.js").Loss}
 */
export function lossOfSetAside({ question, proceed }) {
  const consequence = "The game that you began on your own, and have not finished, will be lost.";
  return { question, consequence, keep: "Keep it", proceed };
}

/** @type {import("../core/confirm.js").Loss} */
export const LEAVING_RESULT = {
  question: "Go back to your own game?",
  consequence: "The table’s result stays in your work, but you cannot review it here again.",
  keep: "Not yet",
  proceed: "Go back",
};

/**
 * The text of a saved game from the student's computer, or null if there is none to open.
 * @param {{ box: { largest_save: number }, warn(problem: string): void }} app
 */
export async function chooseSave({ box, warn }) {
  const file = await chooseFile(".json,application/json");
  if (!file) return null;
  // Jupyter drops a large message without a word, so check before sending.
  if (file.size <= box.largest_save) return readText(file);
  warn(`${file.name} is far too large to be a saved game. Choose another file.`);
  return null;
}
