// The strip under the bar, for what a student must know or decide now.

import { made, one } from "./elements.js";

/** @typedef {{ label: string, act: () => void }} Choice */

/** @type {Map<string, { element: HTMLElement, words: string, choices: Choice[] }>} */
const shown = new Map();

/**
 * @param {string} topic each has one alert at most
 * @param {string | null} text null takes it away
 * @param {Choice[]} choices
 */
export function showAlert(topic, text, choices = []) {
  const [old, words] = [shown.get(topic), JSON.stringify([text, choices])];
  if (old?.words === words) {
    old.choices = choices;
    return;
  }
  old?.element.remove();
  shown.delete(topic);
  if (!text) return;
  const alert = { element: made("p", {}), words, choices };
  alert.element.dataset.topic = topic;
  const buttons = choices.map(({ label }, at) =>
    made("button", { textContent: label, onclick: () => alert.choices[at].act() }),
  );
  alert.element.append(made("span", { textContent: text }), ...buttons);
  one(".alerts").append(alert.element);
  shown.set(topic, alert);
}
