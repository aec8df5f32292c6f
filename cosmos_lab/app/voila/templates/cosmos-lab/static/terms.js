// A tap on a bold term shows its meaning. app/prose.py marks the terms.

import { all, made, one } from "./elements.js";

const MARGIN = 8;

export function explainTerms() {
  const meaning = one(".meaning");
  for (const term of all(".term")) {
    term.onclick = () => {
      meaning.replaceChildren(
        made("b", { textContent: term.textContent }),
        term.dataset.meaning ?? "",
      );
      meaning.showPopover();
      const { left, top, bottom } = term.getBoundingClientRect();
      const { offsetWidth: width, offsetHeight: height } = meaning;
      const fitsBelow = bottom + height + 2 * MARGIN < innerHeight;
      meaning.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`;
      meaning.style.top = `${fitsBelow ? bottom + MARGIN : top - height - MARGIN}px`;
    };
  }
  for (const type of ["hashchange", "scroll"]) {
    addEventListener(type, () => meaning.hidePopover(), { capture: true });
  }
}
