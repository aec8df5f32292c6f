// Read a step aloud. Only this computer's own voices are used, so the words go to no other host.

import { shownStep } from "./steps.js";

const UNREAD = "button:not(.term), svg, canvas, script, .unseen, .pager, .actions, [hidden]";
const SPOKEN_RATE = 0.9;

/** A browser that translates the page changes its language. */
function voiceOfPage() {
  const language = document.documentElement.lang.split("-")[0];
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const fitting = voices.filter((voice) => voice.lang.split(/[-_]/)[0] === language);
  return fitting.find((voice) => voice.default) ?? fitting[0];
}

/**
 * The words on show, those inside widgets too, with a line for each paragraph and choice.
 * @param {Node} node
 * @returns {string}
 */
function wordsIn(node) {
  if (!(node instanceof Element)) return (node.textContent ?? "").replace(/\s+/g, " ");
  const { display } = getComputedStyle(node);
  if (node.matches(UNREAD) || display === "none") return "";
  const words = Array.from((node.shadowRoot ?? node).childNodes, wordsIn).join("");
  return display.startsWith("inline") ? words : `\n${words}\n`;
}

export function offerReadingAloud() {
  /** @type {HTMLElement | null} */
  const button = document.querySelector(".read-aloud");
  if (!button || !("speechSynthesis" in window)) return;
  /** @type {SpeechSynthesisUtterance[]} short ones, since some browsers cut a long one off */
  let lines = [];

  const stop = () => {
    lines = [];
    speechSynthesis.cancel();
    button.ariaPressed = "false";
  };
  const read = () => {
    const voice = voiceOfPage();
    const texts = wordsIn(shownStep()).split(/\s*\n\s*/);
    lines = texts.filter(Boolean).map((text) => new SpeechSynthesisUtterance(text));
    for (const line of lines) {
      const end = () => line === lines.at(-1) && stop();
      Object.assign(line, { voice, lang: voice.lang, rate: SPOKEN_RATE, onend: end, onerror: end });
      speechSynthesis.speak(line);
    }
    button.ariaPressed = "true";
  };
  const offer = () => {
    button.hidden = !voiceOfPage();
  };

  button.onclick = () => (lines.length ? stop() : read());
  for (const type of ["hashchange", "pagehide"]) addEventListener(type, stop);
  speechSynthesis.addEventListener("voiceschanged", offer);
  new MutationObserver(offer).observe(document.documentElement, { attributeFilter: ["lang"] });
  offer();
}
