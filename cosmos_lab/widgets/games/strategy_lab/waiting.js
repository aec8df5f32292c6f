// How to get Python back from a function that the lab cannot stop.

/** @import { App } from "./page.js" */

import { dialog } from "../../core/dialog.js";
import { h } from "../../core/dom.js";

/** @param {string} item */
const choose = (item) => ["open the Kernel menu and choose ", h("b", {}, item), "."];

/** @param {App} app */
export function waiting({ host, menus, show, stop }) {
  const steps = host.reloadEndsKernel
    ? [[`If this message stays, ${host.endPython ? "press Stop" : host.howToRestart}.`]]
    : [
        ["If this message stays, ", choose("Interrupt Kernel")],
        ["If it still stays, ", choose("Restart Kernel"), " Your code is kept."],
        ["Fix your function. Then open the Run menu and choose ", h("b", {}, "Run All Cells"), "."],
      ];
  return dialog(
    "A function is taking a long time",
    () => show(null),
    h(
      "p.lab-trouble",
      {},
      "The lab stops a loop that never ends. It cannot stop one step that never ends, such as a " +
        "long sleep or a huge calculation.",
    ),
    h(
      "ol.lab-steps",
      {},
      h("li", {}, `Wait ${menus.most_seconds} seconds.`),
      steps.map((step) => h("li", {}, step)),
    ),
    host.endPython && h("div.row", {}, h("button.primary", { onclick: stop }, "Stop")),
  );
}
