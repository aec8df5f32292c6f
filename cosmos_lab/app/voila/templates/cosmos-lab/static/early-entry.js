// A name and a town, typed before Python has started. The lesson's first card takes them over.

import { one, say } from "./elements.js";

/** @import { EarlyEntry } from "../../../../../widgets/core/hosts/page.js" */

const KEY = `cosmos-lab${location.pathname}/early-entry`;

/** @type {HTMLFormElement | null} */
const form = document.querySelector(".early-entry");
const inputs = Array.from(form?.querySelectorAll("input") ?? []);
let hasBegun = false;
let classTown = "";

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {} // a school can switch it off
}

export function keepEarlyEntry() {
  for (const input of inputs) {
    const key = `${KEY}/${input.name}`;
    withStorage((storage) => (input.value ||= storage.getItem(key) ?? ""));
    input.oninput = () => withStorage((storage) => storage.setItem(key, input.value));
  }
  if (form) fillFromClass().catch(() => {}); // the first card will say why a class is out of reach
  form?.addEventListener("submit", () => setBegun(true));
  form?.addEventListener("input", () => setBegun(false)); // or half a word might be signed
}

/** A live class gives its town, and its roster to pick from. */
async function fillFromClass() {
  const link = new URLSearchParams(location.search).get("class");
  if (!link) return;
  const { town, roster } = await (await fetch(`${link}/about`, { credentials: "omit" })).json();
  const [nameInput, townInput] = inputs;
  classTown = town ?? "";
  if (townInput !== document.activeElement) townInput.value ||= classTown;
  if (!roster?.length) return;
  const picker = document.createElement("select");
  picker.ariaLabel = "Pick your name";
  picker.append(new Option("Or pick from the class list", ""));
  for (const name of roster) picker.append(new Option(name, name));
  picker.onchange = () => {
    nameInput.value = picker.value;
    nameInput.dispatchEvent(new Event("input", { bubbles: true }));
  };
  nameInput.parentElement?.after(picker);
}

/** @param {boolean} begun */
function setBegun(begun) {
  hasBegun = begun;
  say(one(".early-entry button"), begun ? "Starting in a moment…" : "Begin");
}

/** @returns {EarlyEntry | null} only once, and the form goes with it */
export function takeEarlyEntry() {
  if (!form?.isConnected) return null;
  const [name, town] = inputs.map((input) => input.value);
  const focused = inputs.find((input) => input === document.activeElement);
  const caret = focused && {
    input: inputs.indexOf(focused),
    start: focused.selectionStart,
    end: focused.selectionEnd,
  };
  for (const input of inputs) withStorage((storage) => storage.removeItem(`${KEY}/${input.name}`));
  form.remove();
  // A town that only the class has given is no sign that anyone has started work.
  const isUntouched = town === classTown && !name && !caret;
  return { name, town: isUntouched ? "" : town, hasBegun, caret };
}
